package costlab.starter;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import costlab.catalog.LaterTables;
import costlab.files.Folder;
import costlab.files.LabEdit;
import costlab.input.InvalidInputException;
import costlab.input.Location;
import costlab.input.Problems;
import costlab.lab.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Writes a new lab into a folder, whole or not at all, and changes no file that is there. */
public final class NewLab {
  private static final String WAY_OUT = "; move it, or start the lab in another folder";

  private final Path root;

  private NewLab(Path root) {
    this.root = root;
  }

  /**
   * Gives the files, such as a README, that were there already and are left as they are.
   *
   * @throws InvalidInputException where the folder is a lab, or something is in the way of its data
   */
  public static List<String> writeTo(Path root) throws IOException {
    if (Files.exists(root, NOFOLLOW_LINKS) && !Files.isDirectory(root)) {
      throw new InvalidInputException(at(root), "this is not a folder" + WAY_OUT);
    }
    Map<String, byte[]> files = StarterFiles.all();
    files.put(LaterTables.RECEIVED, new Fingerprints(Folder.of(Map.of())).after(files));
    return LabEdit.locked(
        Files.isDirectory(root) ? root : Files.createDirectories(root),
        () -> new NewLab(root).write(files));
  }

  private List<String> write(Map<String, byte[]> files) throws IOException {
    if (isThere(Settings.FILE)) {
      throw new InvalidInputException(
          at(root.resolve(Settings.FILE)),
          "this folder is a lab already; build it, or start the new lab in another folder");
    }
    Problems problems = new Problems();
    files.keySet().forEach(path -> checkWayTo(path, problems));
    problems.throwIfErrors();
    List<String> kept = files.keySet().stream().filter(this::isThere).toList();
    kept.forEach(files::remove);
    new LabEdit(root, files).apply();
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

  private boolean isThere(String path) {
    return Files.exists(root.resolve(path), NOFOLLOW_LINKS);
  }

  private static Location at(Path path) {
    return Location.of(path.toString());
  }
}
