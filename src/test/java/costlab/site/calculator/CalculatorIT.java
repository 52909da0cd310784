package costlab.site.calculator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.ColorScheme;
import costlab.Labs;
import costlab.Run;
import costlab.browser.Browser;
import costlab.browser.Host;
import costlab.site.RenderedSite;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The calculator as a reader uses it. The job is pro rata, so its cost is proportional to its
 * tokens: 4 × 34e9 × 1e9 FLOPs at 35% of an L40S's 362.05 TFLOPS are 298 GPU-hours, at $1 each.
 */
class CalculatorIT {
  @RegisterExtension static final Browser BROWSER = new Browser();

  private static final String JOB = "scenarios/job/index.html";

  @TempDir static Path lab;

  @BeforeAll
  static void build() {
    Labs.catalog()
        .prices(
            """
            RunPod,L40S,1,on-demand,1,2026-11-12,
            Example Cloud,L40S,1,on-demand,2,2026-11-12,
            Vultr,L40S,1,on-demand,3,2026-11-12,
            Civo,H100 SXM,1,on-demand,30,2026-11-12,
            """)
        .scenario(
            "job",
            RenderedSite.JOB + "title: 'A job: #1'\nranking_rows: 2\ndiscount: {vultr: 10%}\n")
        .scenario(
            "plan",
            "{kind: plan, items: [{gb: 100, provider: RunPod, covers: storage}, {usd: 5, note: Assumed flat},"
                + " {usd: 7, note: As invoiced}]}")
        .scenario(
            "bench",
            "{kind: benchmark, measure: score, source: A report, results: [{gpu: L40S, score: 50}]}")
        .scenario(
            "api",
            "{kind: serving, parameters: 8B, requests_per_second: 1, input_tokens: 100, output_tokens: 100,"
                + " api_price: {input_usd_per_million: 1, output_usd_per_million: 2}}")
        .scenario("private", RenderedSite.JOB + "calculator: false\n")
        .scenario("untied", RenderedSite.JOB + "gpus: [H100 SXM]\n")
        .scenario("too-big", "{kind: training, parameters: 70B, tokens: 1B, gpu_count: 1}")
        .writeTo(lab);
    Run run = Run.of("build", "--source", lab);
    assertThat(run.exit()).as(run.err()).isZero();
  }

  @Test
  void typingRedrawsThePageAndTheAddressUnderAStrictPolicyAtASubPath() throws IOException {
    try (Host host = new Host(lab.resolve("site"))) {
      CalculatorPage calculator =
          new CalculatorPage(BROWSER.open(host.url(JOB + "?theme=x#steps")));

      calculator.type("tokens", "2 billion");
      calculator.page().waitForCondition(() -> calculator.figure().equals("$596"));

      assertThat(calculator.status())
          .isEqualTo("Estimated cost: $596 for your inputs; $298 as published.");
      assertThat(calculator.page().url()).endsWith("?theme=x&tokens=2+billion#steps");
      assertThat(new CalculatorPage(BROWSER.open(calculator.page().url())).settled().figure())
          .isEqualTo("$596");
    }
  }

  @Test
  void anAddressMayMisspellAProviderAndIsToldOfAKeyThatIsNoInput() {
    CalculatorPage calculator = open(JOB + "?discount.run-pod=50%25&token=5B&utm_source=mail");

    assertThat(calculator.figure()).isEqualTo("$149");
    assertThat(calculator.page().innerText("#calculator")).contains("no such input: token.");
    assertThat(open(JOB).page().innerText("#calculator")).doesNotContain("no such input");
  }

  @Test
  void aChangedItemLosesItsNoteAndStorageCanBeGivenAPrice() {
    CalculatorPage calculator =
        open("scenarios/plan/index.html?items.1.usd_per_gb=0.5&items.2.usd=50");

    assertThat(calculator.figure()).isEqualTo("$107");
    assertThat(report(calculator.page())).contains("As invoiced").doesNotContain("Assumed flat");
  }

  /** A month is 100 × $0.50 + $5 + $7, and the published plan has no price for storage. */
  @Test
  void aTotalForOtherMonthsIsNotSetBesideThePublishedOneInSilence() {
    assertThat(open("scenarios/plan/index.html?months=3&items.1.usd_per_gb=0.5").status())
        .startsWith("Cost for 3 months: $186 for your inputs; Cost for a month: unknown");
  }

  @Test
  void aReadersFigureIsNotCreditedToTheAuthorsSource() {
    CalculatorPage calculator = open("scenarios/bench/index.html?results.1.score=300");

    assertThat(report(calculator.page())).contains("no longer the work of whoever is credited");
    assertThat(calculator.field("measure").count()).isZero();
  }

