package costlab.site.content;

import costlab.page.Html;
import costlab.page.PagePaths;
import costlab.report.Value;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A Markdown file, rendered.
 *
 * @param name under {@code content/}
 * @param description empty where the author gave none
 * @param order its place among the pages of its folder, lowest first
 */
public record ContentPage(
    String name,
    String title,
    String description,
    int order,
    @Nullable LocalDate date,
    List<String> tags,
    Html body) {
  public static final String FOLDER = "content/";
  static final String EXTENSION = ".md";

  /** By {@code order}, then the newest first, then by name. */
  static final Comparator<ContentPage> READING_ORDER =
      Comparator.comparingInt(ContentPage::order)
          .thenComparing(
              page -> Objects.requireNonNullElse(page.date(), LocalDate.MIN),
              Comparator.reverseOrder())
          .thenComparing(ContentPage::name);

  /** Pages stay where their files are, so a relative link means the same in both places. */
  static String pathOf(String name) {
    return name.substring(0, name.length() - EXTENSION.length()) + ".html";
  }

  public String path() {
    return pathOf(name);
  }

  /** As readers see it; empty where the author gave none. */
  String day() {
    return date == null ? "" : new Value.Day(date).plain();
  }

  /** Its folder with the closing slash; empty at the top. */
  String folder() {
    return name.substring(0, name.lastIndexOf('/') + 1);
  }

  boolean isIndex() {
    return path().equals(folder() + PagePaths.INDEX);
  }
}
