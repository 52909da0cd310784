package costlab.site.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.report.Report;
import costlab.site.RenderedSite;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelPagesTest {
  private static final String MODELS = "name,total_params\nSmall 7B,7e9\nVast,9e13\n";

  private static Labs lab() {
    return RenderedSite.oneJob().with("data/models.csv", MODELS);
  }

  @Test
  void aCardGivesWhatAScenarioWithThoseInputsWould() {
    Report report =
        lab().estimate("kind: training\nmodel: Small 7B\nmethod: qlora\ntokens: 100M\n");
    Element card =
        RenderedSite.of(lab()).page("models/small-7b/index.html").select(".jobs li").get(1);

    assertThat(card.select("b").text()).isEqualTo(report.answer().figure().rounded().bare());
    assertThat(card.text())
        .contains(
            report.results().get("provider").plain(), report.results().get("observed_on").plain());
    assertThat(card.select("a.button").attr("href"))
        .isEqualTo("../../calculators/training/index.html?model=Small+7B&method=qlora");
  }

  @Test
  void aModelThatNothingHoldsIsUnknownAndNeverFree() {
    Document page = RenderedSite.of(lab()).page("models/vast/index.html");

    assertThat(page.select(".jobs b").eachText()).hasSize(4).containsOnly("unknown");
    assertThat(page.select("#fits")).isEmpty();
  }

  @Test
  void figuresAreInTheLabsCurrency() {
    Labs lab =
        lab()
            .with("data/lab.yaml", "title: A\ncurrency: EUR\n")
            .with("data/exchange-rates.csv", "currency,per_eur,observed_on\nUSD,1.25,2026-11-12\n");

    assertThat(
            RenderedSite.of(lab).page("models/small-7b/index.html").select(".lead, .jobs").text())
        .contains("€")
        .doesNotContain("$");
  }

  @Test
  void aLabsOwnPagesAboutModelsKeepTheirAddresses() {
    RenderedSite site = RenderedSite.of(lab().with("content/models/ours.md", "# Ours"));

    assertThat(site.page("models/index.html").select(".tiles a").eachText())
        .containsExactly("Ours");
    assertThat(site.page("index.html").select(".masthead a:contains(Models)").attr("href"))
        .isEqualTo("model-costs/index.html");
    assertThat(site.files()).containsKey("model-costs/small-7b/index.html");
  }

  @Test
  void aLabWithNoModelsOffersNone() {
    RenderedSite site =
        RenderedSite.of(RenderedSite.oneJob().with("data/models.csv", "name,total_params\n"));

    assertThat(site.page("index.html").select("#own-job, a[href*=models]")).isEmpty();
  }

  @Test
  void theLeadSetsRentingBesideTheHostThatIsCheapestForTheSameTokens() {
    Labs lab =
        lab()
            .with(
                "data/api-prices.csv",
                """
                provider,model,usd_per_million_input,usd_per_million_output,observed_on
                AWS,Small 7B,0.5,0.5,2026-11-12
                Azure,Small 7B,0.1,0.6,2026-11-12
                """);

    // 2,628,000 requests at 800 × $0.10 + 200 × $0.60 for each million.
    assertThat(RenderedSite.of(lab).page("models/small-7b/index.html").select(".lead").text())
        .contains(
            "The same tokens cost $526 by API at Azure", "as priced on 12 Nov 2026. A million");
    assertThat(RenderedSite.of(lab).page("models/index.html").text())
        .contains("The oldest API price is of 12 Nov 2026");
  }

  @ParameterizedTest
  @CsvSource({"out-of-stock, (out of stock)", "quote, (quote)"})
  void aFigureThatReadersMayNotGetIsMarkedInTheLeadAndTheIndex(String flag, String words) {
    RenderedSite site =
        RenderedSite.of(lab().prices("RunPod,H100 SXM,1,on-demand,3,2026-11-12," + flag + "\n"));

    assertThat(site.page("models/small-7b/index.html").select(".lead").text())
        .contains(words + ". Serving", "a month " + words);
    assertThat(site.page("models/index.html").select("tbody").text()).contains("*");
  }

  @Test
  void aCountOfGpusThatFitsAServiceCarriesItsWholeLoad() {
    Labs lab =
        Labs.catalog()
            .prices("AWS,L40S,8,on-demand,16,2026-11-12,\n")
            .with("data/models.csv", "name,total_params\nMid 32B,32e9\n")
            .scenario("job", "{kind: training, parameters: 7B, method: lora, tokens: 1B}");
    String service =
        "{kind: serving, model: Mid 32B, requests_per_second: 1, input_tokens: 800, output_tokens: 200, gpus_per_replica: %s}";
    String count =
        RenderedSite.of(lab)
            .page("models/mid-32b/index.html")
            .select("#fits a[href*=serving]")
            .text();

    assertThat(lab.estimate(service.formatted(2)).number("replicas")).isGreaterThan(1);
    assertThat(lab.estimate(service.formatted(count)).number("replicas")).isEqualTo(1);
  }
}
