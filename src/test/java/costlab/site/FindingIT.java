package costlab.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.SelectOption;
import costlab.Labs;
import costlab.Run;
import costlab.browser.Browser;
import costlab.browser.Host;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * How a reader finds their job, in Chromium and from disk: the shipped lab, with a tied provider,
 * more scenarios than one page lists, and a folder of notes.
 */
class FindingIT {
  @RegisterExtension static final Browser BROWSER = new Browser();

  private static final String MODEL = "models/llama-3-3-70b/index.html";
  private static final String TIE = "run by the publisher";
  private static final String NOTE =
      """
      ---
      date: 2026-03-01
      tags: [zeppelin]
      ---
      # A note

      It costs ~~nothing~~ something.[^why]

      - [x] Rent
      - [ ] Train

      [^why]: About {{ lora-34b cost_usd }}.
      """;

  private static Path site;
  private static Host host;

  @BeforeAll
  static void build(@TempDir Path folder) throws IOException {
    Labs lab = Labs.shipped();
    lab.with(
            "data/providers.csv",
            lab.text("data/providers.csv").replace("Hyperstack,none", "Hyperstack,own"))
        .with("content/notes/a.md", NOTE)
        .with("content/notes/draft.md", "---\ndraft: true\n---\n# A zeppelin draft");
    for (int i = 1; i <= 130; i++) {
      lab.scenario(
          "filler-" + i,
          SmallLab.training("Filler " + i, i + "M") + "gpus: [L40S]\nproviders: [AWS]\n");
      lab.with("content/notes/n" + i + ".md", "# Note " + i);
    }
    site = folder.resolve("site");
    Run run = Run.of("build", "--source", lab.writeTo(folder.resolve("lab")), "--output", site);
    assertThat(run.exit()).as(run.err()).isZero();
    host = new Host(site);
  }

  @AfterAll
  static void stop() {
    if (host != null) {
      host.close();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "index.html",
        "models/index.html",
        MODEL,
        "calculators/serving/index.html",
        "scenarios/index.html?q=llama",
        "kinds/training/2.html",
        "gpus/h100/index.html",
        "providers/hyperstack/index.html",
        "coverage/index.html",
        "prices/index.html",
        "formulas/batch/index.html",
        "notes/a.html"
      })
  void eachTypeOfPageIsAccessibleAndFitsAPhone(String path) {
    // Served, since axe fetches the styles.
    Page page = BROWSER.open(host.url(path));
    assertThat(Browser.violations(page)).as("light, wide").isEmpty();

    page.setViewportSize(375, 700);
    page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
    assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(375);
    assertThat(Browser.violations(page)).as("dark, narrow").isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {MODEL, "models/gpt-2-124m/index.html", "models/deepseek-v3/index.html"})
  void eachFigureOfAModelIsTheOneThatItsCalculatorShows(String path) {
    Page page = open(path);
    List<String> figures = page.locator(".jobs .card-figure b").allTextContents();
    assertThat(figures).hasSize(4);

    for (int i = 0; i < figures.size(); i++) {
      page.navigate(url(path));
      page.locator(".jobs a.button").nth(i).click();
      assertThat(calculated(page)).isEqualTo(figures.get(i));
    }
  }

  @Test
  void aModelsFigureHasItsDateAndItsTie() {
    Page page = open(MODEL);

    assertThat(page.locator(".jobs li").first().innerText())
        .contains("Hyperstack (" + TIE + ")")
        .containsPattern("priced on \\d+ \\w+ 20\\d\\d");
    assertThat(page.innerText("#disclosure")).contains("Hyperstack", TIE);
    assertThat(open("models/index.html").innerText("#disclosure")).contains("Hyperstack", TIE);
  }

