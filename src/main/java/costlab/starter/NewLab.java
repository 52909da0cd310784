package costlab.starter;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import costlab.input.InvalidInputException;
import costlab.input.Location;
import costlab.input.Problems;
import costlab.lab.Settings;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** Writes a new lab into a folder, whole or not at all, and changes no file that is there. */
public final class NewLab {
  private static final String WAY_OUT = "; move it, or start the lab in another folder";

  private final Path root;

  /** The newest first, which is the order to remove them in. */
  private final Deque<Path> created = new ArrayDeque<>();

  private NewLab(Path root) {
    this.root = root;
  }

  /**
   * Gives the files, such as a README, that were there already and are left as they are.
   *
   * @throws InvalidInputException where the folder is a lab, or something is in the way of its data
   */
  public static List<String> writeTo(Path root) throws IOException {
    return new NewLab(root).write(StarterFiles.all());
  }

  private List<String> write(SortedMap<String, byte[]> files) throws IOException {
    if (Files.exists(root, NOFOLLOW_LINKS) && !Files.isDirectory(root)) {
      throw new InvalidInputException(at(root), "this is not a folder" + WAY_OUT);
    }
    if (isThere(Settings.FILE)) {
      throw new InvalidInputException(
          at(root.resolve(Settings.FILE)),
          "this folder is a lab already; build it, or start the new lab in another folder");
    }
    Problems problems = new Problems();
    files.keySet().forEach(path -> checkWayTo(path, problems));
    problems.throwIfErrors();
    List<String> kept = files.keySet().stream().filter(this::isThere).toList();
    try {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        if (!kept.contains(file.getKey())) {
          create(root.resolve(file.getKey()).toAbsolutePath(), file.getValue());
        }
      }
    } catch (IOException e) {
      created.forEach(path -> path.toFile().delete());
      throw e;
    }
    return kept;
  }

  /** The examples need the catalog that comes with them, so data files cannot be someone else's. */
  private void checkWayTo(String path, Problems problems) {
    if (path.startsWith("data/") && isThere(path)) {
      problems.error(at(root.resolve(path)), "a new lab has a file of this name" + WAY_OUT);
    }
    for (Path above = Path.of(path).getParent(); above != null; above = above.getParent()) {
      Path folder = root.resolve(above);
      if (Files.exists(folder, NOFOLLOW_LINKS) && !Files.isDirectory(folder, NOFOLLOW_LINKS)) {
        problems.error(at(folder), "a new lab needs a folder here, not a file or a link" + WAY_OUT);
      }
    }
  }

  private void create(Path file, byte[] bytes) throws IOException {
    createFolder(file.getParent());
    try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.CREATE_NEW)) {
      created.push(file);
      out.write(bytes);
    }
  }

  private void createFolder(@Nullable Path folder) throws IOException {
    if (folder != null && !Files.isDirectory(folder)) {
      createFolder(folder.getParent());
      created.push(Files.createDirectory(folder));
    }
  }

  private boolean isThere(String path) {
    return Files.exists(root.resolve(path), NOFOLLOW_LINKS);
  }

  private static Location at(Path path) {
    return Location.of(path.toString());
  }
}
