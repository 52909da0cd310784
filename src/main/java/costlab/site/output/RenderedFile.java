package costlab.site.output;

import costlab.input.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a build remembers of a file once its bytes have gone.
 *
 * @param source the file of the lab that it was made from, or empty
 * @param links those still to check: not the ones already seen to land on this same page
 * @param shown all that it shows of scenarios; null where that was not declared
 */
public record RenderedFile(
    String path,
    String source,
    int bytes,
    long checksum,
    List<String> anchors,
    List<InternalLink> links,
    @Nullable List<?> shown) {

  static boolean isPage(String path) {
    return path.endsWith(".html");
  }

  /** Where to report a problem with this file. */
  Location location() {
    return Location.of(source.isEmpty() ? path : source);
  }
}
