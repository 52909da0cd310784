package costlab.scenario.training;

import static costlab.scenario.training.Jobs.shipped;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import costlab.Labs;
import costlab.Rows;
import costlab.report.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A pilot on two H100s that ran at a quarter of the estimated rate. */
class PilotTest {
  private static final String JOB =
      "model: Llama-3.1-8B\nmethod: lora\ntokens: 1B\nbilling: pro-rata\n";
  private static final double RATE = 1e9 / 3600 / on("H100 SXM", 2, "").number("gpu_hours") / 4;
  private static final String PILOT =
      "measured: [{gpu: H100 SXM, gpu_count: 2, tokens_per_second_per_gpu: " + RATE + "}]";

  private static Report on(String gpu, int count, String pilot) {
    return shipped(JOB + "gpus: [" + gpu + "]\ngpu_count: " + count + "\n" + pilot);
  }

  private static double spread(Report report) {
    return report.number("cost_high_usd") / report.number("cost_low_usd");
  }

  @Test
  void onItsOwnGpusTimeIsTokensOverItsRate() {
    Report report = on("H100 SXM", 2, PILOT);

    assertThat(report.number("gpu_hours")).isCloseTo(1e9 / RATE / 3600, within(1e-9));
    assertThat(report.number("cost_high_usd")).isNaN();
  }

  @ParameterizedTest
  @CsvSource({"H100 SXM, 4", "B200, 2"})
  void itsMissCarriesOverWholeOnItsGpuAndByItsSquareRootOnAnother(String gpu, double factor) {
    Report alone = on(gpu, 8, "");
    Report piloted = on(gpu, 8, PILOT);

    assertThat(piloted.number("gpu_hours") / alone.number("gpu_hours"))
        .isCloseTo(factor, within(1e-6));
    assertThat(spread(piloted)).isLessThan(spread(alone));
    assertThat(Rows.answer(alone)).contains("ten-minute run");
    assertThat(Rows.answer(piloted))
        .contains("pilot on 2 × H100 SXM", "4 times as long")
        .doesNotContain("ten-minute");
  }

  @Test
  void withNoCountItsRateHoldsAtAny() {
    assertThat(on("H100 SXM", 8, PILOT.replace("gpu_count: 2, ", "")).number("gpu_hours"))
        .isCloseTo(1e9 / RATE / 3600, within(1e-9));
  }

  /** At 4 FLOPs for each of 8.03B parameters, 989 TFLOPS is 30,800 tokens a second. */
  @ParameterizedTest
  @CsvSource({"29000, 0", "33000, 1"})
  void aRateBeyondTheGpusPeakIsQuestioned(double rate, int warnings) {
    String job =
        "kind: training\n" + JOB + PILOT.replace(String.valueOf(RATE), String.valueOf(rate));

    assertThat(Jobs.catalog().scenario("job", job).problems())
        .filteredOn(problem -> problem.contains("job.yaml"))
        .hasSize(warnings)
        .allMatch(
            problem -> problem.contains("job.yaml:6: warning") && problem.contains("for one GPU"));
  }

  /** 400 GPU-hours take three machines one day, and two machines two. */
  @Test
  void moreMachinesAreTriedWhereTheyWouldPayForADayLess() {
    Report report =
        Labs.catalog()
            .prices("Verda,H100 SXM,8,capacity-block,32,2026-11-12,\n")
            .estimate(
                """
                kind: training
                parameters: 7B
                method: lora
                tokens: 14.4B
                deadline_hours: 36
                pricing: capacity-block
                measured: [{gpu: H100 SXM, tokens_per_second_per_gpu: 10000}]
                """);

    assertThat(report.number("cost_usd")).isEqualTo(3 * 32 * 24);
  }

