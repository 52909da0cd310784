package costlab.scenario.fleet;

import static costlab.scenario.fleet.Exports.MIDNIGHT;
import static costlab.scenario.fleet.Exports.SACCT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import costlab.Labs;
import costlab.Rows;
import costlab.export.Json;
import costlab.input.Mig;
import costlab.report.Report;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SacctTest {
  private static Labs lab(String text, String... more) {
    return Exports.fleet("sacct", text, more);
  }

  private static double mean(String text) {
    return lab(text).report("job").number("mean_gpus");
  }

  @Test
  void aJobHoldsItsGpusOnceWhateverItsStepsAndTypesRepeat() {
    Report report = lab(SACCT).report("job");

    assertThat(report.number("peak_gpus")).isEqualTo(12);
    assertThat(report.number("cost_usd")).isCloseTo(10 * 3 * 730, within(1e-6));
    assertThat(Rows.where(report, "teams", "name", "product").get("share").asDouble())
        .isCloseTo(0.2, within(1e-9));
    assertThat(lab(SACCT).problems()).isEmpty();
  }

  @Test
  void showsTheWaitAndWhatFailuresCost() {
    Report report = lab(SACCT).report("job");

    assertThat(report.number("failed_usd")).isCloseTo(2 * 3 * 730, within(1e-6));
    assertThat(report.number("queue_wait_median_hours")).isEqualTo(2);
    assertThat(report.number("queue_wait_p90_hours")).isEqualTo(3);
    assertThat(Rows.answer(report))
        .contains("Jobs that failed held 20% of the GPU time, which is $4,380 a month");
  }

  @Test
  void noUserOrJobIsNamedAndAccountsCanBeLeftOut() {
    assertThat(Json.write(lab(SACCT).report("job")))
        .contains("research")
        .doesNotContain("alice", "bob", "SECRET", "by 1001");
    assertThat(Json.write(lab(SACCT, "demand_teams: none").report("job")))
        .doesNotContain("research");
    assertThat(lab(SACCT, "demand_teams: pod").problems())
        .singleElement()
        .asString()
        .contains("sacct has no pod; use account");
  }

  @Test
  void aJobsNameMayHoldBarsAndLineBreaks() {
    assertThat(mean(SACCT.replace("SECRET", "a|b|c"))).isCloseTo(10, within(1e-9));
    assertThat(mean(SACCT.replace("SECRET", "a\nb\"\n\nc"))).isCloseTo(10, within(1e-9));
  }

  @Test
  void anotherDelimiterSpacesAndQuotesChangeNothing() {
    for (String text :
        List.of(
            SACCT.replace("|", ";"),
            SACCT.replace("|", "\t"),
            SACCT.replace("|", " | "),
            SACCT.replaceAll("[^|\n]+", "\"$0\""))) {
      assertThat(mean(text)).as(text).isCloseTo(10, within(1e-9));
    }
  }

  @Test
  void aRunningJobHoldsUntilItsElapsedTimeOrElseTheLastTime() {
    assertThat(mean(SACCT.replace("2026-11-02T08:00:00", "Unknown")))
        .isCloseTo(8 + 4 * 0.7, within(1e-9));
    assertThat(
            mean(
                """
                JobID|Start|End|Elapsed|AllocTRES
                1|2026-11-02T00:00:00|Unknown|1-12:00:00|gres/gpu=4
                2|2026-11-02T00:00:00|2026-11-02T09:00:00|09:00:00|gres/gpu=4
                """))
        .isEqualTo(5);
  }

  @Test
  void aJobInTwoJoinedExportsCountsOnce() {
    assertThat(mean(SACCT + SACCT)).isCloseTo(10, within(1e-9));
  }

  @Test
  void ofTwoJoinedExportsTheOneThatSawMoreOfAJobCounts() {
    String job = "JobID|Start|End|AllocTRES|State\n1|2026-11-02T00:00:00|%s|gres/gpu=10|%s\n";
    String tenthHour = "2|2026-11-02T09:00:00|2026-11-02T10:00:00|cpu=1|COMPLETED\n";
    String open = job.formatted("Unknown", "RUNNING");
    String truncated = job.formatted("2026-11-02T01:00:00", "RUNNING");
    String longer = job.formatted("2026-11-02T02:00:00", "RUNNING");
    String ended = job.formatted("2026-11-02T03:00:00", "FAILED");

    for (String stale : List.of(open, truncated)) {
      assertThat(mean(stale + ended + tenthHour)).isCloseTo(3, within(1e-9));
      assertThat(mean(ended + stale + tenthHour)).isCloseTo(3, within(1e-9));
    }
    assertThat(mean(truncated + longer + tenthHour)).isCloseTo(2, within(1e-9));
    assertThat(mean(longer + truncated + tenthHour)).isCloseTo(2, within(1e-9));
  }

  @Test
  void otherGpusAreReportedAndPartitionsAreParts() {
    Report report = lab(SACCT.replace("gres/gpu=4", "gres/gpu:l40s=4,gres/gpu=4")).report("job");

    assertThat(report.number("mean_gpus")).isEqualTo(8);
    assertThat(Rows.answer(report)).contains("a mean of 2 × L40S");
    assertThat(lab(SACCT.replace("gpu=4", "gpu:h100_1g.10gb=7")).report("job").number("peak_gpus"))
        .isEqualTo(9);
  }

  @Test
  void aStepsUtilisationReachesTheLevers() {
    String jobs =
        """
        JobID|Start|End|AllocTRES|TRESUsageInTot
        1|2026-11-02T00:00:00|2026-11-02T01:00:00|gres/gpu=4|
        1.0|2026-11-02T00:00:00|2026-11-02T01:00:00|gres/gpu=4|gres/gpumem=8G,gres/gpuutil=12
        2|2026-11-02T00:00:00|2026-11-02T01:00:00|gres/gpu=1|
        2.0|2026-11-02T00:00:00|2026-11-02T01:00:00|gres/gpu=1|gres/gpumem=8G,gres/gpuutil=12
        """;

    assertThat(
            lab(jobs, "levers: {scale_down: {idle_below: 5%}}")
                .report("job")
                .number("after_levers_usd"))
        .isEqualTo(3 * 730);
  }

  @Test
  void whatIsNoExportSaysWhatItIs() {
    assertThat(lab("JobID    Account   AllocTRES\n-------- ---------").problems())
        .singleElement()
        .asString()
        .contains("--parsable2");
    assertThat(lab(SACCT.substring(0, SACCT.length() - 30)).problems())
        .singleElement()
        .asString()
        .contains("usage:6:", "cut short");
    assertThat(lab(SACCT.substring(0, SACCT.length() - 3)).problems())
        .singleElement()
        .asString()
        .contains("cut short");
    assertThat(lab("").problems()).singleElement().asString().contains("is empty");
    assertThat(lab("time,gpus\n").problems())
        .singleElement()
        .asString()
        .contains("seems to be a table of demand");
    assertThat(Exports.fleet("table", SACCT).problems())
        .singleElement()
        .asString()
        .contains("demand_format: sacct");
  }

  @Property(seed = "18", tries = 40)
  void theLoadIsThatOfCountingEachMinute(@ForAll Random random) {
    int[] gpus = new int[600];
    StringBuilder text =
        new StringBuilder(
            "JobID|Start|End|AllocTRES\n0|" + MIDNIGHT + "|" + (MIDNIGHT + 36_000) + "|cpu=1\n");
    for (int job = 1 + random.nextInt(1500); job > 0; job--) {
      int start = random.nextInt(gpus.length);
      int end = Math.min(gpus.length, start + 1 + random.nextInt(20));
      int count = 1 + random.nextInt(8);
      IntStream.range(start, end).forEach(minute -> gpus[minute] += count);
      text.append(
          job
              + "|"
              + (MIDNIGHT + 60L * start)
              + "|"
              + (MIDNIGHT + 60L * end)
              + "|gres/gpu="
              + count
              + "\n");
    }

    Report report = lab(text.toString(), "instance_gpus: 8").report("job");

    assertThat(report.number("peak_gpus")).isEqualTo(Arrays.stream(gpus).max().orElseThrow());
    assertThat(report.number("cost_usd"))
        .isCloseTo(
            Arrays.stream(gpus).map(needed -> (needed + 7) / 8 * 8).average().orElseThrow()
                * 3
                * 730,
            within(1e-6));
  }

  /** A job of 10 GPUs between two hours, after one that fixes the export's ten hours. */
  private static String cut(int from, int to, String state) {
    return """
        JobID|Submit|Start|End|AllocTRES|State
        2|2026-11-02T00:00:00|2026-11-02T00:00:00|2026-11-02T10:00:00|cpu=1|COMPLETED
        1|2026-11-02T00:00:00|2026-11-02T0%d:00:00|2026-11-02T0%d:00:00|gres/gpu=10|%s
        """
        .formatted(from, to, state);
  }

  @Test
  void aJobThatTruncatedExportsCutIsOneJob() {
    for (List<String> pieces :
        List.of(
            List.of(cut(1, 6, "RUNNING"), cut(4, 9, "FAILED")),
            List.of(cut(1, 4, "RUNNING"), cut(4, 9, "FAILED")),
            List.of(cut(1, 9, "FAILED"), cut(4, 9, "FAILED")),
            List.of(cut(1, 9, "FAILED"), cut(4, 6, "RUNNING")),
            List.of(cut(1, 3, "RUNNING") + cut(6, 9, "FAILED"), cut(3, 6, "RUNNING")))) {
      for (String text : List.of(pieces.get(0) + pieces.get(1), pieces.get(1) + pieces.get(0))) {
        Report report = lab(text).report("job");

        assertThat(report.number("peak_gpus")).as(text).isEqualTo(10);
        assertThat(report.number("failed_usd")).as(text).isCloseTo(8 * 3 * 730, within(1e-6));
        assertThat(report.number("queue_wait_p90_hours")).as(text).isEqualTo(1);
      }
    }
  }

  @Test
  void aJobInsideOneExportIsNotCountedAgainAtTheEdgeOfTheNext() {
    String next = SACCT.replace("2026-11-02T03:00:00", "2026-11-02T05:00:00");

    assertThat(mean(SACCT + next)).isCloseTo(10, within(1e-9));
  }

  @Test
  void shardsAreNotTakenForNoGpuInSilence() {
    assertThat(lab(SACCT.replace("cpu=64", "gres/shard=4")).problems())
        .singleElement()
        .asString()
        .contains("usage:6: warning", "shards");
  }

  @Test
  void anA30HasFourSlices() {
    assertThat(8 * Mig.share("nvidia_a30_2g.12gb")).isEqualTo(4);
  }

  /** Rows of job 1, each as "from to gpus state" in hours, in an export of ten hours. */
  private static String runs(String... rows) {
    StringBuilder text =
        new StringBuilder(
            "JobID|Start|End|AllocTRES|State\n2|2026-11-02T00:00:00|2026-11-02T10:00:00|cpu=1|COMPLETED\n");
    for (String row : rows) {
      text.append(
          row.replaceFirst(
                      "(\\d) (\\S) (\\d+) ",
                      "1|2026-11-02T0$1:00:00|2026-11-02T0$2:00:00|gres/gpu=$3|")
                  .replace("2026-11-02T0?:00:00", "Unknown")
              + "\n");
    }
    return text.toString();
  }

  @Test
  void aResizedOrRequeuedJobKeepsEachOfItsRuns() {
    String resized = runs("0 8 16 RESIZING", "8 ? 2 RUNNING");
    String requeued = runs("1 2 10 REQUEUED", "8 ? 10 RUNNING");

    assertThat(mean(resized + runs("8 9 2 COMPLETED"))).isCloseTo(13, within(1e-9));
    assertThat(mean(requeued + runs("1 ? 10 RUNNING"))).isCloseTo(3, within(1e-9));
    assertThat(mean(requeued + runs("0 ? 10 RUNNING"))).isCloseTo(4, within(1e-9));
    assertThat(mean(runs("1 ? 10 RUNNING", "1 3 10 COMPLETED")))
        .as("one header")
        .isCloseTo(2, within(1e-9));
  }

  /** Eight GPUs for ten days and four for five of them: a mean of ten. */
  @Test
  void twoClustersMayEachHaveAJobOfOneId() {
    String header = "JobID|Cluster|Start|End|AllocTRES|State\n";
    String east = "1|east|2026-11-01T00:00:00|2026-11-11T00:00:00|gres/gpu=8|COMPLETED\n";
    String west = "1|west|2026-11-01T00:00:00|2026-11-06T00:00:00|gres/gpu=4|COMPLETED\n";

    assertThat(mean(header + east + west)).isCloseTo(10, within(1e-9));
    assertThat(mean(header + east + header + west + header + east)).isCloseTo(10, within(1e-9));
  }
}
