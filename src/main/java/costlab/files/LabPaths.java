package costlab.files;

import costlab.input.Limits;
import costlab.input.Location;
import costlab.input.Problems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The rules about paths that every {@link Folder} shares. */
public final class LabPaths {
  static final String MISSING = "no such file; check its name, or create it";
  static final String LINK_OUT =
      "a symbolic link here leads outside the lab; replace it with a copy";
  static final String TOO_LARGE =
      "this file has "
          + Limits.passed(Limits.FILE_BYTES, "bytes")
          + "; split it or remove what is not needed";

  private static final Pattern ABSOLUTE = Pattern.compile("^(/|[A-Za-z]:)|//");
  private static final Pattern IGNORED =
      Pattern.compile(
          "(\\.|~\\$).*|#.*#|.*(~|\\.(bak|swp|swo|tmp|orig|rej))|Thumbs\\.db|desktop\\.ini|__MACOSX");

  private LabPaths() {}

  /** The path without {@code .} and {@code ..}, unless it leaves the lab. */
  public static Optional<String> confine(String path) {
    String slashed = path.replace('\\', '/');
    if (ABSOLUTE.matcher(slashed).find()) {
      return Optional.empty();
    }
    List<String> names = new ArrayList<>();
    for (String name : slashed.split("/", -1)) {
      if (name.equals("..")) {
        if (names.isEmpty()) {
          return Optional.empty();
        }
        names.remove(names.size() - 1);
      } else if (!name.isEmpty() && !name.equals(".")) {
        names.add(name);
      }
    }
    return Optional.of(String.join("/", names));
  }

  static Optional<String> confine(String path, Problems problems) {
    Optional<String> confined = confine(path);
    if (confined.isEmpty()) {
      problems.error(
          Location.of(path),
          "this path leads outside the lab; move the file into the lab and give a relative path");
    }
    return confined;
  }

  /** With forward slashes, on any system. */
  public static String slashed(Path path) {
    return path.toString().replace(path.getFileSystem().getSeparator(), "/");
  }

  /** Whether a file or directory of this name is hidden, or was left by an editor. */
  static boolean isIgnored(String name) {
    return IGNORED.matcher(name).matches();
  }
}
