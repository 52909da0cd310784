package costlab.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.Margin;
import costlab.Labs;
import costlab.Run;
import costlab.browser.Browser;
import costlab.files.Folder;
import costlab.input.Problems;
import costlab.report.Heading;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A scenario's page as a reader meets it, on the shipped scenarios with one sponsor. */
class ScenarioPageIT {
  /** A scenario of each kind but training. */
  private static final List<String> OTHER_KINDS =
      List.of(
          "serve-70b",
          "batch-summarise",
          "bench-70b-lora",
          "buy-or-rent-h100",
          "fleet-medium",
          "plan-quarter",
          "trial-tickets");

  @RegisterExtension static final Browser BROWSER = new Browser();

  private static final String ROWS = "#ranking tbody tr:visible";

  @TempDir static Path lab;

  /** Without the matrix, whose pages are all alike. */
  @BeforeAll
  static void build() {
    Labs files = Labs.catalog().without("data/");
    Folder shipped = Folder.of(Labs.SHIPPED);
    Problems problems = new Problems();
    shipped
        .list("data", problems)
        .forEach(path -> files.with(path, shipped.text(path, problems).orElseThrow()));
    files.without("data/scenarios/training/fine-tune.yaml");
    files.with("data/lab.yaml", "format: 1\ntitle: costlab\nmax_price_age_days: 30\n");
    files.with(
        "data/providers.csv",
        files.text("data/providers.csv").replace("\nLambda,none,", "\nLambda,sponsor,"));
    Run run = Run.of("build", "--source", files.writeTo(lab));
    assertThat(run.exit()).as(run.err()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"1280, 720, LIGHT", "1280, 720, DARK", "375, 740, LIGHT", "375, 740, DARK"})
  void theFirstScreenSaysWhatToDoAndWhatToBudget(int width, int height, ColorScheme scheme) {
    Page page =
        BROWSER.open(
            address("lora-34b"),
            options -> options.setViewportSize(width, height).setColorScheme(scheme));

    for (String part :
        List.of(
            ".answer-figure",
            ".answer-sentence",
            "div.typical",
            ".time",
            ".range rect",
            ".answer-ties")) {
      BoundingBox box = page.locator("#answer " + part).boundingBox();
      assertThat(box.y + box.height).as(part).isLessThan(height);
      assertThat(box.x + box.width).as(part).isLessThan(width);
    }
    assertThat(page.locator(".answer-caveats li:visible").count()).isLessThanOrEqualTo(2);
    assertThat(page.locator(".chain > li:visible").count()).isBetween(5, 6);
    page.click(".answer-more summary");
    assertThat(page.innerText(".answer-more")).contains("80% range", "typical cost");
    assertThat(violations(page)).isEmpty();
  }

  @ParameterizedTest
  @FieldSource("OTHER_KINDS")
  void everyOtherKindAnswersOnAPhonesFirstScreenAndIsAccessible(String id) {
    Page page = BROWSER.open(address(id), options -> options.setViewportSize(375, 740));
    BoundingBox sentence = page.locator("#answer .answer-sentence").boundingBox();

    assertThat(sentence.y + sentence.height).isLessThan(740);
    assertThat(page.locator(".answer-caveats li:visible").count()).isLessThanOrEqualTo(2);
    assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(375);
    assertThat(violations(page)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"lora-34b", "pretrain-70b", "serve-70b", "batch-summarise"})
  void theAnswerTheRankingTheChartAndTheTableOfGpusGiveOneFigureForOneThing(String id) {
    Page page = open(id);
    String figure = page.innerText("#answer .answer-figure strong");
    Locator headline = page.locator("#ranking tr[aria-current]");
    String gpu = headline.locator("a[href*='gpus/']").innerText();
    List<String> best = page.locator("#by_gpu tbody tr > :nth-child(2)").allTextContents();

    assertThat(headline.locator(".k").innerText()).isEqualTo(figure);
    assertThat(page.textContent("#by_gpu tr:has(th a:text-is('" + gpu + "')) > :nth-child(2)"))
        .isEqualTo(figure);
    // The chart has a bar for each of twelve GPUs at most.
    assertThat(page.locator("#cost_by_gpu svg text").allTextContents())
        .filteredOn(best::contains)
        .contains(figure)
        .hasSizeGreaterThanOrEqualTo(Math.min(12, best.size()));
    assertThat(page.locator(":is(#ranking, #what-ifs) td.k").allTextContents())
        .isNotEmpty()
        .allMatch(cost -> cost.replaceAll("\\D", "").matches("0*\\d{0,3}0*"), "three digits");
  }

