package costlab.scenario.fleet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import costlab.Jvm;
import costlab.Labs;
import costlab.Run;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LargeDemandIT {
  @Test
  void aYearOfHourlyRowsForFiftyTeamsFitsASmallHeap(@TempDir Path root) throws Exception {
    Labs.catalog()
        .scenario(
            "year",
            """
            kind: fleet
            gpu: H100 SXM
            demand: year.csv
            usd_per_gpu_hour: {on-demand: 4, reserved-1y: 3}
            levers: {mig: true, time_slicing: {jobs_per_gpu: 2}, scale_down: {idle_below: 5%}}
            """)
        .writeTo(root);
    try (Writer csv = Files.newBufferedWriter(root.resolve("data/year.csv"))) {
      csv.write("time,team,project,model,gpus,utilization,memory_used_gb\n");
      for (int hour = 0; hour < 8760; hour++) {
        String time = Instant.EPOCH.plusSeconds(3600L * hour).toString();
        for (int team = 0; team < 50; team++) {
          csv.write(
              time
                  + ",Team "
                  + team
                  + ",Project "
                  + hour % 7
                  + ",Model "
                  + team % 9
                  + ","
                  + (1 + hour % 3)
                  + ","
                  + team
                  + "%,"
                  + team
                  + "\n");
        }
      }
    }
    Run run =
        Jvm.run(
            new ProcessBuilder(
                Jvm.command(
                    List.of("-Xmx256m"),
                    "estimate",
                    "year",
                    "--source",
                    root,
                    "--format",
                    "json")));
    assertThat(run.exit()).as(run.err()).isZero();

    // Demand is 50, 100 and 150 GPUs in turn, and only the first 50 are needed over 75% of the
    // time.
    JsonNode report = new ObjectMapper().readTree(run.out());
    assertThat(report.at("/results/cost_usd").asDouble())
        .isCloseTo((50 * 3 + 50 * 4) * 730, within(1e-3));
    assertThat(report.at("/tables/teams")).hasSize(50);
  }
}