  @Test
  void clearingEveryPriceOfAnApiRemovesIt() {
    String one = "scenarios/api/index.html?api_price.input_usd_per_million=";

    assertThat(open(one).status()).startsWith("No figure");
    assertThat(open(one + "&api_price.output_usd_per_million=").status())
        .contains("for your inputs");
  }

  @Test
  void aBadValueLeavesNoEmptyHeading() {
    assertThat(open(JOB).page().locator("section.group").count()).isPositive();
    assertThat(open(JOB + "?tokens=x").page().locator("section.group").count()).isZero();
  }

  @Test
  void thePricesAgeIsByTheReadersClockAlsoAfterAnEdit() {
    Page page = open(JOB).page();
    page.clock().setFixedTime("2026-11-22T12:00:00");
    page.reload();
    assertThat(page.innerText(".price-age")).isEqualTo("This price is 10 days old today.");

    page.clock().setFixedTime("2027-11-12T12:00:00");
    new CalculatorPage(page).enter("tokens", "2B");
    assertThat(page.innerText(".price-age")).contains("365 days old", "Check it before");
  }

  @Test
  void anEditLeavesNoPublishedFigureAndAResetBringsThemAllBack() {
    CalculatorPage calculator = open(JOB);
    Page page = calculator.page();
    String published = report(page);
    List<String> sections =
        page.locator(".sections > *:visible").all().stream()
            .map(each -> each.getAttribute("id"))
            .toList();

    calculator.enter("tokens", "7B");

    assertThat(report(page)).contains("$2,090").doesNotContain("$298", "A job: #1");
    assertThat(page.locator(".sections > *:visible").all())
        .extracting(each -> each.getAttribute("id"))
        .isEqualTo(sections);

    calculator.click("Reset");

    assertThat(report(page)).isEqualTo(published);
    assertThat(page.title()).startsWith("A job: #1");
    assertThat(page.url()).endsWith("index.html");
  }

