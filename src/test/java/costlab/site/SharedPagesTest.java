package costlab.site;

import static costlab.site.RenderedSite.JOB;
import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.files.Folder;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.report.Figure;
import costlab.site.view.Summary;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

class SharedPagesTest {
  private static final RenderedSite MATRIX =
      RenderedSite.of(
          Labs.catalog()
              .scenario(
                  "m",
                  """
                  kind: training
                  title: "{parameters} {method} on {tokens}"
                  gpu_count: 8
                  mfu: 35%
                  billing: pro-rata
                  matrix:
                    parameters: [34B, 17B]
                    method: [lora, full]
                    tokens: [2B, 1B]
                  """));

  @Test
  void aGridKeepsTheMatrixOrderAndPutsEachAnswerInItsCell() {
    Document page = MATRIX.page("grids/m/index.html");
    assertThat(page.select("main h2").eachText()).containsExactly("Method: lora", "Method: full");
    // $111.82 for 34B on 1B tokens, in proportion to both.
    assertThat(page.selectFirst("table").select("th, td > a").eachText())
        .containsExactly(
            "Parameters", "2B tokens", "1B tokens", "34B", "$224", "$112", "17B", "$112", "$55.90");
  }

  @Test
  void neighboursDifferInOneKey() {
    assertThat(
            MATRIX
                .page("scenarios/m-34b-lora-1b/index.html")
                .select(".neighbours a:not([aria-current])")
                .eachAttr("href"))
        .containsExactly(
            "../../scenarios/m-17b-lora-1b/index.html",
            "../../scenarios/m-34b-full-1b/index.html",
            "../../scenarios/m-34b-lora-2b/index.html");
  }

  @Test
  void atTenThousandScenariosEveryIndexIsShortAndTogetherTheyListAll() {
    Problems problems = new Problems();
    Lab lab = Lab.open(RenderedSite.oneJob().folder(), null, problems);
    List<Summary> summaries =
        IntStream.range(0, 10_000)
            .mapToObj(
                i ->
                    new Summary(
                        "s" + i,
                        "training",
                        "Job " + i,
                        false,
                        Figure.usd(i),
                        "Cost",
                        "",
                        null,
                        List.of(),
                        null,
                        List.of(),
                        Summary.Traits.NONE))
            .toList();
    Map<String, String> files = new TreeMap<>();
    new Pages(lab, problems)
        .renderShared(
            summaries, (path, bytes) -> files.put(path, new String(bytes, StandardCharsets.UTF_8)));

    assertThat(files.get("scenarios/index.html")).hasSizeLessThan(20_000);
    List<String> lists =
        files.keySet().stream().filter(path -> path.startsWith("kinds/")).map(files::get).toList();
    assertThat(lists).allSatisfy(list -> assertThat(list).hasSizeLessThan(60_000));
    assertThat(
            lists.stream()
                .flatMap(list -> Jsoup.parse(list).select(".scenarios a").eachText().stream())
                .collect(Collectors.toSet()))
        .hasSize(10_000);
    assertThat(
            Jsoup.parse(files.get("kinds/training/20.html"))
                .select("[aria-label=Pages] a")
                .eachAttr("href"))
        .contains("index.html", "19.html", "21.html", "50.html");
  }

  @Test
  void theSitemapListsPagesButNoEmbedOrErrorPage() {
    assertThat(MATRIX.page("sitemap.xml").select("loc").eachText())
        .contains(
            "https://example.org/lab/",
            "https://example.org/lab/method.html",
            "https://example.org/lab/scenarios/m-17b-full-2b/")
        .noneMatch(url -> url.contains("404") || url.contains("embed"));
    assertThat(MATRIX.text("robots.txt")).contains("Sitemap: https://example.org/lab/sitemap.xml");
  }

  @Test
  void theSitemapLeavesOutNoPageThatHasACanonicalAddress() {
    List<String> canonical =
        MATRIX.files().keySet().stream()
            .filter(path -> path.endsWith(".html") && !path.contains("embed"))
            .flatMap(path -> MATRIX.page(path).select("link[rel=canonical]").stream())
            .map(link -> link.attr("href"))
            .toList();
    assertThat(MATRIX.page("sitemap.xml").select("loc").eachText())
        .containsExactlyInAnyOrderElementsOf(canonical);
  }

