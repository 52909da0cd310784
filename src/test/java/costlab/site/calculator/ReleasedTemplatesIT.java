package costlab.site.calculator;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.Run;
import costlab.browser.Browser;
import costlab.files.Folder;
import costlab.input.Problems;
import costlab.site.RenderedSite;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A lab of format 1 that copied that release's templates and scripts keeps its calculator. */
class ReleasedTemplatesIT {
  @RegisterExtension static final Browser BROWSER = new Browser();

  private static final Path RELEASED = Path.of("src/test/resources/format-1");

  @TempDir static Path lab;

  @BeforeAll
  static void build() {
    Labs files = Labs.catalog().scenario("job", RenderedSite.JOB + "title: A job\nembeds: all\n");
    Folder released = Folder.of(RELEASED);
    Problems problems = new Problems();
    released
        .list("templates", problems)
        .forEach(path -> files.with(path, released.text(path, problems).orElseThrow()));
    Run run = Run.of("build", "--source", files.writeTo(lab));
    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(run.err()).doesNotContain("templates/");
  }

  /** Twice the tokens at the same rate: 2 × $111.82. */
  @ParameterizedTest
  @ValueSource(strings = {"index.html", "embed/calculator.html"})
  void anEditRedrawsThePage(String file) {
    CalculatorPage calculator =
        new CalculatorPage(BROWSER.open(lab.toUri() + "site/scenarios/job/" + file));
    String sections = "#steps, #ranking, #tornado, #disclosure";
    int published = calculator.page().locator(sections).count();

    calculator.enter("tokens", "2B");

    assertThat(calculator.figure()).isEqualTo("$224");
    assertThat(calculator.page().innerText("h1")).endsWith("2 billion tokens");
    assertThat(calculator.page().textContent("#steps")).contains("$223.6");
    assertThat(calculator.page().locator(sections).count()).isEqualTo(published);
  }

  @Test
  void itsLayoutLoadsWhatSaysHowOldAPriceIs() {
    CalculatorPage calculator =
        new CalculatorPage(BROWSER.open(lab.toUri() + "site/scenarios/job/index.html"));

    calculator.enter("tokens", "2B");

    assertThat(
            calculator.page().evaluate("document.querySelector('price-age').matches(':defined')"))
        .isEqualTo(true);
  }
}
