package costlab.site.content;

import com.vladsch.flexmark.ast.Image;
import com.vladsch.flexmark.ast.ImageRef;
import com.vladsch.flexmark.ext.tables.TableBlock;
import com.vladsch.flexmark.html.AttributeProvider;
import com.vladsch.flexmark.html.renderer.AttributablePart;
import com.vladsch.flexmark.util.ast.Node;
import com.vladsch.flexmark.util.html.MutableAttributes;
import costlab.input.Location;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.page.PagePaths;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.parser.Parser;

/** Points a page's links at the site's files, and refuses those that run or load something else. */
final class Links implements AttributeProvider {
  private static final Pattern SCHEME = Pattern.compile("([a-z][a-z0-9+.-]*):");
  private static final Pattern IGNORED_BY_BROWSERS = Pattern.compile("[\\x00-\\x20]");
  private static final Pattern MARKDOWN_FILE = Pattern.compile("^([^?#]*)\\.md(?=$|[?#])");
  private static final List<String> ALLOWED = List.of("http", "https", "mailto", "tel");

  private final String root;
  private final Function<Node, Location> locations;
  private final Problems problems;

  Links(String root, Function<Node, Location> locations, Problems problems) {
    this.root = root;
    this.locations = locations;
    this.problems = problems;
  }

  /** Whether raw HTML, where a lab allows it, has a link that runs a script. */
  static boolean hasScriptLink(String html) {
    return Jsoup.parseBodyFragment(html).getAllElements().stream()
        .flatMap(element -> element.attributes().asList().stream())
        .anyMatch(attribute -> schemeOf(attribute.getValue()).equals("javascript"));
  }

  @Override
  public void setAttributes(Node node, AttributablePart part, MutableAttributes attributes) {
    if (node instanceof TableBlock) {
      // A wide table scrolls, which the keyboard must be able to do too.
      attributes.replaceValue("tabindex", "0");
    }
    boolean isImage = node instanceof Image || node instanceof ImageRef;
    String name = isImage ? "src" : "href";
    if (attributes.contains(name)) {
      attributes.replaceValue(name, resolve(attributes.getValue(name), isImage, node));
    }
  }

  private String resolve(String url, boolean isImage, Node node) {
    String scheme = schemeOf(Parser.unescapeEntities(url, true));
    if (scheme.isEmpty()) {
      String page = MARKDOWN_FILE.matcher(url).replaceFirst("$1.html");
      String file = page.endsWith("/") ? page + PagePaths.INDEX : page;
      return file.startsWith("/") ? root + file.substring(1) : file;
    }
    if (!isImage && ALLOWED.contains(scheme)) {
      return url;
    }
    problems.error(
        locations.apply(node),
        isImage
            ? "the image " + Problem.quote(url) + " is not on this site; copy it into content/"
            : "the link " + Problem.quote(url) + " is not allowed; use https:, mailto: or a page");
    return "";
  }

  private static String schemeOf(String url) {
    String read = IGNORED_BY_BROWSERS.matcher(url).replaceAll("").toLowerCase(Locale.ROOT);
    Matcher scheme = SCHEME.matcher(read);
    if (scheme.lookingAt()) {
      return scheme.group(1);
    }
    return read.replace('\\', '/').startsWith("//") ? "https" : "";
  }
}