  /** The H100 PCIe is far slower, and its slowness is no merit of the job's. */
  @ParameterizedTest
  @CsvSource({"H100 SXM, 16", "B200, 8"})
  void aPilotOnAFamilyCorrectsAsItsFastestVariantWould(String gpu, int count) {
    Report family = on(gpu, count, PILOT.replace("H100 SXM", "H100"));

    assertThat(family.number("gpu_hours")).isEqualTo(on(gpu, count, PILOT).number("gpu_hours"));
    assertThat(Rows.answer(family)).contains("set against the H100 SXM", "So large a miss");
  }

  /**
   * Two machines of PCIe cards, a little faster than Ethernet allows and far from a cluster's rate.
   */
  @Test
  void aPilotThatItsUnknownNetworkExplainsCorrectsNothingAndKeepsItsOwnRate() {
    Labs lab = Jobs.catalog().prices("Verda,L40S,8,on-demand,8,2026-11-12,\n");
    String job = "kind: training\nmodel: Llama-3.1-8B\ntokens: 1B\nsharding: zero3\n";
    double hours = lab.estimate(job + "gpu_count: 16").number("gpu_hours") / 1.5;
    String pilot =
        "measured: [{gpu: L40S, gpu_count: 16, tokens_per_second_per_gpu: %s}]\n"
            .formatted(1e9 / 3600 / hours);

    assertThat(lab.estimate(job + pilot + "gpu_count: 8").number("gpu_hours"))
        .isCloseTo(lab.estimate(job + "gpu_count: 8").number("gpu_hours"), within(1e-9));
    assertThat(lab.estimate(job + pilot + "gpu_count: 16").number("gpu_hours"))
        .isCloseTo(hours, within(1e-9));
    assertThat(Rows.answer(lab.estimate(job + pilot))).contains("corrects no other row");
  }

  @Test
  void aRateMeasuredOnAFamilyIsNotCalledThatOfItsSlowestVariant() {
    Report report =
        Labs.catalog()
            .with("data/aliases.csv", "kind,alias,name\ngpu,H100,H100 SXM\ngpu,H100,H100 PCIe\n")
            .prices("Verda,H100,1,on-demand,2,2026-11-12,\n")
            .estimate(
                "kind: training\nparameters: 1B\ntokens: 1B\nmeasured: [{gpu: H100, tokens_per_second_per_gpu: 50000}]");

    assertThat(Rows.answer(report))
        .contains("may be slower than the one that was measured")
        .doesNotContain("uses the slowest");
  }

  @Test
  void aPilotOnTwoMachinesDoesNotCostItsRowTheHeadline() {
    Labs lab =
        Jobs.catalog()
            .prices(
                "Verda,H100 SXM,8,on-demand,16,2026-11-12,\nVerda,A100 80GB SXM,8,on-demand,16,2026-11-12,\n");
    String job = "kind: training\nmodel: Llama-3.1-8B\ntokens: 2B\ngpu_count: 16\n";
    String pilot = "measured: [{gpu: H100 SXM, gpu_count: 16, tokens_per_second_per_gpu: 9000}]";

    assertThat(lab.estimate(job + pilot).number("gpu_hours"))
        .isCloseTo(2e9 / 9000 / 3600, within(1e-9));
  }

  @Test
  void aPilotThatMayOnlyHaveWaitedLessSpeedsUpNoArithmetic() {
    String job = "model: Llama-3.1-70B\ntokens: 10B\ngpus: [H100 SXM]\n";
    String pilot =
        job + "measured: [{gpu: H100 SXM, gpu_count: 16, tokens_per_second_per_gpu: %d}]";

    assertThat(Jobs.shipped(pilot.formatted(700)).number("cost_usd"))
        .isEqualTo(Jobs.shipped(job).number("cost_usd"));

    // Four passes of 2 FLOPs over 69.5 billion weights, against a rated 989 TFLOPS.
    Report fast = Jobs.shipped(pilot.formatted(1000));
    assertThat(8 * 69.5e9 * 10e9 / 3600 / fast.number("gpu_hours")).isLessThan(989e12);
    assertThat(Rows.answer(fast)).contains("near or past the most that its GPU can compute");
  }
}
