package costlab.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.Media;
import com.microsoft.playwright.options.WaitUntilState;
import costlab.Labs;
import costlab.Run;
import costlab.browser.Browser;
import costlab.browser.Host;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.GZIPOutputStream;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shipped site in Chromium: from a sub-path under a strict security policy, and from disk. */
class SiteIT {
  @RegisterExtension static final Browser BROWSER = new Browser();

  private static final String SCENARIO = "scenarios/lora-34b/index.html";
  private static final String GPUS = "details:has(> #by_gpu) > summary";

  private static Path site;
  private static Host host;

  @BeforeAll
  static void build(@TempDir Path folder) throws IOException {
    site = folder.resolve("site");
    host = new Host(site);
    Run run =
        Run.of("build", "--source", Labs.SHIPPED, "--output", site, "--base-url", host.url(""));
    assertThat(run.exit()).as(run.err()).isZero();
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
        "scenarios/index.html",
        "scenarios/fine-tune-7b-lora-1b/index.html",
        "grids/fine-tune/index.html",
        "accuracy/index.html",
        "guides/reading-an-estimate.html",
        "guides/lora-or-full.html",
        "disclosure.html",
        "gpus/l40s/index.html",
        "404.html"
      })
  void everyTypeOfPageIsAccessibleInLightAndDarkAndFitsAPhone(String path) {
    Page page = BROWSER.open(host.url(path));
    assertThat(Browser.violations(page)).as("light, wide").isEmpty();

    page.setViewportSize(375, 700);
    page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)");
    assertThat(page.evaluate("getComputedStyle(document.body).backgroundColor"))
        .isEqualTo("rgb(21, 24, 28)");
    assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(375);
    assertThat(Browser.violations(page)).as("dark, narrow").isEmpty();
  }

  @Test
  void aPhoneShowsTheAnswerWithoutScrollingAndARowsCostAndNotesWithoutSwiping() {
    Page page = BROWSER.open(host.url(SCENARIO), options -> options.setViewportSize(375, 700));
    assertThat(page.locator("#answer .answer-figure strong").boundingBox().y).isLessThan(600);
    for (String part : List.of("#ranking td.k", "#ranking .tag")) {
      assertThat(
              page.locator(part)
                  .evaluateAll("all => all.map(each => each.getBoundingClientRect().right <= 375)"))
          .asInstanceOf(InstanceOfAssertFactories.LIST)
          .containsOnly(true);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"lora-34b", "serve-70b", "plan-quarter"})
  void aLabWithNoTiesSaysSoOnceOnAPage(String id) {
    Page page = BROWSER.open(onDisk("scenarios/" + id + "/index.html"));

    assertThat(page.textContent("main")).containsOnlyOnce("no commercial tie");
  }

  @Test
  void aPhoneBreaksNoProviderInTheMiddleOfAWord() {
    Page page = BROWSER.open(host.url(SCENARIO), options -> options.setViewportSize(375, 700));
    Locator name = page.locator("#ranking tbody th a").first();
    name.evaluate("link => link.textContent = 'Hyperconverged'");
    assertThat(name.evaluate("link => link.getClientRects().length")).isEqualTo(1);
  }

  @Test
  void tablesSortByValueFromTheKeyboard() {
    Page page = BROWSER.open(onDisk(SCENARIO));
    page.click(GPUS);
    Locator heading = page.locator("#by_gpu thead th:has(button:text-is('Median listed'))");
    int column = (int) heading.evaluate("th => th.cellIndex") + 1;
    Locator cells = page.locator("#by_gpu tbody tr > :nth-child(" + column + ")");
    assertThat(cells.allTextContents())
        .anyMatch(cost -> cost.contains(","))
        .anyMatch(cost -> !cost.contains(","));

    heading.locator("button").press("Enter");
    assertThat(dollars(cells)).isSorted();
    assertThat(heading.getAttribute("aria-sort")).isEqualTo("ascending");
    heading.locator("button").press("Space");
    assertThat(dollars(cells)).isSortedAccordingTo(Comparator.reverseOrder());
  }

  @Test
  void sortingReadsEveryWayThatANumberIsPrintedAndPutsUnknownsLast() {
    List<String> ascending =
        List.of(
            "−$5.00",
            "2 × 10⁻⁷",
            "0.5",
            "999",
            "1,043",
            "1.2 million",
            "3 billion",
            "9 × 10¹⁵",
            "1.36 × 10²⁰",
            "unknown");
    Page page = BROWSER.open(onDisk(SCENARIO));
    page.evaluate(
        """
        texts => {
          const published = document.querySelector('#ranking table');
          const table = published.cloneNode(true);
          table.tHead.innerHTML = '<tr><th>Number';
          table.tBodies[0].innerHTML = texts.reverse().map(text => `<tr><td>${text}`).join('');
          published.replaceWith(table);
          document.dispatchEvent(new Event('costlab:tables'));
        }\
        """,
        ascending);
    page.locator("#ranking thead button").first().click();
    assertThat(page.locator("#ranking tbody td").allTextContents()).isEqualTo(ascending);
  }

  @Test
  void aFilterFindsRowsThatWereFolded() {
    Page page = BROWSER.open(host.url(SCENARIO));
    page.click(GPUS);
    Locator shown = page.locator("#by_gpu tbody th:visible");
    assertThat(shown.count()).isLessThan(page.locator("#by_gpu tbody th").count());
    String last = page.locator("#by_gpu tbody th").last().textContent();

    page.locator("#by_gpu .filter input").fill(last.toLowerCase(Locale.ROOT));
    assertThat(shown.allTextContents()).contains(last).hasSizeLessThan(10);
  }

  @Test
  void theIndexIsSearchedFromDiskAndLeadsToThePage() {
    Page page = BROWSER.open(onDisk("scenarios/index.html"));
    page.locator("#search input").fill("QLoRA 405b 10B");
    page.locator("#search .what a").first().waitFor();
    assertThat(page.locator("#search .what a").allTextContents())
        .containsExactly("405B QLoRA fine-tune on 10B tokens");
    page.locator("#search .what a").click();
    assertThat(page.locator("h1").textContent()).isEqualTo("405B QLoRA fine-tune on 10B tokens");
  }

  @Test
  void aSearchCanBeLinkedTo() {
    Page page = BROWSER.open(host.url("scenarios/index.html?q=textbook"));
    assertThat(page.locator("#search .what a").getAttribute("href"))
        .endsWith("lora-34b-textbook/index.html");
  }

  @Test
  void withoutJavaScriptEverythingCanStillBeReached() {
    Page page =
        BROWSER.open(
            onDisk("scenarios/index.html"), options -> options.setJavaScriptEnabled(false));
    assertThat(page.locator("#search").isVisible()).isFalse();
    page.locator("a[href$='/lora-34b/index.html']").click();
    assertThat(page.locator("#answer").innerText()).contains("not a quote");
    page.click(GPUS);
    assertThat(page.locator("#by_gpu tbody tr").last().isVisible()).isTrue();
    assertThat(
            site.resolve(SCENARIO)
                .resolveSibling(page.locator("#ranking .rest a").getAttribute("href")))
        .isNotEmptyFile();

    Locator step = page.locator("#steps details").last().locator("li").first();
    assertThat(step.isVisible()).isFalse();
    page.locator("#steps summary").last().press("Enter");
    assertThat(step.isVisible()).isTrue();
  }

  @Test
  void printShowsEveryStepAndRowAndNoNavigation() {
    Page page = BROWSER.open(host.url(SCENARIO), options -> options.setViewportSize(720, 1000));
    page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
    assertThat(page.locator("#steps li").last().evaluate("step => step.checkVisibility()"))
        .isEqualTo(true);
    assertThat(page.locator("#by_gpu tbody tr").last().isVisible()).isTrue();
    assertThat(page.locator("nav:visible").count()).isZero();
    assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(720);
  }

  @Test
  void aScenarioPageLoadsOnlyFromItsSiteAndWeighsUnder100Kilobytes() throws IOException {
    Page page = BROWSER.open(host.url("index.html"));
    Set<String> loaded = new TreeSet<>();
    page.onRequest(request -> loaded.add(request.url()));
    page.navigate(
        host.url(SCENARIO), new Page.NavigateOptions().setWaitUntil(WaitUntilState.NETWORKIDLE));
    assertThat(loaded).hasSizeGreaterThan(2).allMatch(url -> url.startsWith(host.url("")));

    ByteArrayOutputStream sent = new ByteArrayOutputStream();
    for (String url : loaded) {
      try (OutputStream gzip = new GZIPOutputStream(sent)) {
        Files.copy(
            site.resolve(URI.create(host.url("")).relativize(URI.create(url)).getPath()), gzip);
      }
    }
    assertThat(sent.size()).isLessThanOrEqualTo(100_000);
  }

  private static String onDisk(String path) {
    return site.resolve(path).toUri().toString();
  }

  private static List<Double> dollars(Locator cells) {
    return cells.allTextContents().stream()
        .map(text -> Double.valueOf(text.replaceAll("[$,]", "")))
        .toList();
  }
}