  @Test
  void aCountOfGpusAndAnApiPriceLeadToTheCalculatorWithThem() {
    Page page = open(MODEL);
    // 70.6 billion weights of two bytes are 141 GB: too many for one H100, and four bits are not.
    Locator counts = page.locator(" #fits tr:has(th a:text-is('H100 SXM')) td a");
    assertThat(counts.nth(0).textContent()).isIn("2", "4");
    assertThat(counts.nth(1).textContent()).isEqualTo("1");
    counts.nth(1).click();
    calculated(page);
    assertThat(page.innerText("#answer")).contains("H100 SXM", "1 GPU");

    page.navigate(url(MODEL));
    page.locator("#api tr:has-text('AWS') a:text-is('Compare')").click();
    calculated(page);
    assertThat(page.inputValue("[data-key='api_price.output_usd_per_million'] input"))
        .isEqualTo("0.72");
  }

  @Test
  void theHomePagePricesAReadersOwnJob() {
    Page page = open("index.html");
    page.getByLabel("Model").selectOption("Qwen3-8B");
    page.getByLabel("What to do with it")
        .selectOption(new SelectOption().setLabel("Fine-tune all its weights"));
    page.getByLabel("Training tokens").fill("300M");
    page.keyboard().press("Enter");
    assertThat(calculated(page)).startsWith("$");
    assertThat(page.textContent("h1")).isEqualTo("Qwen3-8B full fine-tune on 300 million tokens");

    page.navigate(url("index.html"));
    page.getByLabel("What to do with it").selectOption(new SelectOption().setLabel("Serve it"));
    page.getByLabel("Requests a second").fill("25");
    page.click("#own-job button");
    assertThat(calculated(page)).startsWith("$");
    assertThat(page.textContent("h1")).contains("Llama-3.1-8B", "25");
  }

  @Test
  void cardsAndGridsGiveOneFigureForOneJobAndAWordForBuyOrRent() {
    Page page = open("index.html");
    Function<String, String> card =
        title -> page.textContent(".cards li:has-text('" + title + "') b");
    BiFunction<String, String, Locator> billion =
        (method, size) ->
            page.locator(
                    "[aria-label='Method: " + method + "'] tr:has(th:text-is('" + size + "')) td")
                .nth(1);

    assertThat(billion.apply("full", "7B").innerText()).isEqualTo(card.apply("7B full"));
    assertThat(billion.apply("LoRA", "34B").locator("a").innerText())
        .isEqualTo(card.apply("34B LoRA"));
    assertThat(card.apply("Buy or rent")).isEqualTo("Rent");
    // 405 billion weights with their optimiser state fill several machines, and 7 billion do not.
    String mark = billion.apply("full", "405B").locator("sup").innerText();
    assertThat(page.locator(".grid-notes").last().innerText())
        .contains(mark + "\u00a0needs several machines");
  }

  @ParameterizedTest
  @CsvSource({
    "CodeLlama, models/codellama-34b/",
    "code llama lora 1 billion, scenarios/lora-34b/",
    "Llama 70B, -70b/",
    "llama 70b finetune, -70b/",
    "llama3.1 8b fine-tuning cost, models/llama-3-1-8b/",
    "serving, kinds/serving/",
    "servin, kinds/serving/",
    "accuracy, accuracy/",
    "AWS, providers/aws/",
    "gcp, providers/google-cloud/",
    "A10, gpus/a10/",
    "34B LoRA 1B, scenarios/lora-34b/",
    "7B full 1 billion, scenarios/fine-tune-7b-full-1b/",
    "spot worth it, guides/spot.html",
    "zeppelin, notes/a.html"
  })
  void aSearchLeadsWithThePageThatWasMeantAndIsInTheAddress(String query, String path) {
    Page page = open("scenarios/index.html");
    page.fill("#search input", query);

    assertThat(page.locator("#search .what a").first().getAttribute("href")).contains(path);
    page.reload();
    assertThat(page.inputValue("#search input")).isEqualTo(query);
  }

