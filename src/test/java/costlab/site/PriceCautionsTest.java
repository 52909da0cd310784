package costlab.site;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.Rows;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;

/** What qualifies a price goes with it to the pages that many scenarios share. */
class PriceCautionsTest {
  private static Labs lab(String prices) {
    return Labs.catalog()
        .without("data/packages.csv")
        .prices(prices)
        .scenario("job", SmallLab.matrix(2));
  }

  @Test
  void aCautionOfEveryCellIsSaidOnce() {
    RenderedSite site =
        RenderedSite.of(lab("AWS,H100 SXM,1,on-demand,2,2026-11-12,out-of-stock\n"));

    assertThat(site.page("grids/job/index.html").select(".grid-notes").text())
        .isEqualTo("Every cell: out of stock.");
    assertThat(site.page("gpus/h100-sxm/index.html").select(".scenarios li").eachText())
        .hasSize(2)
        .allMatch(line -> line.contains("(out of stock)"));
  }

  @Test
  void aGpusPriceIsNoQuoteAndClaimsNoMachineOfOne() {
    RenderedSite site =
        RenderedSite.of(
            lab(
                """
                AWS,H100 SXM,1,on-demand,2,2026-11-12,quote
                Azure,H100 SXM,1,on-demand,3,2026-11-12,per-gpu-rate
                """));

    assertThat(site.page("gpus/h100-sxm/index.html").select(".lead").text())
        .contains("from $3.00", "in machines of unknown size");
    assertThat(site.page("gpus/index.html").select("#prices").text())
        .contains("lowest in machines of unknown size");
  }

  @Test
  void anImplausiblePastPriceIsNoChange() {
    Labs lab =
        lab("AWS,H100 SXM,1,on-demand,2,2026-11-12,\n")
            .with(
                "data/price-history/list.csv",
                """
                provider,gpu,gpu_count,pricing,usd_per_hour,observed_on,flags
                AWS,H100 SXM,1,on-demand,20,2026-08-01,implausible
                AWS,H100 SXM,1,on-demand,2.5,2026-09-01,
                """);

    assertThat(RenderedSite.of(lab).page("gpus/h100-sxm/index.html").select("#changes").text())
        .contains("20%")
        .doesNotContain("90%");
  }

  @Test
  void theDownloadOfGpusHasEveryColumnThatIsRead() {
    String read = Labs.shipped().text("data/gpus.csv").lines().findFirst().orElseThrow();
    String published = RenderedSite.of(RenderedSite.oneJob()).text("data/gpus.csv");

    assertThat(published.lines().findFirst().orElseThrow()).contains(read.split(","));
  }

  @Test
  void aSearchResultAndABadgeGiveTheCautionsOfAList() {
    RenderedSite site =
        RenderedSite.of(
            lab("AWS,H100 SXM,1,on-demand,2,2026-11-12,out-of-stock\n")
                .with("data/lab.yaml", "embeds: all\n"));

    assertThat(site.files().keySet())
        .filteredOn(path -> path.endsWith("badge.svg") || path.equals("assets/js/scenarios.js"))
        .hasSize(3)
        .allSatisfy(path -> assertThat(site.text(path)).contains("out of stock"));
  }

  @Test
  void aPlansBadgeGivesItsMonthsAndTiesAndItsAnswerSaysSpot() {
    RenderedSite site =
        RenderedSite.of(
            Labs.catalog()
                .with("data/lab.yaml", "embeds: all\n")
                .with("data/providers.csv", "name,tie\nOurs,own\n")
                .prices("Ours,H100 SXM,1,spot,2,2026-11-12,\n")
                .scenario(
                    "q",
                    "kind: plan\nmonths: 3\nitems: [{name: Box, gpu: H100 SXM, hours: 10, pricing: spot}]"));

    assertThat(site.page("scenarios/q/index.html").select("#answer").text())
        .contains("Note on Box: spot");
    assertThat(site.text("scenarios/q/embed/badge.svg")).contains("$60.00 over 3 months", "Ours (");
  }

  @Test
  void aGpuIsNotSaidToRentFromAnUnconfirmedPrice() {
    RenderedSite site =
        RenderedSite.of(
            lab(
                """
                AWS,H100 SXM,8,on-demand,32,2026-11-12,
                Azure,H100 SXM,8,on-demand,3,2026-11-12,
                """));

    assertThat(site.page("gpus/h100-sxm/index.html").select(".lead").text()).contains("from $4.00");
  }

