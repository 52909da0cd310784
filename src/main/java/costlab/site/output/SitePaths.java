package costlab.site.output;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Which paths a build may write or delete. */
final class SitePaths {
  /** Starts the names of the manifest, the lock and the staging folder. */
  static final String OWN_PREFIX = ".costlab-";

  private SitePaths() {}

  /** Whether the path stays in the site on every system, and clear of Git's files and our own. */
  static boolean isAllowed(String path) {
    for (int i = 0; i < path.length(); i++) {
      char c = path.charAt(i);
      if (c < ' ' || c == '\\' || c == ':') {
        return false;
      }
    }
    for (String name : path.split("/", -1)) {
      // Windows drops a final dot or space, so ".. " is the parent there.
      if (name.isEmpty()
          || name.endsWith(".")
          || name.endsWith(" ")
          || startsWithIgnoringCase(name, ".git")
          || startsWithIgnoringCase(name, OWN_PREFIX)) {
        return false;
      }
    }
    return true;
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

  private static boolean startsWithIgnoringCase(String name, String prefix) {
    return name.regionMatches(true, 0, prefix, 0, prefix.length());
  }
}
