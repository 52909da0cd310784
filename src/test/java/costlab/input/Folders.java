package costlab.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import costlab.files.Folder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Small labs in memory, for tests. */
public final class Folders {
  private Folders() {}

  /** From a path, its text, the next path, and so on. */
  public static Folder of(String... pathsAndTexts) {
    Map<String, byte[]> files = new HashMap<>();
    for (int i = 0; i < pathsAndTexts.length; i += 2) {
      files.put(pathsAndTexts[i], pathsAndTexts[i + 1].getBytes(UTF_8));
    }
    return Folder.of(files);
  }

  public static List<String> messages(Problems problems) {
    return problems.all().stream().map(Problem::toString).toList();
  }
}