  @Test
  void theEngineIsFetchedOnlyOnceTheFormIsTouchedAndThePageSaysSo() throws IOException {
    try (Host host = new Host(lab.resolve("site"))) {
      CalculatorPage calculator = new CalculatorPage(BROWSER.open(host.url(JOB)));
      Page page = calculator.page();
      assertThat(
              page.evaluate(
                      "performance.getEntriesByType('resource').map((each) => each.name).join()")
                  .toString())
          .contains("calculator.js")
          .doesNotContain("engine");
      List<Route> held = new ArrayList<>();
      page.route("**/engine-*.js", held::add);

      calculator.field("tokens").locator("input").focus();
      page.waitForCondition(() -> !held.isEmpty());

      assertThat(calculator.status()).isEqualTo("Loading the calculator…");
      held.get(0).resume();
      page.waitForCondition(() -> calculator.status().isEmpty());
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anEngineThatFailsToLoadIsSaidAndCanBeTriedAgain(boolean isCutShort) throws IOException {
    try (Host host = new Host(lab.resolve("site"))) {
      Page page = BROWSER.open(host.url("index.html"));
      // The route stays, since removing one while the page loads can strand its other requests.
      AtomicBoolean hasFailed = new AtomicBoolean();
      page.route(
          "**/engine-*.js",
          route -> {
            if (hasFailed.getAndSet(true)) {
              route.resume();
            } else if (isCutShort) {
              route.fulfill(
                  new Route.FulfillOptions().setContentType("text/javascript").setBody(""));
            } else {
              route.abort();
            }
          });
      page.navigate(host.url(JOB + "?tokens=2B"));
      CalculatorPage calculator = new CalculatorPage(page);
      page.waitForCondition(() -> calculator.status().contains("could not be loaded"));
      assertThat(page.getAttribute("body", "class")).contains("not-updated");

      calculator.click("Try again");

      assertThat(calculator.settled().figure()).isEqualTo("$596");
      BROWSER.forgive("ERR_FAILED");
    }
  }

  /** On the way, "1" is one token and "4096 t" is 4,096 trillion. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"tokens | 1,5B | ambiguous separators", "seq_len | 4096 tokens | is not a number"})
  void aHalfTypedValueMakesNoFigure(String key, String text, String message) {
    CalculatorPage calculator = open(JOB + "?epochs=2");
    Page page = calculator.page();
    page.evaluate(
        """
        () => {
          const answer = document.querySelector("#answer");
          globalThis.figures = [];
          new MutationObserver(() => figures.push(...[...answer.querySelectorAll("strong")].map((each) => each.textContent)))
            .observe(answer, { childList: true });
        }\
        """);
    String start = key.equals("tokens") ? "1" : "4096 t";

    calculator.type(key, start);
    page.waitForCondition(() -> calculator.status().startsWith("Press Enter"));
    page.keyboard().type(text.substring(start.length()), new Keyboard.TypeOptions().setDelay(30));
    page.waitForCondition(() -> calculator.problem(key).contains(message));

    assertThat(page.evaluate("figures.join()")).isEqualTo("");
    assertThat(report(page)).doesNotContain("$");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tokens=lots     | tokens     | is not a number
          tokens=         | tokens     | tokens (or examples) is missing
          tokens=-1       | tokens     | must be above 0
          tokens=1e30     | tokens     | more than the limit
          mfu=35          | mfu        | did you mean 35%?
          gpu_count=2.5   | gpu_count  | a whole number
          epochs=50%25    | epochs     | is a percentage
          method=%3Cb%3Ex | method     | "<b>x" is not known
          gpus=H9000      | gpus       | unknown GPU "H9000"
          """)
  void aBadValueGetsTheMessageOfEstimateBesideItsField(String query, String key, String message) {
    CalculatorPage calculator = open(JOB + "?" + query);
    Run run =
        Run.of(
            "estimate",
            "job",
            "--source",
            lab,
            "--set",
            URLDecoder.decode(query, StandardCharsets.UTF_8));

    assertThat(calculator.problem(key)).contains(message);
    assertThat(run.err()).contains(calculator.problem(key));
    assertThat(calculator.field(key).locator("[aria-invalid=true]").isVisible()).isTrue();
    assertThat(calculator.page().innerText("#answer")).contains(message).doesNotContain("$");
  }

  @Test
  void choosingAModelReplacesTheStatedSizeAndBack() {
    CalculatorPage calculator = open(JOB);

    calculator.choose("model", "Llama-3.1-70B");

    assertThat(calculator.field("parameters").locator("input").inputValue()).isEmpty();
    assertThat(calculator.copied("Copy as a scenario file"))
        .contains("model: Llama-3.1-70B\n")
        .doesNotContain("parameters");

    calculator.enter("parameters", "17B");

    assertThat(calculator.figure()).isEqualTo("$149");
    assertThat(calculator.page().url()).endsWith("?parameters=17B");
  }

  @Test
  void theCopiedFileAndTheDownloadsAreThoseOfEstimate(@TempDir Path elsewhere) throws IOException {
    CalculatorPage calculator = open(JOB + "?discount.Vultr=90%25");
    Path file =
        Files.writeString(
            elsewhere.resolve("job.yaml"), calculator.copied("Copy as a scenario file"));

    assertThat(calculator.figure()).as("298.13 GPU-hours at a tenth of $3").isEqualTo("$89.40");
    assertThat(calculator.downloaded("Download JSON"))
        .isEqualTo(Run.of("estimate", file, "--source", lab, "--format", "json").out());
    assertThat(calculator.downloaded("All rows as CSV"))
        .isEqualTo(calculator.downloaded("Download CSV"))
        .isEqualTo(
            Run.of(
                    "estimate",
                    "job",
                    "--source",
                    lab,
                    "--set",
                    "discount.Vultr=90%",
                    "--format",
                    "csv")
                .out());
  }

  @Test
  void aReaderChoosesProvidersAndPricingAndAddsAPrice() {
    CalculatorPage calculator = open(JOB);

    calculator.tick("providers", "Vultr");
    assertThat(calculator.figure()).as("$3 less a tenth").isEqualTo("$805");
    calculator.tick("providers", "Example Cloud");
    assertThat(calculator.figure()).isEqualTo("$596");
    calculator.tick("pricing", "spot");
    assertThat(URLDecoder.decode(calculator.page().url(), StandardCharsets.UTF_8))
        .endsWith("?providers=[Example Cloud, Vultr]&pricing=[on-demand, spot]");

    calculator.choose("own_price.gpu", "L40S");
    calculator.enter("own_price.usd_per_gpu_hour", "$0.50");

    assertThat(calculator.figure()).isEqualTo("$149");
    assertThat(calculator.page().innerText("#ranking tbody tr[aria-current]"))
        .contains("your own provider", "this scenario");
  }

  @Test
  void backBringsThePageAndTheFormToTheAddress() {
    CalculatorPage calculator = open(JOB);
    calculator.enter("tokens", "2B");
    calculator.page().click(".contents a[href='#ranking']");
    calculator.enter("tokens", "3B");

    calculator.page().goBack();
    calculator.page().waitForCondition(() -> calculator.figure().equals("$596"));

    assertThat(calculator.page().url()).endsWith("?tokens=2B");
    assertThat(calculator.field("tokens").locator("input").inputValue()).isEqualTo("2B");
  }

  @Test
  void aProviderThatComesIntoTheRankingBringsItsTie() {
    CalculatorPage calculator = open("scenarios/untied/index.html");
    Page page = calculator.page();
    assertThat(page.innerText("#disclosure")).contains("no commercial tie");

    calculator.tick("gpus", "L40S");

    assertThat(page.innerText("#ranking tbody"))
        .containsPattern("Example Cloud\\s+run by the publisher");
    assertThat(page.innerText("#ranking .intro")).contains("Example Cloud (run by the publisher)");
    assertThat(page.innerText("#disclosure"))
        .contains("Example Cloud (run by the publisher): Run by the publisher of this site.")
        .doesNotContain("no commercial tie");
  }

  @Test
  void partsThatThePublishedReportLacksComeInWithTheirLinks() {
    CalculatorPage calculator = open("scenarios/too-big/index.html");
    Page page = calculator.page();
    assertThat(calculator.figure()).isEqualTo("unknown");
    assertThat(page.locator("#tornado").count()).isZero();

    calculator.choose("method", "qlora");

    assertThat(page.locator("#tornado svg").count()).isPositive();
    assertThat(page.innerText(".contents a[href='#tornado']"))
        .isEqualTo("The inputs that matter most");
  }

  @Test
  void theRestOfALongRankingIsOneClickAwayAndCanBeSorted() {
    CalculatorPage calculator = open(JOB);
    Page page = calculator.page();
    assertThat(page.locator("#ranking tbody tr").count()).isEqualTo(2);

    calculator.click("Show all rows");
    page.waitForCondition(() -> page.locator("#ranking tbody tr").count() == 4);
    page.click("#ranking th button:text-is('Provider')");

    assertThat(page.innerText("#ranking tbody tr")).contains("Civo");
    assertThat(page.innerText("h1")).isEqualTo("A job: #1");
  }

  @Test
  void theKeyboardReachesEachFieldInTurnAndKeepsItsPlace() {
    CalculatorPage calculator = open(JOB);
    Page page = calculator.page();
    page.locator("[name=method]").focus();

    page.keyboard().press("Tab");
    String key = page.locator(":focus").getAttribute("name");
    assertThat(key).isEqualTo(calculator.first().get(calculator.first().indexOf("method") + 1));
    page.locator("[name=tokens]").evaluate("box => box.scrollIntoView({ block: 'center' })");
    double top = page.locator("[name=tokens]").boundingBox().y;
    calculator.enter("tokens", "3B");

    assertThat(page.locator(":focus").boundingBox().y).isCloseTo(top, within(2.0));
    assertThat(calculator.figure()).isEqualTo("$894");
  }

  @ParameterizedTest
  @EnumSource(names = {"LIGHT", "DARK"})
  void aChangedFormIsAccessibleAndFitsAPhoneWithAndWithoutAMistake(ColorScheme scheme)
      throws IOException {
    // Served, since axe fetches the style sheet.
    try (Host host = new Host(lab.resolve("site"))) {
      Page page =
          BROWSER.open(
              host.url(JOB + "?epochs=2&method=full&gpu_count=16"),
              options -> options.setColorScheme(scheme).setViewportSize(375, 700));
      CalculatorPage calculator = new CalculatorPage(page).settled();

      for (String tokens : List.of("2B", "many")) {
        calculator.enter("tokens", tokens);
        calculator.field("gpus").locator("button").click();

        assertThat(Browser.violations(page)).isEmpty();
        assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(375);
      }
    }
  }

  @Test
  void anAuthorCanTurnItOff() {
    Page page = BROWSER.open(address("scenarios/private/index.html?tokens=2B"));

    assertThat(page.locator("#calculator, #calculator-data").count()).isZero();
    assertThat(new CalculatorPage(page).figure()).isEqualTo("$298");
  }

  @Test
  void withNoJavaScriptThereIsNoFormAndThePublishedAnswerSaysSo() {
    Page page =
        BROWSER.open(address(JOB + "?tokens=2B"), options -> options.setJavaScriptEnabled(false));

    assertThat(new CalculatorPage(page).figure()).isEqualTo("$298");
    assertThat(page.locator("main input:visible, main button:visible").count()).isZero();
    assertThat(page.innerText("main")).contains("These figures are for the published inputs.");
  }

  /** All that the page says but the form. */
  private static String report(Page page) {
    return page.innerText("main").replace(page.innerText("#calculator"), "");
  }

  private static CalculatorPage open(String path) {
    return new CalculatorPage(BROWSER.open(address(path))).settled();
  }

  private static String address(String path) {
    return lab.resolve("site").toUri() + path;
  }
}
