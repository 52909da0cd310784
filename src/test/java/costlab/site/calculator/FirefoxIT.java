package costlab.site.calculator;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.Run;
import costlab.browser.Browser;
import costlab.browser.Host;
import costlab.engine.Definition;
import costlab.site.RenderedSite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The calculator in a second browser, whose arithmetic and events are its own. */
class FirefoxIT {
  @RegisterExtension static final Browser FIREFOX = Browser.firefox();

  @TempDir static Path folder;

  @Test
  void theEngineGivesJavasBytes() throws IOException {
    Agreement agreement = new Agreement(Labs.SHIPPED, folder.resolve("shipped"), FIREFOX);
    for (Definition definition : agreement.oneOfEachFile()) {
      agreement.check(definition, 1);
    }
  }

  /** On the reference prices the job costs $112 for each billion tokens. */
  @Test
  void typingRedrawsThePageFromDiskAndUnderAStrictPolicy() throws IOException {
    Path lab = RenderedSite.oneJob().writeTo(folder.resolve("lab"));
    assertThat(Run.of("build", "--source", lab).exit()).isZero();
    String job = "scenarios/job/index.html";
    try (Host host = new Host(lab.resolve("site"))) {
      for (String address : List.of(lab.resolve("site").toUri() + job, host.url(job))) {
        CalculatorPage calculator = new CalculatorPage(FIREFOX.open(address));

        calculator.enter("tokens", "10B");

        assertThat(calculator.figure()).matches("[$]1,1[12]\\d");
        assertThat(calculator.page().title()).startsWith("34B LoRA fine-tune on 10 billion tokens");
        assertThat(calculator.page().evaluate("location.search")).isEqualTo("?tokens=10B");
        assertThat(calculator.page().locator(".exhibit svg").count()).isPositive();
      }
    }
  }
}
