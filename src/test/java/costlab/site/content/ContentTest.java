package costlab.site.content;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.site.RenderedSite;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ContentTest {
  private static final String FILE = "content/guides/a.md";

  private static Labs withPage(String markdown) {
    return RenderedSite.oneJob().with(FILE, markdown);
  }

  private static Element prose(String body) {
    return RenderedSite.of(withPage("# A\n\n" + body)).page("guides/a.html").selectFirst(".prose");
  }

  @Test
  void quotesFiguresProvidersCellsAndTitles() {
    Element text =
        prose(
            "*{{ job cost_usd }}* at {{job\u00a0provider}}, or {{ job by_gpu[l40s].gpu_hours }}: {{ job"
                + " link }}. [{{ job cost_usd }}](a.md)");
    assertThat(text.selectFirst("p").text())
        .isEqualTo("$112 at Vultr, or 298 GPU-hours: A job. $112");
    assertThat(text.selectFirst("p").select("a").eachAttr("href"))
        .containsExactly(
            "../scenarios/job/index.html?quoted#step-cost_usd",
            "../scenarios/job/index.html?quoted=l40s#by_gpu",
            "../scenarios/job/index.html",
            "a.html");
  }

  @Test
  void quotesTheAnswerTheStepsATableAndAChart() {
    Element text =
        prose(
            String.join(
                "\n\n",
                "{{ job answer }}",
                "{{ job steps }}",
                "{{ job ranking rows=3 }}",
                "{{ job tornado }}"));
    assertThat(text.select("> figure")).hasSize(4);
    assertThat(text.select(".answer-figure strong").text()).isEqualTo("$112");
    assertThat(text.select(".steps .result").eachText()).contains("$111.82");
    assertThat(text.select("table.data tbody tr")).hasSize(3);
    assertThat(text.select("svg")).isNotEmpty();
    assertThat(text.select(".quoted").text())
        .contains("not quotes", "Example Cloud (run by the publisher)", "A job");
  }

  @Test
  void leavesCodeAndEscapedBracesAlone() {
    assertThat(prose("`{{ no such }}` \\{{ nor this }} {one}\n\n```\n{{ nor that }}\n```\n").text())
        .isEqualTo("{{ no such }} {{ nor this }} {one} {{ nor that }}");
  }

  @Test
  void everyWrongReferenceIsReportedWithItsLine() {
    String page =
        """
        ---
        title: A
        ---
        A paragraph
        of {{ jbo cost_usd }} and
        {{ job cost_us }}.

        > In a sentence {{ job ranking }} cannot stand,
        > nor {{ job by_gpu[L41S].gpu_hours }},

        - nor {{ job by_gpu[L40S].gpu_hour }}
        - nor {{ job }}
        - nor {{ job answer rows=2 }}
        - nor {{ job cost_usd
        """;
    assertThat(RenderedSite.of(withPage(page)).errors())
        .satisfiesExactly(
            error -> assertThat(error).startsWith(FILE + ":5:").contains("\"jbo\"", "\"job\""),
            error ->
                assertThat(error).startsWith(FILE + ":6:").contains("did you mean \"cost_usd\""),
            error -> assertThat(error).startsWith(FILE + ":8:").contains("a line of its own"),
            error -> assertThat(error).startsWith(FILE + ":9:").contains("did you mean \"L40S\""),
            error ->
                assertThat(error).startsWith(FILE + ":11:").contains("did you mean \"gpu_hours\""),
            error -> assertThat(error).startsWith(FILE + ":12:").contains("{{ scenario part }}"),
            error -> assertThat(error).startsWith(FILE + ":13:").contains("no table \"answer\""),
            error -> assertThat(error).startsWith(FILE + ":14:").contains("cannot read"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "---;titel: A;---;# A | :2: unknown key \"titel\"",
        "---;title: A;order: first;--- | :3: order \"first\"",
        "---;title: [A];---;# A | :2: title takes one value",
        "---;title: A;date: soon;--- | :3: date: \"soon\" is not a date",
        "---;title: A;draft: maybe;--- | :3: draft: \"maybe\"",
        "---;title: A | :1: the front matter has no end",
        "Only text | :1: this page has no title"
      })
  void wrongFrontMatterIsReportedWithItsLine(String lines, String error) {
    assertThat(RenderedSite.of(withPage(lines.replace(';', '\n'))).errors())
        .anyMatch(each -> each.startsWith(FILE + error));
  }

  @Test
  void rawHtmlIsTextUnlessTheLabOptsIn() {
    String html = "<div><script>x()</script></div>\n\nSome <kbd>keys</kbd>";
    assertThat(prose(html).text())
        .isEqualTo("<div><script>x()</script></div> Some <kbd>keys</kbd>");
    Labs trusting = withPage("# A\n\n" + html).with("data/lab.yaml", "allow_html: true\n");
    assertThat(RenderedSite.of(trusting).page("guides/a.html").select(".prose kbd").text())
        .isEqualTo("keys");
    assertThat(RenderedSite.of(RenderedSite.oneJob().with("content/raw.html", html)).errors())
        .singleElement()
        .asString()
        .contains("content/raw.html", "allow_html");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[a](javascript:x())",
        "[a](JaVaScRiPt:x())",
        "[a](&#106;avascript:x())",
        "[a](&amp;#106;avascript:x())",
        "<javascript:x()>",
        "[a][b]\n\n[b]: javascript:x()",
        "[a](data:text/html,x)",
        "<a href=' javascript:x()'>a</a>",
        "![a](https://example.org/a.png)",
        "![a](//example.org/a.png)"
      })
  void scriptLinksAndOutsideImagesNeverPass(String markdown) {
    Labs lab = withPage("# A\n\n" + markdown).with("data/lab.yaml", "allow_html: true\n");
    assertThat(RenderedSite.of(lab).errors()).singleElement().asString().startsWith(FILE + ":3:");
  }

  @Test
  void linksLeadToRealFiles() {
    assertThat(
            prose(
                    "[a](../method.md#x) [b](/scenarios/) [c](runs.csv)"
                        + " [d](https://example.org/a.md)")
                .select("a")
                .eachAttr("href"))
        .containsExactly(
            "../method.html#x", "../scenarios/index.html", "runs.csv", "https://example.org/a.md");
  }

  @Test
  void aFolderGetsAnIndexInOrderAndShipsItsDownloads() {
    RenderedSite site =
        RenderedSite.of(
            withPage("# Last")
                .with("content/guides/b.md", "\uFEFF---\r\ntitle: First\r\norder: 1\r\n---\r\nText")
                .with("content/guides/runs.csv", "run,seconds\r\n"));
    Document index = site.page("guides/index.html");
    assertThat(index.select("h1, .tiles a").eachText()).containsExactly("Guides", "First", "Last");
    assertThat(site.page("index.html").select(".masthead nav a").eachText()).contains("Guides");
    assertThat(site.text("guides/runs.csv")).isEqualTo("run,seconds\r\n");
  }

  @Test
  void aNameThatIsNoPlainAddressIsRefused() {
    assertThat(RenderedSite.of(RenderedSite.oneJob().with("content/my page#1.md", "# A")).errors())
        .singleElement()
        .asString()
        .contains("content/my page#1.md", "rename");
  }

  @Test
  void aDraftIsLeftOutWithItsQuotesAndItsFolder() {
    RenderedSite site =
        RenderedSite.of(withPage("---\ndraft: true\n---\n{{ unwritten cost_usd }}"));

    assertThat(site.files().keySet()).noneMatch(path -> path.startsWith("guides/"));
    assertThat(site.page("index.html").select("a[href*=guides]")).isEmpty();
  }

  @Test
  void datedPagesAreListedNewestFirstAndShowTheirTags() {
    RenderedSite site =
        RenderedSite.of(
            withPage("---\ndate: 2026-03-01\ntags: spot, H100\ndraft: false\n---\n# A")
                .with(
                    "content/guides/b.md",
                    "---\ndate: 2026-04-02T09:30:00+02:00\ntags: [spot]\n---\n# B"));

    assertThat(site.page("guides/index.html").select(".tiles li").eachText())
        .containsExactly("B 2 Apr 2026", "A 1 Mar 2026");
    assertThat(site.page("guides/a.html").select(".byline").text())
        .isEqualTo("1 Mar 2026 spot H100");
  }

  @Test
  void tenTimesThePagesAreAtMostElevenTimesTheBytes() {
    assertThat(bytesOfGuides(200)).isLessThan(11 * bytesOfGuides(20));
  }

  private static long bytesOfGuides(int count) {
    Labs lab = RenderedSite.oneJob();
    for (int i = 0; i < count; i++) {
      lab.with("content/guides/p" + i + ".md", "# Page " + i);
    }
    return RenderedSite.of(lab).files().entrySet().stream()
        .filter(file -> file.getKey().startsWith("guides/"))
        .mapToLong(file -> file.getValue().length)
        .sum();
  }

  @Test
  void aQuotedEstimateHasThreeSignificantDigits() {
    // A hundred times the job of $111.82.
    Labs lab =
        withPage("# A\n\n{{ large cost_usd }}")
            .scenario("large", RenderedSite.JOB.replace("tokens: 1B", "tokens: 100B"));

    assertThat(RenderedSite.of(lab).page("guides/a.html").select("a.live").text())
        .isEqualTo("$11,200");
  }

  @Test
  void aTitleKeepsItsText() {
    assertThat(
            RenderedSite.of(withPage("# The `--set` of <model> & AT&amp;T\n"))
                .page("guides/a.html")
                .select("h1")
                .text())
        .isEqualTo("The --set of <model> & AT&T");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'# It costs {{ job cost_usd }}' | 1",
        "---;title: It costs {{ job cost_usd }};--- | 1",
        "'# A;;![{{ job cost_usd }}](a.md)' | 3"
      })
  void aQuoteThatCannotBeShownIsNotLostInSilence(String lines, int line) {
    assertThat(RenderedSite.of(withPage(lines.replace(';', '\n'))).problems().toString())
        .contains(FILE + ":" + line + ": warning", "cannot quote");
  }

  @Test
  void markdownUnderAnotherEndingIsQuestioned() {
    Labs lab = RenderedSite.oneJob().with("content/d.md.txt", "---\ndraft: true\n---\n# D");

    assertThat(RenderedSite.of(lab).problems())
        .anySatisfy(
            said ->
                assertThat(said.toString()).contains("content/d.md.txt", "even if it is a draft"));
  }
}