  @Test
  void aSearchThatFindsNothingGivesAHintAndLeavesTheList() {
    Page page = open("scenarios/index.html?q=zeppelin+draft");

    assertThat(page.textContent("#search [role=status]:has(a)")).contains("Try fewer");
    assertThat(page.isVisible("#listing")).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"H200", "A10", "L4"})
  void aFilterFindsWholeNamesAndIsStillThereAfterBack(String gpu) {
    Page page = open("prices/index.html");
    Locator gpus = page.locator("#offers tbody tr:visible > :nth-child(2)");
    page.fill("#offers .filter input", gpu);
    List<String> found = gpus.allTextContents();
    assertThat(found).isNotEmpty().allMatch(name -> List.of(name.split(" ")).contains(gpu));

    gpus.first().locator("a").click();
    page.waitForURL("**/gpus/**");
    page.goBack();
    assertThat(page.inputValue("#offers .filter input")).isEqualTo(gpu);
    assertThat(gpus.allTextContents()).isEqualTo(found);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "gpus/h100/index.html",
        "gpus/l40s/index.html",
        "providers/aws/index.html",
        "prices/index.html",
        MODEL
      })
  void aPhoneShowsAnOffersPriceDateAndSourceTogether(String path) {
    Page page = open(path);
    page.setViewportSize(375, 700);
    Locator row = page.locator(":is(#offers, #api) tbody tr").first();

    assertThat(row.innerText()).contains("$").containsPattern("\\d+ \\w+ 20\\d\\d");
    assertThat(row.locator("a[href^=http]").count()).isPositive();
    assertThat(row.boundingBox().width).isLessThan(375);
  }

  @Test
  void oneRuleSaysWhichGpusAreEstimated() {
    List<String> uncovered =
        open("coverage/index.html").locator("#gpus tbody th").allTextContents();
    List<String> marked =
        open("gpus/index.html")
            .locator("#prices tr:has-text('not estimated') th")
            .allTextContents();

    assertThat(marked).isEqualTo(uncovered).isNotEmpty().doesNotContain("A10G");
    assertThat(open("gpus/a10g/index.html").innerText(".lead")).doesNotContain("left out");
  }

  @Test
  void aQuotedFigureLeadsToItsStepOrRow() {
    Page page = open("method.html");
    page.locator("a.live").last().click();
    Locator step = page.locator("#step-gpu_hours:target");
    step.waitFor();
    assertThat(step.innerText()).contains("GPU-hours");

    page.navigate(url("guides/hidden-costs.html"));
    String figure = page.locator("a.live[href*=Egress]").textContent();
    page.click("a.live[href*=Egress]");
    Locator row = page.locator("#items .quoted-row");
    assertThat(row.innerText()).contains("Egress", figure);
    assertThat(row.boundingBox().y).isBetween(0.0, 900.0);
  }

  @Test
  void markdownHasFootnotesTaskListsStrikeThroughDatesAndDrafts() {
    Page page = open("notes/a.html");

    assertThat(page.textContent(".prose del")).isEqualTo("nothing");
    assertThat(page.locator(".prose input").evaluateAll("all => all.map(box => box.checked)"))
        .isEqualTo(List.of(true, false));
    page.click(".footnote-ref");
    assertThat(page.innerText(":target")).startsWith("About $");
    assertThat(page.innerText(".byline")).contains("1 Mar 2026", "zeppelin");
    assertThat(site.resolve("notes/draft.html")).doesNotExist();
  }

  @Test
  void aPageLeadsToAFewOthersAndItsIndexToAll() {
    Page page = open("notes/n7.html");
    assertThat(page.locator(".tiles a").count()).isEqualTo(6);

    page.click(".trail a");
    page.waitForURL("**/notes/index.html");
    assertThat(page.locator(".tiles a").count()).isEqualTo(131);
  }

  @Test
  void aLongListGoesOnToItsNextPage() {
    Page page = open("kinds/training/index.html");
    List<String> first = page.locator("#listing .what a[href*='scenarios/']").allTextContents();
    page.click("[aria-label=Pages] a:text-is('2')");
    page.waitForURL("**/2.html");

    assertThat(first).hasSize(200);
    assertThat(page.locator("#listing .what a").allTextContents())
        .isNotEmpty()
        .doesNotContainAnyElementsOf(first);
  }

  /** The figure for the inputs in the address. */
  private static String calculated(Page page) {
    page.locator(".calculator-status:has-text('for your inputs')").waitFor();
    return page.innerText("#answer .answer-figure strong");
  }

  private static Page open(String path) {
    return BROWSER.open(url(path));
  }

  private static String url(String path) {
    return site.toUri() + path;
  }
}
