package costlab.scenario.fleet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import costlab.Jvm;
import costlab.Labs;
import costlab.Run;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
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
    // Demand is 50, 100 and 150 GPUs in turn, and only the first 50 are needed over 75% of the
    // time.
    JsonNode report = inASmallHeap(root, "year");
    assertThat(report.at("/results/cost_usd").asDouble())
        .isCloseTo((50 * 3 + 50 * 4) * 730, within(1e-3));
    assertThat(report.at("/tables/teams")).hasSize(50);
  }

  /**
   * Each of 1,000 GPUs, at its own second, runs a job of 4 hours and then rests for 1: 1.75 million
   * jobs.
   */
  @Test
  void aYearOfAThousandGpusJobsFitsASmallHeap(@TempDir Path root) throws Exception {
    Labs.catalog()
        .scenario("job", Exports.scenario("sacct") + "levers: {caching_and_batching: {share: 50%}}")
        .writeTo(root);
    try (Writer jobs = Files.newBufferedWriter(root.resolve("data/usage"))) {
      jobs.write("JobID|Account|Eligible|Start|End|AllocTRES|State\n");
      for (int job = 0; job < 1_752_000; job++) {
        long start = Exports.MIDNIGHT + 18L * job + job % 17;
        jobs.write(
            job
                + "|team"
                + job % 50
                + "|"
                + local(start - 1800)
                + "|"
                + local(start)
                + "|"
                + local(start + 14_400)
                + "|cpu=8,gres/gpu=1,mem=64G,node=1|"
                + (job % 10 == 0 ? "FAILED\n" : "COMPLETED\n"));
      }
    }

    Run build =
        Jvm.run(
            new ProcessBuilder(
                Jvm.command(
                    List.of("-Xmx256m"),
                    "build",
                    "--source",
                    root,
                    "--output",
                    root.resolve("site"))));

    assertThat(build.exit()).as(build.err()).isZero();
    JsonNode results =
        new ObjectMapper()
            .readTree(root.resolve("site/scenarios/job/report.json").toFile())
            .get("results");
    assertThat(results.get("mean_gpus").asDouble()).isCloseTo(800, within(0.5));
    assertThat(results.get("failed_share").asDouble()).isCloseTo(0.1, within(1e-6));
    assertThat(results.get("queue_wait_median_hours").asDouble()).isEqualTo(0.5);
  }

  /** Hourly samples, gzipped. A quarter of the GPUs are held and idle at any time. */
  @Test
  void soDoesAYearOfTheirSamplesWithLevers(@TempDir Path root) throws Exception {
    Labs.catalog()
        .scenario("job", Exports.scenario("prometheus") + "levers: {scale_down: {idle_below: 5%}}")
        .writeTo(root);
    try (Writer answers =
        new OutputStreamWriter(
            new GZIPOutputStream(Files.newOutputStream(root.resolve("data/usage"))),
            StandardCharsets.UTF_8)) {
      for (int gpu = 0; gpu < 1000; gpu++) {
        int first = gpu;
        double[] percent =
            IntStream.range(first, first + 8760)
                .mapToDouble(n -> n % 4 == 0 ? 0 : 10 + n % 90)
                .toArray();
        answers.write(
            Exports.matrix(Exports.busy("UUID=" + gpu + " pod=p namespace=n" + gpu % 20, percent)));
      }
    }

    JsonNode results = inASmallHeap(root, "job").get("results");

    assertThat(results.get("cost_usd").asDouble()).isCloseTo(1000 * 3 * 730, within(1e-3));
    assertThat(results.get("after_levers_usd").asDouble()).isCloseTo(750 * 3 * 730, within(1e-3));
  }

  private static String local(long second) {
    return Instant.ofEpochSecond(second).toString().replace("Z", "");
  }

  private static JsonNode inASmallHeap(Path root, String id) throws Exception {
    Run run =
        Jvm.run(
            new ProcessBuilder(
                Jvm.command(
                    List.of("-Xmx256m"), "estimate", id, "--source", root, "--format", "json")));
    assertThat(run.exit()).as(run.err()).isZero();
    return new ObjectMapper().readTree(run.out());
  }
}
