package costlab.review;

import costlab.files.Folder;
import costlab.input.Problems;
import costlab.lab.Lab;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** A file of the lab, other than a scenario, that is not what it was. */
record FileChange(String path, ChangeStatus status) {
  static final String DATA = "data";
  static final String CONTENT = "content";
  static final List<String> FOLDERS = List.of(CONTENT, "templates", DATA);

  static List<FileChange> between(Folder before, Folder after) {
    List<FileChange> changes = new ArrayList<>();
    for (String folder : FOLDERS) {
      Set<String> paths = new TreeSet<>(before.list(folder, new Problems()));
      paths.addAll(after.list(folder, new Problems()));
      paths.removeIf(Lab::isScenarioFile);
      for (String path : paths) {
        boolean differs = !content(before, path).equals(content(after, path));
        if (differs) {
          changes.add(
              new FileChange(path, ChangeStatus.of(before.exists(path), after.exists(path), true)));
        }
      }
    }
    return List.copyOf(changes);
  }

  boolean isIn(String folder) {
    return path.startsWith(folder + "/");
  }

  /** Git may change line endings as it checks a file out, and they change nothing in a site. */
  private static Optional<String> content(Folder folder, String path) {
    return folder
        .read(path, new Problems())
        .map(bytes -> new String(bytes, StandardCharsets.ISO_8859_1).replace("\r\n", "\n"));
  }
}