  @Test
  void figuresInOneSentenceAddUpAsPrinted() {
    // "The month comes to $A, which leaves $B of a budget of $C."
    List<Double> amounts =
        Pattern.compile("\\$(\\d+(?:,\\d{3})*)")
            .matcher(open("plan-balanced").innerText(".answer-sentence"))
            .results()
            .map(amount -> Double.valueOf(amount.group(1).replace(",", "")))
            .toList();

    assertThat(amounts).hasSize(3);
    assertThat(amounts.get(0) + amounts.get(1)).isEqualTo(amounts.get(2));
  }

  @Test
  void buyOrRentIsAnsweredWithAWord() {
    assertThat(open("buy-or-rent-h100").innerText(".answer-verdict")).isIn("Buy", "Rent");
  }

  @Test
  void aTieIsNeverFolded() {
    Page page = open("lora-34b");
    assertThat(page.locator(".answer-ties:visible").innerText())
        .contains("Lambda (sponsors the publisher)");
    assertThat(page.locator(ROWS + " th:has-text('Lambda')").allInnerTexts())
        .isNotEmpty()
        .allMatch(name -> name.contains("sponsors the publisher"));
  }

  @Test
  void rowsThatAreRuledOutCanBeHiddenWithNoScript() {
    Page page = BROWSER.open(address("lora-34b"), options -> options.setJavaScriptEnabled(false));
    List<String> sound = page.locator(ROWS + ":not(:has(.warn))").allTextContents();
    assertThat(sound.size()).isBetween(1, page.locator(ROWS).count() - 1);

    page.check("#ranking .sift input");

    assertThat(page.locator(ROWS).allTextContents()).isEqualTo(sound);
    assertThat(page.locator(ROWS).first().getAttribute("aria-current")).isEqualTo("true");
  }

  @Test
  void theWholeRankingHasEachOfferOnceAndKeepsRowsHidden() throws IOException {
    Page page = open("lora-34b");
    Set<String> offers = new HashSet<>();
    new ObjectMapper()
        .readTree(lab.resolve("site/scenarios/lora-34b/report.json").toFile())
        .at("/tables/ranking")
        .forEach(
            row ->
                offers.add(row.get("provider") + " " + row.get("gpu") + " " + row.get("pricing")));
    assertThat(page.locator(ROWS).count()).isEqualTo(Heading.DEFAULT_RANKING_ROWS);

    page.check("#ranking .sift input");
    Locator more =
        page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName("Show all rows"));
    more.click();
    page.waitForCondition(() -> more.count() == 0);

    assertThat(page.locator(ROWS + " .warn").count()).isZero();
    page.uncheck("#ranking .sift input");
    assertThat(
            page.locator(ROWS + " .k").allInnerTexts().stream()
                .map(cost -> Double.valueOf(cost.replaceAll("[$,]", "")))
                .toList())
        .hasSameSizeAs(offers)
        .isSorted();
    assertThat(violations(page)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"sensitivity_tokens", "step-rent_usd"})
  void anAddressOpensTheFoldThatItPointsInto(String anchor) {
    assertThat(open("lora-34b").isVisible("#" + anchor)).isFalse();
    assertThat(BROWSER.open(address("lora-34b") + "#" + anchor).isVisible("#" + anchor)).isTrue();
  }

  @Test
  void everyBriefPrintsOnOnePage() throws IOException {
    Page page = open("lora-34b");
    List<String> ids;
    try (Stream<Path> folders = Files.list(lab.resolve("site/scenarios"))) {
      ids =
          folders
              .filter(Files::isDirectory)
              .map(folder -> folder.getFileName().toString())
              .toList();
    }
    assertThat(ids).contains("lora-34b").containsAll(OTHER_KINDS);
    for (String id : ids) {
      page.setContent(
          Run.of("estimate", id, "--source", lab, "--format", "standalone", "--part", "brief")
              .out());
      assertThat(page.innerText("main")).as(id).contains("not a quote", "publisher");
      for (String paper : List.of("A4", "Letter")) {
        byte[] pdf =
            page.pdf(
                new Page.PdfOptions()
                    .setFormat(paper)
                    .setMargin(
                        new Margin()
                            .setTop("2cm")
                            .setBottom("2cm")
                            .setLeft("2cm")
                            .setRight("2cm")));
        assertThat(
                Pattern.compile("/Type /Page\\b")
                    .matcher(new String(pdf, StandardCharsets.ISO_8859_1))
                    .results()
                    .count())
            .as(id + " on " + paper)
            .isOne();
      }
    }
  }

  /** Axe tries to fetch the style sheet again, which a page on disk may not. */
  private static List<String> violations(Page page) {
    List<String> found = Browser.violations(page);
    BROWSER.forgive("site.css");
    return found;
  }

  private static Page open(String id) {
    return BROWSER.open(address(id));
  }

  private static String address(String id) {
    return lab.toUri() + "site/scenarios/" + id + "/index.html";
  }
}
