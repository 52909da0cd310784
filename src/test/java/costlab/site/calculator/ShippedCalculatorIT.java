package costlab.site.calculator;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.microsoft.playwright.Page;
import costlab.Labs;
import costlab.Run;
import costlab.browser.Browser;
import costlab.page.PagePaths;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The calculator on the project's own pages, in every kind. */
class ShippedCalculatorIT {
  @RegisterExtension static final Browser BROWSER = new Browser();

  @TempDir static Path site;

  @BeforeAll
  static void build() {
    assertThat(Run.of("build", "--source", Labs.SHIPPED, "--output", site).exit()).isZero();
  }

  @Test
  void theEngineAndItsDataAreUnder550KilobytesGzipped() throws IOException {
    JsonNode page =
        new ObjectMapper()
            .readTree(
                Jsoup.parse(site.resolve("scenarios/fleet-large-hybrid/index.html"))
                    .select("#calculator-data")
                    .html());
    List<JsonNode> paths = new ArrayList<>(List.of(page.get("engine"), page.get("lab")));
    page.get("files").forEach(paths::add);

    assertThat(
            paths.stream()
                .mapToInt(path -> CalculatorTest.gzipped(site.resolve(path.asText())))
                .sum())
        .isBetween(100_000, 550_000);
  }

  @Test
  void theDiscountInViewIsThatOfTheAnswersProvider() {
    CalculatorPage calculator = open("lora-34b", "?providers=Lambda");

    assertThat(calculator.first())
        .filteredOn(key -> key.startsWith("discount"))
        .containsExactly("discount.Lambda");
  }

  @Test
  void aDiscountThatIsClickedAsTheWinnerChangesKeepsTheFocus() {
    CalculatorPage calculator = open("lora-34b", "?epochs=2");
    String discount =
        calculator.first().stream()
            .filter(key -> key.startsWith("discount"))
            .findFirst()
            .orElseThrow();

    calculator.field("tokens").locator("input").fill("2M");
    calculator.field(discount).locator("input").click();

    assertThat(calculator.settled().page().innerText(".answer"))
        .doesNotContain("at " + discount.replace("discount.", "") + ": ");
    assertThat(
            calculator
                .field(discount)
                .locator("input")
                .evaluate("box => box === document.activeElement"))
        .isEqualTo(true);
  }

  @Test
  void aChangedDiscountThatNoLongerLeadsStaysInSight() {
    CalculatorPage calculator = open("lora-34b", "?discount.Hyperstack=5%25&providers=Lambda");

    calculator.page().waitForSelector("details[open] [data-key='discount.Hyperstack']");
    assertThat(calculator.first()).doesNotContain("discount.Hyperstack");
  }

  @Test
  void aPublishedSizeDoesNotComeBackForTheReadersModel() {
    Page page = BROWSER.open(site.toUri() + "calculators/serving/index.html?model=DeepSeek-V3");
    CalculatorPage calculator = new CalculatorPage(page).settled();

    calculator.enter("active_parameters", "3B");

    assertThat(calculator.field("parameters").locator("input").inputValue()).isEmpty();
    assertThat(page.title()).doesNotContain("8B");
  }

  @Test
  void aBenchmarkKeepsItsSubjectAndItsCaution() {
    CalculatorPage calculator = open("bench-70b-lora", "?providers=AWS");

    assertThat(calculator.page().innerText(".lead"))
        .contains("70B LoRA", "providers: AWS", "needs several");
    assertThat(String.join(" ", calculator.first()))
        .matches(
            "(results.1\\S+ ){3}(results.2\\S+ ){3}.*|(results.2\\S+ ){3}(results.1\\S+ ){3}.*");
  }

  @Test
  void thePageAndTheCopiedFileNameTheReadersJob() {
    CalculatorPage calculator = open("lora-34b", "");
    Page page = calculator.page();

    calculator.choose("model", "Qwen3-8B");
    calculator.choose("method", "full");
    calculator.enter("tokens", "300M");

    String job = "Qwen3-8B full fine-tune on 300 million tokens";
    assertThat(
            List.of(
                page.innerText(".lead"),
                page.title(),
                calculator.copied("Copy as a scenario file")))
        .allSatisfy(text -> assertThat(text).contains(job).doesNotContain("34B"));
    assertThat(page.getAttribute("meta[name=description]", "content"))
        .contains(calculator.figure());
  }

