package costlab.site.jbake;

import costlab.input.Location;
import costlab.input.Problems;
import costlab.site.output.SiteFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.regex.Pattern;
import org.jbake.app.Asset;

/** Copies static files into the site with JBake's asset copier. */
public final class AssetCopier {
  private static final Pattern PLAIN_NAME = Pattern.compile("[\\w@./-]+");

  private AssetCopier() {}

  /** Whether a file's name means the same in an address and on every disk; an error if not. */
  public static boolean hasPlainName(String file, Problems problems) {
    boolean plain = PLAIN_NAME.matcher(file).matches();
    if (!plain) {
      problems.error(
          Location.of(file),
          "this name becomes a web address; rename it with only a-z, 0-9, dots, - and _");
    }
    return plain;
  }

  /** Copies files, given by their path in the site. */
  public static void copy(Map<String, byte[]> assets, SiteFiles files) {
    try (Workspace workspace = new Workspace()) {
      assets.forEach((path, bytes) -> workspace.write("assets/" + path, bytes));
      Asset asset = new Asset(workspace.configuration());
      asset.copy();
      // JBake only notes a file that it could not copy, and carries on.
      if (!asset.getErrors().isEmpty()) {
        Throwable first = asset.getErrors().get(0);
        throw new UncheckedIOException(new IOException(first.getMessage(), first));
      }
      assets.keySet().forEach(path -> files.write(path, workspace.read("output/" + path)));
    }
  }
}
