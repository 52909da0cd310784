package costlab.files;

import costlab.input.InvalidInputException;
import costlab.input.Location;
import costlab.input.Problems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Files of a lab to be replaced: a view of the lab as it would be, and a way to make it so. */
public final class LabEdit implements Folder {
  private final Path lab;
  private final Folder before;
  private final Folder changed;
  private final SortedMap<String, byte[]> files;

  public LabEdit(Path lab, Map<String, byte[]> files) {
    this.lab = lab;
    this.before = Folder.of(lab);
    this.changed = Folder.of(files);
    this.files = new TreeMap<>(files);
  }

  @Override
  public boolean exists(String path) {
    return changed.exists(path) || before.exists(path);
  }

  @Override
  public Optional<byte[]> read(String path, Problems problems) {
    return (files.containsKey(path) ? changed : before).read(path, problems);
  }

  @Override
  public List<String> list(String directory, Problems problems) {
    return Stream.concat(
            before.list(directory, problems).stream(), changed.list(directory, problems).stream())
        .distinct()
        .sorted()
        .toList();
  }

  /**
   * Writes every file in full beside its place before any is moved in, so a failure changes
   * nothing. The history sorts, and so moves, first: a kill between two moves repeats a row and
   * loses none.
   */
  public void apply() throws IOException {
    Map<Path, Path> staged = new LinkedHashMap<>();
    try {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        Path target = place(file.getKey());
        Path draft = target.resolveSibling("." + target.getFileName() + ".tmp");
        Files.deleteIfExists(draft);
        staged.put(draft, target);
        Files.write(draft, file.getValue(), StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
        if (Files.exists(target)
            && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
          Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
        }
      }
      for (Map.Entry<Path, Path> move : staged.entrySet()) {
        Files.move(move.getKey(), move.getValue(), StandardCopyOption.ATOMIC_MOVE);
      }
    } finally {
      for (Path draft : staged.keySet()) {
        Files.deleteIfExists(draft);
      }
    }
  }

  /** Where the file really is, with its folders made. No link on the way may leave the lab. */
  private Path place(String path) throws IOException {
    Path root = lab.toRealPath();
    Path place = root;
    for (String name : path.split("/", -1)) {
      place = Files.createDirectories(place).resolve(name);
      if (Files.isSymbolicLink(place)) {
        if (!Files.exists(place)
            || !place.toRealPath().startsWith(root)
            || place.toRealPath().startsWith(root.resolve(".git"))) {
          throw new InvalidInputException(
              Location.of(path),
              "a symbolic link here leads outside the lab; replace it with a copy");
        }
        place = place.toRealPath();
      }
    }
    return place;
  }
}
