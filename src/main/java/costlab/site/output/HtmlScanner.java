package costlab.site.output;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import org.jsoup.parser.Parser;

/** Finds a page's anchors and links in one pass, without building a tree. */
final class HtmlScanner {
  private static final List<String> RAW_TEXT = List.of("script", "style", "textarea", "title");

  private final byte[] html;
  private final Consumer<String> anchors;
  private final Consumer<String> links;
  private int at;

  private HtmlScanner(byte[] html, Consumer<String> anchors, Consumer<String> links) {
    this.html = html;
    this.anchors = anchors;
    this.links = links;
  }

  /** Reports each {@code id} and {@code <a name>}, and each link but those to the web. */
  static void scan(byte[] html, Consumer<String> anchors, Consumer<String> links) {
    new HtmlScanner(html, anchors, links).scanAll();
  }

  private void scanAll() {
    while (skipTo('<')) {
      at++;
      if (at < html.length && isLetter(html[at])) {
        scanTag();
      } else if (startsWith(at, "!--")) {
        skipTo("-->");
      }
    }
  }

  private void scanTag() {
    int start = at;
    skipName();
    int end = at;
    boolean isAnchor = is(start, end, "a");
    while (at < html.length && html[at] != '>') {
      if (isSpace(html[at]) || html[at] == '/') {
        at++;
      } else {
        scanAttribute(isAnchor);
      }
    }
    if (end - start >= "style".length() && html[at - 1] != '/') {
      for (String element : RAW_TEXT) {
        if (is(start, end, element)) {
          skipTo("</" + element);
        }
      }
    }
  }

  private void scanAttribute(boolean ofAnchor) {
    int name = at++;
    skipName();
    int nameEnd = at;
    skipSpace();
    if (at == html.length || html[at] != '=') {
      return;
    }
    at++;
    skipSpace();
    boolean quoted = at < html.length && (html[at] == '"' || html[at] == '\'');
    int value = quoted ? ++at : at;
    if (quoted) {
      skipTo((char) html[value - 1]);
    } else {
      while (at < html.length && !isSpace(html[at]) && html[at] != '>') {
        at++;
      }
    }
    if (is(name, nameEnd, "id") || (ofAnchor && is(name, nameEnd, "name"))) {
      anchors.accept(text(value, at));
    } else if ((is(name, nameEnd, "href") || is(name, nameEnd, "src"))
        && !startsWith(value, "https://")) {
      links.accept(text(value, at));
    }
    if (quoted && at < html.length) {
      at++;
    }
  }

  private String text(int start, int end) {
    String text = new String(html, start, end - start, StandardCharsets.UTF_8);
    return text.indexOf('&') < 0 ? text : Parser.unescapeEntities(text, true);
  }

  private boolean skipTo(char wanted) {
    int i = at;
    while (i < html.length && html[i] != wanted) {
      i++;
    }
    at = i;
    return i < html.length;
  }

  private void skipTo(String wanted) {
    while (skipTo(wanted.charAt(0)) && !startsWith(at, wanted)) {
      at++;
    }
  }

  private void skipName() {
    while (at < html.length
        && !isSpace(html[at])
        && html[at] != '>'
        && html[at] != '/'
        && html[at] != '=') {
      at++;
    }
  }

  private void skipSpace() {
    while (at < html.length && isSpace(html[at])) {
      at++;
    }
  }

  private boolean is(int start, int end, String lowerCase) {
    return end - start == lowerCase.length() && startsWith(start, lowerCase);
  }

  private boolean startsWith(int start, String lowerCase) {
    if (start + lowerCase.length() > html.length) {
      return false;
    }
    for (int i = 0; i < lowerCase.length(); i++) {
      byte b = html[start + i];
      if ((isLetter(b) ? b | 0x20 : b) != lowerCase.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isLetter(byte b) {
    return (b | 0x20) >= 'a' && (b | 0x20) <= 'z';
  }

  private static boolean isSpace(byte b) {
    return b >= 0 && b <= ' ';
  }
}