  @Test
  void anEmbeddedPartAndTheTableOfModelsKeepTheAnswersDoubt() {
    RenderedSite site =
        RenderedSite.of(
            Labs.catalog()
                .prices("AWS,H100 SXM,8,on-demand,20,2026-11-12,out-of-stock\n")
                .with("data/lab.yaml", "embeds: all\n")
                .scenario("job", "{kind: training, parameters: 7B, method: lora, tokens: 1B}"));

    assertThat(site.text("scenarios/job/embed/tornado.svg"))
        .contains("Note on its answer: out of stock");
    assertThat(site.text("scenarios/job/embed/trade_off.md"))
        .contains("Note on its answer: out of stock", "with the fewest warnings");
    assertThat(site.page("models/index.html").text())
        .contains("A figure marked *")
        .containsPattern("[$][0-9.,]+[*]");
  }

  @Test
  void aMatrixOverAnAmountSaysThatItIsInDollars() {
    Labs lab =
        Labs.catalog()
            .scenario(
                "job", "{kind: plan, items: [{usd: 10}], matrix: {budget_usd: [3000, 5000]}}");

    assertThat(RenderedSite.of(lab).page("grids/job/index.html").text()).contains("Budget (USD)");
  }

  @Test
  void aPageShowsBesideItsFigureAllThatItsCardDoes() {
    RenderedSite site =
        RenderedSite.of(
            Labs.catalog()
                .prices("AWS,H100 SXM,1,reserved-3y,2,2026-11-12,\n")
                .scenario(
                    "job",
                    "{kind: serving, parameters: 8B, requests_per_second: 1, input_tokens: 99, output_tokens: 99,"
                        + " pricing: [reserved-3y], api_price: {input_usd_per_million: 1, output_usd_per_million: 1}}"));
    String cautions = "reserved for 36 months; another way costs less";

    assertThat(site.page("scenarios/job/index.html").select(".answer-cautions").text())
        .isEqualTo("Note: " + cautions + ".");
    assertThat(site.page("scenarios/index.html").text()).contains(cautions);
  }

  @Test
  void aBadgeWithManyCautionsPutsThemUnderItsFigure() {
    RenderedSite site =
        RenderedSite.of(
            Labs.catalog()
                .with("data/lab.yaml", "embeds: all\n")
                .prices(
                    "Box,H100 SXM,1,spot,2,2026-11-12,out-of-stock;gpu-only;marketplace-low;from-price\n")
                .scenario(
                    "q",
                    """
                    kind: plan
                    title: A quarter of experiments on one rented machine
                    months: 3
                    items: [{name: Box, gpu: H100 SXM, hours: 10, pricing: spot}]
                    """));
    Document badge = Jsoup.parse(site.text("scenarios/q/embed/badge.svg"), Parser.xmlParser());

    assertThat(Integer.parseInt(badge.select("svg").attr("width"))).isLessThan(600);
    assertThat(badge.select("text[y=14]").eachText()).hasSize(2);
    assertThat(badge.select("text:not([y=14])").text())
        .startsWith("an estimate")
        .contains("spot", "out of stock", "CPU and RAM cost extra", "lowest marketplace offer");
  }

  @Test
  void aConvertedPriceKeepsItsCurrencyInTheDownloadAndItsMachineInTheAnswer() {
    Labs lab =
        lab("")
            .with("data/exchange-rates.csv", "currency,per_eur,observed_on\nUSD,1.25,2026-10-30\n")
            .with(
                "data/prices/euros.csv",
                """
                provider,gpu,gpu_count,pricing,price_per_hour,currency,observed_on
                AWS,H100 SXM,8,on-demand,16,EUR,2026-11-12
                """);

    assertThat(RenderedSite.of(lab).text("data/prices.csv"))
        .contains(
            "on-demand,20,2.5,",
            "listed_currency,listed_per_hour,converted_on",
            ",EUR,16,2026-10-30");
    assertThat(Rows.answer(lab.estimate("{kind: training, parameters: 8B, tokens: 1B}")))
        .contains("16 EUR an hour for 8 GPUs");
  }