  @Test
  void aNeighbourOpensWithTheReadersOtherInputs() {
    Page page = open("fine-tune-7b-lora-1b", "?model=Qwen3-8B&epochs=3").page();

    assertThat(page.getAttribute(".neighbours a:text-is('full')", "href"))
        .endsWith("fine-tune-7b-full-1b/index.html?model=Qwen3-8B&epochs=3");
    assertThat(page.getAttribute(".neighbours a:text-is('70B')", "href"))
        .endsWith("fine-tune-70b-lora-1b/index.html?epochs=3");
  }

  /** Every sentence of the answer and every table's title, and any warning or error. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          lora-34b           | tokens=2B                               | The best spot offer
          lora-34b           | parameters=70B&method=full&gpu_count=1  | fits with lora
          serve-70b          | requests_per_second=50                  | replicas
          bench-bert-glue    | results.1.minutes_per_run=9             | per run
          buy-or-rent-h100   | utilization=95%25                       | pays back in
          buy-or-rent-h100   | resale_usd=900000                       | resale_usd
          plan-balanced      | items.3.hours=100                       | The plan leaves out
          plan-balanced      | items.3.hours=2000                      | items.3.hours
          fleet-small        | usd_per_gpu_hour.spot=0.5               | the spot price is not used
          fleet-medium       | levers.scale_down.idle_below=30%25      | below 30% utilisation
          trial-tickets      | variants.1.accepted_results=40          | 40 accepted results
          """)
  void afterAnEditThePageSaysWhatEstimateSays(String id, String query, String words)
      throws IOException {
    List<Object> command =
        new ArrayList<>(List.of("estimate", id, "--source", Labs.SHIPPED, "--format", "json"));
    Stream.of(query.split("&", -1))
        .forEach(
            change ->
                command.addAll(
                    List.of("--set", URLDecoder.decode(change, StandardCharsets.UTF_8))));
    Run run = Run.of(command.toArray());
    Page page = open(id, "?" + query).page();

    assertThat(page.textContent("#answer") + page.textContent(".sections")).contains(words);
    assertThat(page.locator(".answer-problems li").allTextContents())
        .hasSize((int) run.err().lines().count())
        .allSatisfy(message -> assertThat(run.err()).contains(message.replace("Warning: ", "")));
    if (run.exit() == 0) {
      JsonNode report = new ObjectMapper().readTree(run.out());
      assertThat(page.textContent(".answer-sentence"))
          .isEqualTo(report.at("/answer/sentence").asText());
      // A page leads with the caveats that could change the decision, and with the chain's steps.
      assertThat(page.locator(".answer-caveats li").allTextContents())
          .containsExactlyInAnyOrderElementsOf(
              report.at("/answer/caveats").valueStream().map(JsonNode::asText).toList());
      assertThat(page.locator(".exhibit").all())
          .extracting(each -> each.getAttribute("id"))
          .containsAll(() -> report.get("tables").fieldNames());
      assertThat(page.locator(".steps .result").allTextContents())
          .map(String::strip)
          .containsExactlyInAnyOrderElementsOf(report.get("steps").findValuesAsText("result"));
    } else {
      assertThat(page.locator(".answer-figure, .exhibit").count()).isZero();
    }
  }

  @Test
  void whatAServerCostsIsNotAskedToStandForOtherGpus() {
    CalculatorPage calculator = open("buy-or-rent-h100", "?gpu_count=16&gpu=B200");

    assertThat(calculator.field("gpu_count").or(calculator.field("gpu")).count()).isZero();
    assertThat(calculator.page().innerText("h1")).contains("8 × H100");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          fleet-small   | usd_per_gpu_hour.on-demand;usd_per_gpu_hour.reserved-1y;profile.1.gpus;discount.Civo
          fleet-medium  | usd_per_gpu_hour.reserved-1y;usd_per_gpu_hour.on-demand;spot.share;discount.DigitalOcean
          plan-balanced | items.1.hours;items.1.usd_per_gpu_hour;items.1.gpu_count;discount.RunPod
          buy-or-rent-h100-financed | utilization;discount.Massed Compute
          """)
  void theInputsThatMoveTheCostComeFirst(String id, String keys) {
    assertThat(open(id, "").first()).contains(keys.split(";", -1));
  }

  private static CalculatorPage open(String id, String query) {
    return new CalculatorPage(BROWSER.open(site.toUri() + PagePaths.scenario(id) + query))
        .settled();
  }
}
