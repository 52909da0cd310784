package costlab.serve;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import costlab.Jvm;
import costlab.Run;
import costlab.browser.Browser;
import costlab.site.SmallLab;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** {@code costlab serve} as a real process, with a real browser on it. */
@Timeout(300)
class ServeIT {
  @RegisterExtension static final Browser BROWSER = new Browser();

  @TempDir Path lab;
  private Process server;

  @BeforeAll
  static void bePatient() {
    PlaywrightAssertions.setDefaultAssertionTimeout(60_000);
  }

  @AfterEach
  void stop() {
    server.destroyForcibly().onExit().join();
  }

  @Test
  void reloadsOnSaveAndShowsErrorsOverTheLastGoodPage() throws Exception {
    SmallLab.create().writeTo(lab);
    Page page = BROWSER.open(serve() + "scenarios/c/");
    assertThat(page.locator("h1")).hasText("Job C");

    save(SmallLab.training("Edited", "3B"));
    assertThat(page.locator("h1")).hasText("Edited");

    save(SmallLab.training("Broken", "3B") + "gpus: [<b>H10</b>]\n");
    assertThat(page.locator("#costlab-errors"))
        .containsText("data/scenarios/c.yaml:7: unknown GPU \"<b>H10</b>\"");
    assertThat(page.locator("#costlab-errors")).hasCSS("position", "fixed");
    assertThat(page.locator("h1")).hasText("Edited");

    save(SmallLab.training("Mended", "3B"));
    assertThat(page.locator("h1")).hasText("Mended");
    assertThat(page.locator("#costlab-errors")).hasCount(0);
    page.close();
    Run check = Run.of("build", "--check", "--source", lab);
    Assertions.assertThat(check.exit()).as(check.err()).isZero();
  }

  private void save(String yaml) throws IOException {
    Files.writeString(lab.resolve("data/scenarios/c.yaml"), yaml);
  }

  private String serve() throws IOException {
    server =
        new ProcessBuilder(Jvm.command(List.of(), "serve", "--port", "0", "--source", lab))
            .redirectError(lab.resolve("log").toFile())
            .start();
    return server
        .inputReader(StandardCharsets.UTF_8)
        .readLine()
        .replaceFirst("Serving (\\S+) .*", "$1");
  }
}
