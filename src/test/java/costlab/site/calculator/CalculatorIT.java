package costlab.site.calculator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import costlab.Labs;
import costlab.Run;
import costlab.browser.Browser;
import costlab.browser.Host;
import costlab.site.RenderedSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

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
        .scenario("untied", RenderedSite.JOB + "gpus: [H100 SXM]\n")
        .scenario("too-big", "{kind: training, parameters: 70B, tokens: 1B, gpu_count: 1}")
        .writeTo(lab);
    Run run = Run.of("build", "--source", lab);
    assertThat(run.exit()).as(run.err()).isZero();
  }

  @Test
  void typingUpdatesTheAnswerAndTheLinkUnderAStrictPolicyAtASubPath() throws IOException {
    try (Host host = new Host(lab.resolve("site"))) {
      Page page = BROWSER.open(host.url(JOB + "?theme=x#steps"));
      tokens(page).fill("2 billion");

      assertThat(figure(page)).isEqualTo("$596");
      assertThat(status(page))
          .isEqualTo("Estimated cost: $596 for your inputs; $298 as published.");
      assertThat(page.url()).endsWith("?theme=x&tokens=2+billion#steps");
      assertThat(figure(BROWSER.open(page.url()))).isEqualTo("$596");
    }
  }

  @Test
  void whatIsNotRedoneIsHiddenOrMarkedUntilAReset() {
    Page page = open(JOB);
    String published = page.innerText("main").replace(page.innerText("#calculator"), "");

    tokens(page).fill("2B");

    assertThat(page.innerText("main").replace(status(page), "")).doesNotContain("$298");
    assertThat(page.locator(".exhibit:visible").all())
        .extracting(each -> each.getAttribute("id"))
        .containsExactly("ranking");
    assertThat(page.innerText("#sources")).contains("For the published inputs, not yours.");

    page.getByText("Reset", new Page.GetByTextOptions().setExact(true)).click();

    assertThat(page.innerText("main").replace(page.innerText("#calculator"), ""))
        .isEqualTo(published);
    assertThat(page.url()).endsWith("index.html");
  }

  @Test
  void theSameValueWrittenAnotherWayIsNoChange() {
    Page page = open(JOB + "?tokens=1e9&method=LoRA");

    assertThat(page.locator("#answer .yours").isVisible()).isFalse();
    assertThat(page.locator("[name=method]").inputValue()).isEqualTo("lora");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tokens=lots     | tokens     | Write a number such as
          tokens=         | tokens     | The published one is 1B
          tokens=-1       | tokens     | must be above 0
          tokens=1e30     | tokens     | more than the limit
          mfu=35          | mfu        | Did you mean 35%?
          gpu_count=2.5   | gpu_count  | a whole number
          epochs=50%25    | epochs     | not a percentage
          method=%3Cb%3Ex | method     | “<b>x” is not one of the choices
          parameters=     | parameters | Give this or the model
          """)
  void aBadValueGetsAMessageBesideItsField(String query, String key, String message) {
    Page page = open(JOB + "?" + query);
    Locator box = page.locator("[name=" + key + "]");

    assertThat(box.getAttribute("aria-invalid")).isEqualTo("true");
    assertThat(page.innerText("#" + box.getAttribute("aria-describedby").split(" ", -1)[0]))
        .contains(message);
    assertThat(box.isVisible()).isTrue();
    assertThat(status(page)).startsWith("The figures are not updated.");
    assertThat(page.innerText("main")).doesNotContain("NaN");
  }

  @Test
  void choosingAModelReplacesTheStatedSize() {
    Page page = open(JOB);
    page.locator("[name=model]").selectOption("Llama-3.1-70B");

    assertThat(page.locator("[name=parameters]").isVisible()).isFalse();
    assertThat(copiedFile(page)).contains("model: Llama-3.1-70B\n").doesNotContain("parameters");
  }

  @Test
  void theCopiedFileGivesEstimateTheSameAnswer(@TempDir Path elsewhere) throws IOException {
    Page page = open(JOB + "?discount.Vultr=90%25");
    Path file = Files.writeString(elsewhere.resolve("mine.yaml"), copiedFile(page));

    Run run = Run.of("estimate", file, "--source", lab);

    assertThat(figure(page)).as("298.13 GPU-hours at a tenth of $3").isEqualTo("$89.44");
    assertThat(run.out()).as(run.err()).contains("A job: #1, with other inputs", "$89.44");
  }

  @Test
  void aProviderThatComesIntoTheRankingBringsItsTie() {
    Page page = open("scenarios/untied/index.html");
    assertThat(page.innerText("#disclosure")).contains("no commercial tie");

    page.locator("[name=gpus]").selectOption("L40S");

    assertThat(page.innerText("#ranking tbody"))
        .containsPattern("Example Cloud\\s+run by the publisher");
    assertThat(page.innerText("#ranking .intro")).contains("Example Cloud (run by the publisher)");
    assertThat(page.innerText("#disclosure"))
        .contains("Example Cloud (run by the publisher): Run by the publisher of this site.")
        .doesNotContain("no commercial tie");
  }

  @Test
  void aJobThatFitsNowhereSaysWhyAndIsRankedOnceItFits() {
    Page page = open("scenarios/too-big/index.html?gpu_count=2");

    assertThat(figure(page)).isEqualTo("unknown");
    assertThat(status(page)).contains("H100 SXM: On 2 GPUs the job needs");
    assertThat(page.locator("#left-out li").count()).isEqualTo(2);

    page.getByText("More inputs and assumptions").click();
    page.locator("[name=method]").selectOption("qlora");

    assertThat(page.locator("#ranking tbody tr:visible").count()).isEqualTo(4);
  }

  @Test
  void theRestOfALongRankingIsOneClickAway() {
    Page page = open(JOB);
    assertThat(page.locator("#ranking tbody tr").count()).isEqualTo(2);

    page.getByText("Show all rows").click();

    assertThat(page.locator("#ranking tbody tr").count()).isEqualTo(4);
    assertThat(page.locator("#answer .yours").isVisible()).isFalse();
  }

  @Test
  void theKeyboardReachesEachFieldInTurnAndKeepsItsPlace() {
    Page page = open(JOB);
    page.locator("[name=method]").focus();
    page.keyboard().press("Tab");
    double top = page.locator(":focus").boundingBox().y;

    page.keyboard().type("3B");

    assertThat(page.locator(":focus").getAttribute("name")).isEqualTo("tokens");
    assertThat(page.locator(":focus").boundingBox().y).isCloseTo(top, within(2.0));
    assertThat(figure(page)).isEqualTo("$894");
  }

  @ParameterizedTest
  @EnumSource(names = {"LIGHT", "DARK"})
  void aChangedFormWithAMistakeIsAccessibleAndFitsAPhone(ColorScheme scheme) throws IOException {
    // Served, since axe fetches the style sheet.
    try (Host host = new Host(lab.resolve("site"))) {
      Page page =
          BROWSER.open(
              host.url(JOB + "?epochs=2&method=full&gpu_count=16"),
              options -> options.setColorScheme(scheme).setViewportSize(375, 700));
      tokens(page).fill("many");

      assertThat(Browser.violations(page)).isEmpty();
      assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(375);
    }
  }

  @Test
  void withNoJavaScriptThereIsNoFormAndThePublishedAnswerSaysSo() {
    Page page =
        BROWSER.open(address(JOB + "?tokens=2B"), options -> options.setJavaScriptEnabled(false));

    assertThat(figure(page)).isEqualTo("$298");
    assertThat(page.locator("main input:visible, main button:visible").count()).isZero();
    assertThat(page.innerText("main")).contains("These figures are for the published inputs.");
  }

  private static Locator tokens(Page page) {
    return page.locator("#calculator").getByLabel("Training tokens");
  }

  private static String copiedFile(Page page) {
    page.getByText("Copy as a scenario file").click();
    return page.inputValue("#calculator textarea");
  }

  private static String figure(Page page) {
    return page.innerText("#answer .answer-figure strong");
  }

  private static String status(Page page) {
    return page.innerText(".calculator-status");
  }

  private static Page open(String path) {
    return BROWSER.open(address(path));
  }

  private static String address(String path) {
    return lab.resolve("site").toUri() + path;
  }
}
