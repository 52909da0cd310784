package costlab.site;

import static costlab.site.RenderedSite.JOB;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import costlab.Labs;
import java.io.IOException;
import java.util.List;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.select.Elements;
import org.junit.jupiter.api.Test;

class ScenarioPageTest {
  private static final String PAGE = "scenarios/job/index.html";
  private static final String AWKWARD = "</script><b>&\"Ünï";
  private static final RenderedSite PLAIN = RenderedSite.of(RenderedSite.oneJob());

  /** The three cheapest are out of stock, and the fourth pays for referrals. */
  private static Labs tied() {
    return RenderedSite.oneJob()
        .with(
            "data/providers.csv",
            """
            name,tie,tie_note,url
            A,none,,https://a.example/
            B,none,,
            C,none,,
            Paid,affiliate,We get 5%.,https://paid.example/
            """)
        .prices(
            """
            A,L40S,1,on-demand,1.0,2026-11-12,out-of-stock
            B,L40S,1,on-demand,1.1,2026-11-12,out-of-stock
            C,L40S,1,on-demand,1.2,2026-11-12,out-of-stock
            Paid,L40S,1,on-demand,1.3,2026-11-12,
            Silent,L40S,1,on-demand,1.4,2026-11-12,
            """);
  }

  @Test
  void theAnswerComesFirstAndTheSourcesLast() {
    assertThat(PLAIN.page(PAGE).select("main section").eachAttr("id"))
        .startsWith("answer")
        .containsSubsequence(
            "ranking",
            "steps",
            "what-ifs",
            "other_ways",
            "tornado",
            "in-detail",
            "by_gpu",
            "excluded",
            "questions",
            "related",
            "disclosure",
            "sources");
  }

  @Test
  void theAnswerSaysOnceThatItIsNotAQuote() {
    assertThat(PLAIN.page(PAGE).select("#answer").text())
        .contains("$112", "Vultr", "MI355X")
        .containsOnlyOnce("not a quote");
  }

  /** 4 × 34B × 1B, at 35% of 2,500 TFLOPS, on 8 GPUs, at $2.59 each. */
  @Test
  void theArithmeticStartsWithAShortChainWhoseLinksOpenOntoEveryStep() throws IOException {
    Document page = PLAIN.page(PAGE);
    assertThat(page.select(".chain summary b").eachText())
        .containsExactly("1.36 × 10²⁰ FLOPs", "43.175 GPU-hours", "5.3968 hours", "$111.82");
    assertThat(page.select("#steps details[open]")).isEmpty();
    assertThat(page.select(".steps li").eachAttr("id"))
        .containsExactlyInAnyOrderElementsOf(
            new ObjectMapper()
                    .readTree(PLAIN.text("scenarios/job/report.json"))
                    .get("steps")
                    .findValuesAsText("id")
                    .stream()
                    .map(id -> "step-" + id)
                    .toList());
  }

  @Test
  void aWhatIfThatOnlyScalesIsFoldedAndKeepsItsAnchor() {
    Document page = PLAIN.page(PAGE);
    assertThat(page.select("#what-ifs > details:not([open]) > #sensitivity_tokens table"))
        .hasSize(1);
    assertThat(page.select("#what-ifs > #sensitivity_mfu")).hasSize(1);
  }

  /** By the textbook, full training takes 6 FLOPs for LoRA's 4: 1.5 × $111.82. */
  @Test
  void theWhatIfsAreADeadlineAndAnotherMethod() {
    Elements rows = PLAIN.page(PAGE).select("#other_ways tbody tr");
    assertThat(rows.select("th").eachText())
        .contains("As estimated", "Done in 2 hours", "Full fine-tuning", "QLoRA");
    assertThat(rows.select("tr:contains(Full fine-tuning) .k").text()).isEqualTo("$168");
  }

  /** The job takes 298.13 hours of an L40S, and the first price that is in stock is $1.30. */
  @Test
  void theTableOfGpusGivesTheChartsFigure() {
    Document page =
        RenderedSite.of(
                tied()
                    .prices(
"""
A,L40S,1,on-demand,1.0,2026-11-12,out-of-stock
B,L40S,1,on-demand,1.3,2026-11-12,
B,H100 SXM,1,on-demand,9,2026-11-12,
"""))
            .page(PAGE);
    assertThat(page.select("#cost_by_gpu svg").text()).contains("$388");
    assertThat(page.select("#by_gpu tbody tr:contains(L40S)").text())
        .startsWith("L40S $388 B")
        .doesNotContain("$298");
  }

  @Test
  void aLabThatDeclaresNoTiesSaysSoOnce() {
    RenderedSite site = RenderedSite.of(tied().with("data/providers.csv", "name,tie\nA,\n"));
    assertThat(site.page(PAGE).body().text()).containsOnlyOnce("not declared");
    assertThat(site.text("scenarios/job/embed/answer.md")).containsOnlyOnce("not declared");
    assertThat(site.text("scenarios/job/ranking.csv")).contains("Silent,not declared");
  }

  @Test
  void aLabWithNoTiesSaysSoOnce() {
    Labs lab = tied().prices("A,L40S,1,on-demand,1.0,2026-11-12,\n");
    assertThat(RenderedSite.of(lab).page(PAGE).body().text())
        .containsOnlyOnce("no commercial tie to any provider named");
  }