  @Test
  void partsAndImagesSayThatAPriceIsSpotOrNegotiated() {
    RenderedSite site =
        RenderedSite.of(
            Labs.catalog()
                .prices(
                    "AWS,H100 SXM,8,spot,8,2026-11-12,\nAWS,MI300X,8,on-demand,40,2026-11-12,\n")
                .with("data/lab.yaml", "embeds: all\n")
                .scenario(
                    "job",
                    "{kind: training, title: 'Mine?', parameters: 7B, method: lora, tokens: 1B, pricing: [spot, on-demand], discount: {AWS: 10%}}"));

    assertThat(site.text("scenarios/job/embed/sensitivity_tokens.md"))
        .contains("Note on its answer: spot; at a negotiated discount");
    assertThat(site.text("scenarios/job/embed/by_gpu.md"))
        .containsPattern("H100 SXM .*spot.*10% off")
        .containsPattern("MI300X .*10% off")
        .doesNotContainPattern("MI300X .*spot");
    assertThat(site.text("scenarios/job/embed/cost_by_gpu.svg"))
        .contains("H100 SXM (spot)", "Scenario: Mine? Note on its answer: spot; at a negotiated");
  }

  @Test
  void theHomePagesGridNamesATieBehindItsFigures() {
    Labs lab = lab("AWS,H100 SXM,1,on-demand,2,2026-11-12,\n");
    String grid = "section:has(.multiples)";

    assertThat(
            RenderedSite.of(lab.with("data/providers.csv", "name,tie\nAWS,none\n"))
                .page("index.html")
                .select(grid)
                .text())
        .isNotEmpty()
        .doesNotContain("AWS");
    assertThat(
            RenderedSite.of(lab.with("data/providers.csv", "name,tie\nAWS,sponsor\n"))
                .page("index.html")
                .select(grid)
                .text())
        .contains("Ties to the publisher", "AWS");
  }

  @Test
  void aGuideGivesTheCautionsOfWhatItQuotes() {
    RenderedSite site =
        RenderedSite.of(
            Labs.catalog()
                .prices(
                    "AWS,H100 SXM,8,spot,8,2026-11-12,\nAzure,H100 SXM,8,spot,4,2026-11-12,out-of-stock\n")
                .scenario(
                    "job",
                    "{kind: training, title: Mine, parameters: 7B, method: lora, tokens: 1B, pricing: [spot]}")
                .with(
                    "content/a.md",
                    "# A\n\nOne {{ job ranking[AWS].cost_usd }}, two {{ job ranking[Azure].cost_usd }}."));

    assertThat(site.page("a.html").select("p:contains(One)").text())
        .matches("One [$][0-9.]+, two [$][0-9.]+ [(]out of stock[)][.]");
    assertThat(site.page("a.html").select(".quoted li").text()).isEqualTo("Mine (spot)");
  }

  /** A million tokens of a 70B model take $0.039 of arithmetic alone, at $1 for a PFLOPS-hour. */
  @Test
  void aTypedApiPriceThatLooksLikeASlipIsMarkedWhereverItIsQuoted() {
    String prices =
        "provider,model,usd_per_million_input,usd_per_million_output,observed_on,flags\nGroq,Llama-3.1-70B,0.01,0.02,2026-11-12,";
    String chat =
        "{kind: serving, model: Llama-3.1-70B, requests_per_second: 1, input_tokens: 800, output_tokens: 200}";
    Labs lab =
        Labs.catalog().prices("AWS,H100 SXM,8,on-demand,20,2026-11-12,\n").scenario("chat", chat);

    RenderedSite site = RenderedSite.of(lab.with("data/api-prices.csv", prices + "\n"));
    assertThat(site.page("scenarios/chat/index.html").select("#answer").text())
        .contains("That price may be a slip", "its price by the token is unconfirmed");
    assertThat(site.page("models/llama-3-1-70b/index.html").select("#api").text())
        .contains("in doubt")
        .doesNotContain("Compare");
    assertThat(site.page("models/llama-3-1-70b/index.html").select(".lead").text())
        .contains("(unconfirmed price)", "all in doubt");
    assertThat(
            RenderedSite.of(lab.with("data/api-prices.csv", prices + "confirmed\n"))
                .page("scenarios/chat/index.html")
                .text())
        .contains("Groq")
        .doesNotContain("slip");
  }
}