  @Test
  void theSitemapSplitsPastFiftyThousandAddresses() {
    Map<String, String> files = new TreeMap<>();
    Sitemap.write(
        "https://example.org/a&b/",
        IntStream.range(0, 50_001).mapToObj(i -> i + ".html").toList(),
        (path, bytes) -> files.put(path, new String(bytes, StandardCharsets.UTF_8)));
    assertThat(files.get("sitemap.xml"))
        .contains("<sitemapindex", "a&amp;b/sitemap-1.xml", "a&amp;b/sitemap-2.xml");
    assertThat(files.get("sitemap-1.xml").lines().filter(line -> line.startsWith("<url>")).count())
        .isEqualTo(50_000);
    assertThat(files.get("sitemap-2.xml")).containsOnlyOnce("<url>");
  }

  @Test
  void theErrorPageLinksFromTheTopOfTheHost() {
    assertThat(MATRIX.page("404.html").select("link[rel=stylesheet]").attr("href"))
        .isEqualTo("/lab/assets/css/site.css");
  }

  @Test
  void withNoAddressThereIsNoSitemapOrCanonicalLink() {
    RenderedSite site =
        RenderedSite.of(RenderedSite.oneJob().with("data/lab.yaml", "title: Mine\n"));
    assertThat(site.files()).containsKey("robots.txt").doesNotContainKey("sitemap.xml");
    assertThat(site.page("index.html").select("link[rel=canonical]")).isEmpty();
  }

  @Test
  void aLabSetsItsNameLogoColourNavigationAndOneTemplate() {
    RenderedSite site =
        RenderedSite.of(
            RenderedSite.oneJob()
                .scenario("second", JOB + "title: Second\n")
                .with(
                    "data/lab.yaml",
                    """
                    title: Acme
                    logo: data/mark.png
                    accent: "#7a1f5c"
                    featured: [second]
                    navigation:
                      - {title: All, href: scenarios/}
                      - {title: Out, href: "https://example.org/"}
                    """)
                .with("data/mark.png", "picture")
                .with("templates/parts/footer.ftlh", "<footer>By ${site.title}</footer>")
                .with("templates/assets/css/zz.css", "h1 { color: red; }"));
    Document page = site.page("scenarios/job/index.html");
    assertThat(page.title()).isEqualTo("A job · Acme");
    assertThat(page.select(".brand img").attr("src")).isEqualTo("../../assets/logo.png");
    assertThat(site.text("assets/logo.png")).isEqualTo("picture");
    assertThat(page.select(".masthead nav a").eachAttr("href"))
        .containsExactly("../../scenarios/index.html", "https://example.org/");
    assertThat(page.select("footer").text()).isEqualTo("By Acme");
    assertThat(site.text("assets/css/site.css"))
        .containsSubsequence(".masthead", "color: red", "--accent-light: #7a1f5c");
    assertThat(site.page("index.html").select(".cards h2").eachText()).containsExactly("Second");
  }

  @Test
  void aMissingLogoIsAnErrorOfTheSettings() {
    assertThat(
            RenderedSite.of(
                    RenderedSite.oneJob().with("data/lab.yaml", "title: A\nlogo: none.png\n"))
                .errors())
        .singleElement()
        .asString()
        .startsWith("data/lab.yaml:2:")
        .contains("none.png");
  }

  @Test
  void theAccuracyPageScoresTheLabsRunsAndIsNoPriceEstimate() {
    Problems problems = new Problems();
    Map<String, String> files = new TreeMap<>();
    new Pages(Lab.open(Folder.of(Labs.SHIPPED), null, problems), problems)
        .renderStatic((path, bytes) -> files.put(path, new String(bytes, StandardCharsets.UTF_8)));
    Document page = Jsoup.parse(files.get("accuracy/index.html"));
    assertThat(page.select("#answer").text())
        .contains("Median error")
        .doesNotContain("not a quote");
    assertThat(page.select(".masthead [aria-current]").text()).isEqualTo("Accuracy");
    assertThat(MATRIX.page("accuracy/index.html").select("main").text())
        .contains("no measured runs");
  }

  @Test
  void aLabWithNoContentStillExplainsItsMethodAndDeclaresItsTies() {
    assertThat(MATRIX.page("method.html").select("h1").text()).isEqualTo("Method");
    assertThat(MATRIX.page("disclosure.html").select("tbody tr").eachText())
        .containsExactly("Example Cloud run by the publisher Run by the publisher of this site.");
  }
}
