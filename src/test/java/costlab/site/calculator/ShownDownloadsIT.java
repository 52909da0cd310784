package costlab.site.calculator;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.Run;
import costlab.browser.Browser;
import costlab.site.RenderedSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A site that publishes only the rows shown still gives a reader the whole report. */
class ShownDownloadsIT {
  @RegisterExtension static final Browser BROWSER = new Browser();

  @Test
  void thePageMakesTheFilesThatAWholeBuildPublishes(@TempDir Path folder) throws IOException {
    Path all = build(folder, "all");
    Path shown = build(folder, "shown");
    CalculatorPage calculator =
        new CalculatorPage(BROWSER.open(shown.resolve("index.html").toUri().toString()));

    assertThat(Files.readAllLines(shown.resolve("ranking.csv")))
        .as("a heading and two rows")
        .hasSize(3);
    assertThat(Files.readAllLines(all.resolve("ranking.csv"))).hasSize(4);
    assertThat(calculator.downloaded("Download JSON"))
        .isEqualTo(Files.readString(all.resolve("report.json")))
        .isNotEqualTo(Files.readString(shown.resolve("report.json")));
    assertThat(calculator.downloaded("Download CSV"))
        .isEqualTo(Files.readString(all.resolve("ranking.csv")));
  }

  /** Gives the scenario's folder in the site. */
  private static Path build(Path folder, String downloads) {
    Path lab =
        Labs.catalog()
            .with("data/lab.yaml", "ranking_rows: 2\ndownloads: " + downloads)
            .prices(
                """
                RunPod,L40S,1,on-demand,1.09,2026-11-12,
                Example Cloud,L40S,1,on-demand,2,2026-11-12,
                Civo,H100 SXM,1,on-demand,30,2026-11-12,
                """)
            .scenario("job", RenderedSite.JOB)
            .writeTo(folder.resolve(downloads));
    Run run = Run.of("build", "--source", lab);
    assertThat(run.exit()).as(run.err()).isZero();
    return lab.resolve("site/scenarios/job");
  }
}
