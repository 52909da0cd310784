package costlab.site.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

class HtmlScannerTest {
  @Property(tries = 300, seed = "1")
  void findsWhatAFullParserFinds(@ForAll("pages") String html) {
    List<String> anchors = new ArrayList<>();
    List<String> links = new ArrayList<>();
    HtmlScanner.scan(html.getBytes(StandardCharsets.UTF_8), anchors::add, links::add);

    Document page = Jsoup.parse(html);
    assertThat(anchors)
        .isEqualTo(
            page.select("[id], a[name]").stream()
                .map(e -> e.attr(e.hasAttr("id") ? "id" : "name"))
                .toList());
    assertThat(links)
        .isEqualTo(
            page.select("[href], [src]").stream()
                .map(e -> e.attr(e.hasAttr("href") ? "href" : "src"))
                .toList());
  }

  @Property(tries = 500, seed = "2")
  void aPageCutShortHasNoMoreLinksThanTheWhole(
      @ForAll("pages") String html, @ForAll("shares") double share) {
    byte[] whole = html.getBytes(StandardCharsets.UTF_8);
    assertThat(linksIn(Arrays.copyOf(whole, (int) (whole.length * share))))
        .hasSizeLessThanOrEqualTo(linksIn(whole).size());
  }

  private static List<String> linksIn(byte[] html) {
    List<String> links = new ArrayList<>();
    HtmlScanner.scan(html, anchor -> {}, links::add);
    return links;
  }

  @Provide
  Arbitrary<Double> shares() {
    return Arbitraries.doubles().between(0, 1);
  }

  @Provide
  Arbitrary<String> pages() {
    return Arbitraries.of(
            "<a href=\"a.html#x\">a</a>",
            "<A HREF='b.html'>b</A>",
            "<a\nclass=x\thref = c.html>c</a>",
            "<a name=\"old\"></a>",
            "<input name=\"tokens\" disabled>",
            "<img alt=\"a > b, href='no.html'\" src=\"é.png\"/>",
            "<a href=\"q.html?a=1&amp;b=2\">q</a>",
            "<h2 id=\"größe\">1 < 2</h2>",
            "<p data-id=\"no\" data-href=\"no.html\">id=\"no\"</p>",
            "<!-- <a href=\"no.html\"> -->",
            "<script src=\"s.js\">let a = '<a href=\"no.html\">';</script>",
            "<textarea id=t><a href=\"no.html\"></TEXTAREA>",
            "<svg><title>t</title><use href=\"#bar\"/></svg>",
            "<pre>&lt;iframe src=\"no.html\"&gt;</pre>")
        .list()
        .ofMaxSize(12)
        .map(parts -> "<!doctype html><body>" + String.join("", parts));
  }
}
