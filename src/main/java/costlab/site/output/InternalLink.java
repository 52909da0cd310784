package costlab.site.output;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * A link within the site.
 *
 * @param href as the page has it
 * @param target the site path that it leads to; starts with {@code /} if it leaves the site's root
 * @param anchor what follows {@code #}, or empty
 */
public record InternalLink(String href, String target, String anchor) {
  private static final Pattern ELSEWHERE = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:|//");

  /** The link as a browser follows it from this page; empty if it leads to another site. */
  static Optional<InternalLink> from(String page, String href) {
    String url = href.strip();
    if (ELSEWHERE.matcher(url).lookingAt()) {
      return Optional.empty();
    }
    // A lab's own templates may leave out the place of a quoted figure, which the author never
    // typed.
    String anchor = url.contains("?quoted") ? "" : decode(StringUtils.substringAfter(url, '#'));
    String path = StringUtils.substringBefore(StringUtils.substringBefore(url, '#'), '?');
    return Optional.of(
        new InternalLink(href, path.isEmpty() ? page : resolve(page, decode(path)), anchor));
  }

  /** Whether a page with these anchors has the place that this leads to. */
  boolean landsAmong(Collection<String> anchors) {
    return anchor.isEmpty() || anchor.equals("top") || anchors.contains(anchor);
  }

  private static String resolve(String page, String path) {
    if (path.startsWith("/")) {
      return path;
    }
    String resolved = SitePaths.parent(page);
    for (String name : path.split("/", -1)) {
      if (name.equals("..")) {
        if (resolved.isEmpty()) {
          return "/" + path;
        }
        resolved = SitePaths.parent(resolved);
      } else if (!name.equals(".")) {
        resolved = resolved.isEmpty() ? name : resolved + "/" + name;
      }
    }
    return resolved;
  }

  private static String decode(String text) {

    try {
      return URLDecoder.decode(text.replace("+", "%2B"), StandardCharsets.UTF_8);
    } catch (IllegalArgumentException e) {
      // Browsers read a stray percent sign as itself.
      return text;
    }
  }
}
