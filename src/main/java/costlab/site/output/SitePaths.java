package costlab.site.output;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Which paths a build may write or delete. */
final class SitePaths {
  /** Starts the names of the manifest, the lock and the staging folder. */
  static final String OWN_PREFIX = ".costlab-";

  /** Windows drops a final dot or space from a name, so ".. " is the parent there. */
  private static final Pattern FORBIDDEN =
      Pattern.compile(
          "[\\x00-\\x1f\\\\:]|(^|[/. ])(/|\\z)|(^|/)(\\.git|" + Pattern.quote(OWN_PREFIX) + ")",
          Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);

  private SitePaths() {}

  /** Whether the path stays in the site on every system, and clear of Git's files and our own. */
  static boolean isAllowed(String path) {
    return !FORBIDDEN.matcher(path).find();
  }

  static Path resolve(Path root, String path) throws IOException {
    try {
      return root.resolve(path);
    } catch (InvalidPathException e) {
      throw new IOException("this system cannot name a file " + path + "; use a UTF-8 locale", e);
    }
  }

  /** The folder that holds this path; empty for the site's root. */
  static String parent(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf('/')));
  }
}
