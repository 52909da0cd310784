package costlab.site.view;

import costlab.page.Html;
import costlab.page.PagePaths;
import java.util.Map;

/**
 * One HTML file of the site.
 *
 * @param path from the site's root: {@code gpus/h100/index.html}
 * @param template a name under {@code templates/}
 * @param values the template's own variables: strings, numbers, booleans, {@link Html}, and lists
 *     and maps of those
 */
public record Page(
    String path, String template, String title, String description, Map<String, ?> values) {

  /** The way from this page to the site's root: {@code ../../}, or nothing. */
  public String root() {
    return PagePaths.rootOf(path);
  }
}
