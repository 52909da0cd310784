package costlab.site.view;

import java.util.List;
import java.util.function.Supplier;

/** Renders pages into the site. A template's error is recorded as a problem of the build. */
@FunctionalInterface
public interface PageWriter {
  void write(Page page);

  /**
   * Writes a page that shows nothing of any scenario but what {@code shown} holds, unless a partial
   * rebuild already has it.
   */
  default void write(String path, List<?> shown, Supplier<Page> page) {
    write(page.get());
  }
}
