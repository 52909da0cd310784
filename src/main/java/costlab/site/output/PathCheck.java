package costlab.site.output;

import costlab.input.Problem;
import costlab.input.Problems;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Checks that every file of a site has a path of its own, on any file system. */
public final class PathCheck {
  private PathCheck() {}

  public static void run(List<RenderedFile> site, Problems problems) {
    Map<String, RenderedFile> byPath = new HashMap<>();
    for (RenderedFile file : site) {
      if (!SitePaths.isAllowed(file.path())) {
        problems.error(
            file.location(),
            "a site cannot hold a file named " + Problem.quote(file.path()) + "; rename it");
      }
      RenderedFile other = byPath.putIfAbsent(folded(file), file);
      if (other != null) {
        reportClash(file, other, problems);
      }
    }
    Set<String> folders = new HashSet<>();
    for (RenderedFile file : site) {
      for (String folder = SitePaths.parent(folded(file));
          folders.add(folder);
          folder = SitePaths.parent(folder)) {
        RenderedFile other = byPath.get(folder);
        if (other != null) {
          reportClash(file, other, problems);
        }
      }
    }
  }

  /** macOS and Windows take names that differ only in case for the same file. */
  private static String folded(RenderedFile file) {
    return file.path().toLowerCase(Locale.ROOT);
  }

  private static void reportClash(RenderedFile one, RenderedFile two, Problems problems) {
    boolean inOrder = one.source().compareTo(two.source()) >= 0;
    RenderedFile blamed = inOrder ? one : two;
    RenderedFile other = inOrder ? two : one;
    problems.error(
        blamed.location(),
        "this makes %s, which clashes with %s from %s; rename it"
            .formatted(
                blamed.path(),
                other.path(),
                other.source().isEmpty() ? "costlab" : other.source()));
  }
}
