package costlab.site.output;

import java.nio.charset.StandardCharsets;
import java.util.List;

/** Where rendered files go. Safe to call from many threads. */
@FunctionalInterface
public interface SiteFiles {
  /** Takes one file. The path is relative to the site's root, with {@code /} between names. */
  void write(String path, byte[] bytes);

  default void write(String path, String text) {
    write(path, text.getBytes(StandardCharsets.UTF_8));
  }

  /** The same place, for files made from this file of the lab, which their problems then name. */
  default SiteFiles from(String source) {
    return this;
  }

  /**
   * Lets a partial rebuild skip a file that shows nothing of any scenario but what {@code shown}
   * holds.
   *
   * @return true where the last build made it from the same, so that it need not be written
   */
  default boolean keeps(String path, List<?> shown) {
    return false;
  }
}
