package costlab.files;

import costlab.input.InvalidInputException;
import costlab.input.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Files of a lab to be replaced, all or none. They are drafted in a folder of their own, and the
 * renaming of that folder commits them. If the command is killed after that, readers see the lab
 * through the committed folder, and the next writer moves the rest of it into place.
 */
public final class LabEdit {
  private static final String DRAFT = ".costlab-draft";
  private static final String COMMITTED = ".costlab-edit";

  private final Path lab;
  private final SortedMap<String, byte[]> files;

  public LabEdit(Path lab, Map<String, byte[]> files) {
    this.lab = lab;
    this.files = new TreeMap<>(files);
  }

  /** Work that reads a lab and then writes to it. */
  @FunctionalInterface
  public interface Editing<T> {
    T run() throws IOException;
  }

  /** Does the work under the lab's lock, after tidying up for any writer that was killed. */
  @SuppressWarnings("try")
  public static <T> T locked(Path lab, Editing<T> work) throws IOException {
    if (!Files.isDirectory(lab)) {
      throw new InvalidInputException(
          Location.of(lab.toString()), "this is not a lab's folder; name one with --source");
    }
    try (FolderLock lock = FolderLock.acquire(lab, "command that writes to this lab")) {
      delete(lab.resolve(DRAFT));
      finish(lab);
      return work.run();
    }
  }

  /** The lab on disk, with any edit that is committed and not yet all in place. */
  static Folder view(Path lab) {
    Path committed = lab.resolve(COMMITTED);
    return Files.isDirectory(committed, LinkOption.NOFOLLOW_LINKS)
        ? new LayeredFolder(new DiskFolder(committed), new DiskFolder(lab))
        : new DiskFolder(lab);
  }

  /** The lab as it would be. */
  public Folder result() {
    return new LayeredFolder(Folder.of(files), Folder.of(lab));
  }

  /** Call it while {@link #locked}. */
  public void apply() throws IOException {
    if (files.isEmpty()) {
      return;
    }
    Path drafts = lab.resolve(DRAFT);
    try {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        draft(drafts.resolve(file.getKey()), place(lab, file.getKey()), file.getValue());
      }
      Files.move(drafts, lab.resolve(COMMITTED), StandardCopyOption.ATOMIC_MOVE);
    } finally {
      delete(drafts);
    }
    finish(lab);
  }

  /** Writes what is to replace {@code target}, with its permissions. A failure names the target. */
  public static void draft(Path draft, Path target, byte[] bytes) throws IOException {
    Path folder = target.toAbsolutePath().getParent();
    if (Files.isDirectory(target) || !Files.isWritable(folder)) {
      throw new IOException(
          "could not write " + target + ": it is a folder, or its folder is read-only");
    }
    try {
      Files.createDirectories(draft.toAbsolutePath().getParent());
      Files.write(draft, bytes, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
      if (Files.exists(target)
          && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
        Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
      }
    } catch (IOException e) {
      throw new IOException("could not write " + target + ": " + e.getMessage(), e);
    }
  }

  private static void finish(Path lab) throws IOException {
    Path committed = lab.resolve(COMMITTED);
    for (Path file : innermostFirst(committed)) {
      if (!file.equals(committed) && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
        String path = LabPaths.slashed(committed.relativize(file));
        Files.move(file, place(lab, path), StandardCopyOption.ATOMIC_MOVE);
      } else {
        Files.delete(file);
      }
    }
  }

  private static void delete(Path folder) throws IOException {
    for (Path file : innermostFirst(folder)) {
      Files.delete(file);
    }
  }

  private static List<Path> innermostFirst(Path folder) throws IOException {
    if (!Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
      return List.of();
    }
    try (Stream<Path> all = Files.walk(folder)) {
      return all.sorted(Comparator.reverseOrder()).toList();
    }
  }

  /** Where the file really is, with its folders made. No link on the way may leave the lab. */
  private static Path place(Path lab, String path) throws IOException {
    Path root = lab.toRealPath();
    Path place = root;
    for (String name : path.split("/", -1)) {
      place = Files.createDirectories(place).resolve(name);
      if (Files.isSymbolicLink(place)) {
        if (!Files.exists(place)
            || !place.toRealPath().startsWith(root)
            || place.toRealPath().startsWith(root.resolve(".git"))) {
          throw new InvalidInputException(Location.of(path), LabPaths.LINK_OUT);
        }
        place = place.toRealPath();
      }
    }
    return place;
  }

  public boolean isEmpty() {
    return files.isEmpty();
  }
}
