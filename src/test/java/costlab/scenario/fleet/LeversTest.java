package costlab.scenario.fleet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import costlab.Labs;
import costlab.Rows;
import costlab.report.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeversTest {
  /** Four jobs at once, as GPUs, utilisation from 0 to 100, and memory. */
  private static final String DEMAND =
      """
      time,gpus,utilization,memory_used_gb
      2026-01-01,14,10,8
      2026-01-01,6,40,30
      2026-01-01,8,90,70
      2026-01-01,4,1,70
      """;

  private static Labs lab(String gpu, String prices, String levers) {
    return Labs.catalog()
        .with("data/d.csv", DEMAND)
        .scenario(
            "job",
            "kind: fleet\ngpu: %s\ndemand: d.csv\nusd_per_gpu_hour: {%s}\nlevers: {%s}"
                .formatted(gpu, prices, levers));
  }

  private static Report pulling(String levers) {
    return lab("H100 SXM", "on-demand: 10", levers).report("job");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "mig: true | 200", // 14 GPUs become 2; at 48% with headroom the six overflow three
        // sevenths.
        "mig: true, headroom: 0% | 170",
        "time_slicing: {jobs_per_gpu: 4} | 190", // 3.5 + 3 + 8 + 4, rounded up.
        "scale_down: {idle_below: 5%} | 280",
        "caching_and_batching: {share: 50%, cache_hit_rate: 50%, batching_speedup: 2} | 200",
        "right_sizing: {gpu: L4, relative_speed: 6%, usd_per_gpu_hour: 1} | 208", // 14 become 28
        // L4s.
        "right_sizing: {gpu: L4, relative_speed: 6%, usd_per_gpu_hour: 6} | 320",
        "right_sizing: {gpu: L4, relative_speed: 50%} | 191.27", // The catalog's L4 is $0.805.
      })
  void eachLeverLeavesWhatItsAssumptionSays(String levers, double usdPerHour) {
    Report report = pulling(levers);
    assertThat(report.number("after_levers_usd")).isCloseTo(usdPerHour * 730, within(1e-6));
    assertThat(report.number("cost_usd")).isEqualTo(320 * 730);
  }

  @Test
  void leversTogetherCountNothingTwice() {
    Report report =
        pulling("mig: true, time_slicing: {jobs_per_gpu: 4}, scale_down: {idle_below: 5%}");
    // The 14 that MIG has partitioned are not time-sliced as well.
    assertThat(Rows.of(report, "levers"))
        .extracting(row -> row.get("saving_usd").asDouble() / 7300)
        .containsExactly(0.0, 0.0, 12.0, 3.0, 4.0);
    assertThat(report.number("after_levers_usd")).isEqualTo(13 * 7300);
    assertThat(Rows.tags(Rows.where(report, "levers", "name", "Time-slicing")))
        .containsExactly("no-memory-isolation");
  }

  @Test
  void rightSizingIsNotAppliedWhereReservedGpusAreCheaper() {
    Report report =
        lab(
                "H100 SXM",
                "on-demand: 10, reserved-3y: 2",
                "right_sizing: {gpu: L4, relative_speed: 50%, usd_per_gpu_hour: 3}")
            .report("job");
    JsonNode row = Rows.where(report, "levers", "name", "Right-sizing");
    assertThat(Rows.tags(row)).containsExactly("not-applied");
    assertThat(row.get("cost_usd").asDouble()).isEqualTo(32 * 2 * 730);
  }

  @Test
  void migNeedsAGpuThatHasIt() {
    Labs lab =
        lab("L40S", "on-demand: 10", "mig: true").with("data/d.csv", DEMAND.replace("70", "40"));
    assertThat(lab.problems())
        .singleElement()
        .asString()
        .contains("job.yaml:5", "no profile is listed for L40S", "time_slicing");
  }

  @Test
  void aLabMayListItsOwnProfiles() {
    Labs lab =
        lab("H100 SXM", "on-demand: 10", "mig: true")
            .with(
                MigProfile.FILE,
                "gpu,profile,memory_gb,compute_slices,gpu_slices,per_gpu\nh100 sxm,half,40,1,2,2");
    assertThat(lab.report("job").number("after_levers_usd")).isEqualTo(22 * 7300);
  }

  @Test
  void memoryInMebibytesIsQuestioned() {
    Labs lab =
        lab("H100 SXM", "on-demand: 10", "mig: true")
            .with("data/d.csv", DEMAND.replace(",10,8", ",10,8192"));
    assertThat(lab.problems()).singleElement().asString().contains("job.yaml:5", "in GB, not MiB");
  }

  @Test
  void leversThatCompeteForARowSaySo() {
    String rivals = "mig: true, time_slicing: {jobs_per_gpu: 4}";

    assertThat(pulling(rivals).table("levers").orElseThrow().intro().plain())
        .contains("each alone");
    assertThat(
            pulling("mig: true, scale_down: {idle_below: 5%}")
                .table("levers")
                .orElseThrow()
                .intro()
                .plain())
        .doesNotContain("each alone");
  }

  @ParameterizedTest
  @CsvSource({"out-of-stock, true", "'', false"})
  void aSavingSaysIfItsSmallerGpuIsOutOfStock(String flag, boolean isSaid) {
    Report report =
        lab("H100 SXM", "on-demand: 10", "right_sizing: {gpu: L4, relative_speed: 50%}")
            .prices("RunPod,L4,1,on-demand,0.5,2026-11-12," + flag + "\n")
            .report("job");

    assertThat(Rows.answer(report).contains("at RunPod (out of stock)")).isEqualTo(isSaid);
    assertThat(report.table("levers").orElseThrow().intro().plain().contains("out of stock"))
        .isEqualTo(isSaid);
  }
}
