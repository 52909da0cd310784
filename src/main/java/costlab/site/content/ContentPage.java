package costlab.site.content;

import costlab.page.Html;
import costlab.page.PagePaths;

/**
 * A Markdown file, rendered.
 *
 * @param name under {@code content/}
 * @param description empty where the author gave none
 * @param order its place among the pages of its folder, lowest first
 */
public record ContentPage(String name, String title, String description, int order, Html body) {
  static final String FOLDER = "content/";
  static final String EXTENSION = ".md";

  /** Pages stay where their files are, so a relative link means the same in both places. */
  static String pathOf(String name) {
    return name.substring(0, name.length() - EXTENSION.length()) + ".html";
  }

  public String path() {
    return pathOf(name);
  }

  /** Its folder with the closing slash; empty at the top. */
  String folder() {
    return name.substring(0, name.lastIndexOf('/') + 1);
  }

  boolean isIndex() {
    return path().equals(folder() + PagePaths.INDEX);
  }
}