  @Test
  void aTagOfEveryRowIsSaidOnceAndAMinorOneIsLeftToTheData() {
    RenderedSite site =
        RenderedSite.of(
            tied()
                .prices(
"""
A,L40S,1,on-demand,1.0,2026-11-12,gpu-only per-gpu-rate
B,L40S,1,on-demand,1.1,2026-11-12,gpu-only
C,L40S,1,on-demand,1.2,2026-11-12,gpu-only out-of-stock
"""));
    Document page = site.page(PAGE);
    assertThat(page.select("#ranking .shared").text()).contains("CPU and RAM cost extra");
    assertThat(page.select("#ranking tbody .tag").eachText()).containsExactly("out of stock");
    assertThat(site.text("scenarios/job/ranking.csv")).contains("per-gpu-rate");
  }

  @Test
  void aCutRankingKeepsItsHeadlineAndLeadsToEveryRow() {
    RenderedSite site = RenderedSite.of(tied().scenario("job", JOB + "ranking_rows: 2\n"));
    Element ranking = site.page(PAGE).getElementById("ranking");
    assertThat(ranking.select("tbody td:first-child").eachText()).containsExactly("1", "2", "4");
    assertThat(ranking.select("tr[aria-current] th").text()).startsWith("Paid");
    assertThat(ranking.select(".rest").text()).contains("3 of 5");
    assertThat(site.text("scenarios/job/" + ranking.select(".rest a").attr("href")).lines())
        .hasSize(6);
  }

  @Test
  void aTieStandsOnItsRowAndOnlyPaidLinksAreSponsored() {
    Document page = RenderedSite.of(tied()).page(PAGE);
    assertThat(page.select("#ranking tbody th").eachText())
        .containsExactly(
            "A",
            "B",
            "C",
            "Paid pays the publisher for referrals",
            "Silent tie to the publisher not declared");
    assertThat(page.select("a[href='https://paid.example/']"))
        .isNotEmpty()
        .allMatch(link -> link.attr("rel").equals("sponsored"));
    assertThat(page.select("a[href='https://a.example/']"))
        .isNotEmpty()
        .noneMatch(link -> link.hasAttr("rel"));
    assertThat(page.select("#disclosure").text()).contains("We get 5%.");
  }

  @Test
  void indexesNameAProviderOnlyWithItsTie() {
    RenderedSite site =
        RenderedSite.of(
            tied().scenario("grid", JOB + "title: After {epochs}\nmatrix: {epochs: [1, 2]}\n"));
    for (String path :
        List.of(
            "index.html",
            "scenarios/index.html",
            "kinds/training/index.html",
            "grids/grid/index.html",
            "assets/js/scenarios.js")) {
      assertThat(site.page(path).text())
          .as(path)
          .contains("Paid")
          .doesNotContainPattern("Paid(?! \\(pays the publisher)");
    }
  }

  @Test
  void madeUpInputsAreFlaggedOnThePageAndInIndexes() {
    RenderedSite site =
        RenderedSite.of(Labs.catalog().scenario("job", JOB + "illustrative: true\n"));
    for (String path :
        List.of(PAGE, "index.html", "scenarios/index.html", "kinds/training/index.html")) {
      assertThat(site.page(path).select("main").text())
          .as(path)
          .containsIgnoringCase("illustrative");
      assertThat(PLAIN.page(path).select("main").text())
          .as(path)
          .doesNotContainIgnoringCase("illustrative");
    }
  }

  @Test
  void awkwardNamesStayTextOnEveryPage() throws IOException {
    RenderedSite site =
        RenderedSite.of(
            Labs.catalog()
                .scenario("job", JOB + "title: '" + AWKWARD + "'\n")
                .prices("\"<i>Cloud\",L40S,1,on-demand,1,2026-11-12,\n"));
    Document page = site.page(PAGE);
    assertThat(page.select("h1").text()).isEqualTo(AWKWARD);
    assertThat(page.select("meta[property=og:title]").attr("content")).isEqualTo(AWKWARD);
    assertThat(page.select("#ranking tbody th").text()).startsWith("<i>Cloud");
    assertThat(dataset(page).get("name").asText()).isEqualTo(AWKWARD);
    assertThat(site.files().keySet().stream().filter(path -> path.endsWith(".html")))
        .allSatisfy(path -> assertThat(site.text(path)).doesNotContain("<i>Cloud", "<b>&\""));
  }

  @Test
  void searchEnginesGetOneAddressAndTheDownloads() throws IOException {
    Document page = PLAIN.page(PAGE);
    String url = "https://example.org/lab/scenarios/job/";
    assertThat(page.select("link[rel=canonical]").attr("href")).isEqualTo(url);
    assertThat(page.select("meta[name=description]").attr("content")).contains("$112");
    assertThat(dataset(page).get("description").asText()).hasSizeBetween(50, 5000);
    assertThat(dataset(page).findValuesAsText("contentUrl"))
        .containsExactly(url + "ranking.csv", url + "report.json");
  }

  @Test
  void relatedScenariosAreLinkedByTitle() {
    Document page =
        RenderedSite.of(RenderedSite.oneJob().scenario("other", JOB + "related: [job]\n"))
            .page("scenarios/other/index.html");
    assertThat(page.select("#related a[href='../../scenarios/job/index.html']").text())
        .isEqualTo("A job");
  }

  private static JsonNode dataset(Document page) throws IOException {
    return new ObjectMapper()
        .readTree(page.selectFirst("script[type='application/ld+json']").data());
  }
}
