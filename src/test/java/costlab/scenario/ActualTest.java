package costlab.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import costlab.Labs;
import costlab.Rows;
import costlab.Run;
import costlab.report.Report;
import java.io.IOException;
import java.nio.file.Path;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ActualTest {
  /**
   * 144M tokens at a measured 1,000 a second on each of two GPUs take 20 hours, or 40 GPU-hours.
   */
  private static final String JOB =
      """
      kind: training
      parameters: 7B
      method: lora
      tokens: 144M
      gpu_count: 2
      setup_hours: 0
      measured: [{gpu: H100 SXM, tokens_per_second_per_gpu: 1000}]
      """;

  private static Labs lab() {
    return Labs.catalog()
        .prices(
            "Example Cloud,H100 SXM,1,on-demand,2,2026-11-01,\nLambda,H100 SXM,1,on-demand,3,2026-11-01,\n");
  }

  @Test
  void theMissIsSplitIntoTimeAndPriceAgainstTheOfferThatWasUsed() {
    Report report =
        lab()
            .estimate(
                JOB + "actual: {usd: 175, provider: Lambda, hours: 25, finished_on: 2026-11-20}");

    // 40 GPU-hours at $3 were estimated, and 50 at $3.50 were paid for.
    assertThat(report.number("cost_usd")).isCloseTo(80, within(1e-6));
    assertThat(report.number("actual_estimate_usd")).isCloseTo(120, within(1e-6));
    assertThat(report.number("actual_time_usd")).isCloseTo(10 * 3, within(1e-6));
    assertThat(report.number("actual_price_usd")).isCloseTo(50 * 0.5, within(1e-6));
    assertThat(Rows.answer(report))
        .contains("It really cost $175, which is 45.8% over the estimate of $120", "at Lambda");
    assertThat(report.mainTable().orElseThrow().id()).isEqualTo("ranking");
  }

  @Test
  void withNoHoursTheSplitIsUnknownAndAnOfferWithNoRowIsSaidToHaveNone() {
    Report report = lab().estimate(JOB + "actual: {usd: 60, gpu: L40S}");

    assertThat(report.number("actual_miss")).isCloseTo(-0.25, within(1e-9));
    assertThat(report.number("actual_time_usd")).isNaN();
    assertThat(Rows.answer(report)).contains("25% under", "has no row");
    assertThat(report.table("actual").orElseThrow().intro().plain()).contains("Add the hours");
  }

  @Test
  void aPlansBillIsForAllItsMonths() {
    Report report =
        lab().estimate("{kind: plan, months: 3, items: [{usd: 100}], actual: {usd: 330}}");

    assertThat(report.number("actual_miss_usd")).isEqualTo(30);
    assertThat(Rows.json(report).at("/results/actual_within_range").isNull()).isTrue();
  }

  @Test
  void aBillNeedsItsAmountAndOneScenario() {
    assertThat(lab().scenario("job", JOB + "actual: {hours: 2}").problems())
        .last()
        .asString()
        .contains(":8", "actual.usd is missing");
    assertThat(lab().scenario("job", JOB + "matrix: {epochs: [1, 2]}\nactual: {usd: 2}").problems())
        .anyMatch(problem -> problem.contains("a bill is for one scenario"));
  }

  @Test
  void theAccuracyPageCountsHowOftenTheRangesHeld(@TempDir Path folder) throws IOException {
    String job = "kind: training\nparameters: 7B\nmethod: lora\ntokens: 1B\n";
    double estimate = lab().estimate(job).number("cost_usd");
    lab()
        .scenario("exact", job + "actual: {usd: " + estimate + "}")
        .scenario("tenfold", job + "actual: {usd: " + 10 * estimate + "}")
        .scenario("fee", "{kind: plan, items: [{usd: 80}], actual: {usd: 100}}")
        .scenario("made-up", job + "illustrative: true\nactual: {usd: 1}")
        .writeTo(folder);

    assertThat(Run.of("build", "--source", folder, "--output", folder.resolve("site")).exit())
        .isZero();
    // The errors are 0%, 90% and 20%.
    assertThat(Jsoup.parse(folder.resolve("site/accuracy/index.html")).text())
        .contains(
            "Against 3 bills of this lab's own, the median error is 20%", "held for 1 of the 2");
  }

  @Test
  void aBillFindsItsRowByPricingAndByTheGpusFamily() {
    Labs lab =
        Labs.catalog()
            .with("data/aliases.csv", "kind,alias,name\ngpu,H100,H100 SXM\ngpu,H100,H100 PCIe\n")
            .prices(
                """
                Example Cloud,H100 SXM,1,on-demand,1,2026-11-01,
                Lambda,H100 SXM,1,community,2,2026-11-01,
                Lambda,H100 SXM,1,on-demand,3,2026-11-01,
                """);
    String job =
        JOB + "pricing: [on-demand, community]\nactual: {usd: 120, provider: Lambda, gpu: H100";

    assertThat(lab.estimate(job + ", pricing: on-demand}").number("actual_miss_usd"))
        .isCloseTo(0, within(1e-6));
    assertThat(Rows.answer(lab.estimate(job + "}")))
        .contains("at Lambda", "at its community price.");
  }

  /** The job uses two GPUs of eight for 20 hours, at $16 an hour. */
  @Test
  void theGpusMayBeThoseUsedOrThoseOnTheInvoice() {
    Labs lab = Labs.catalog().prices("Example Cloud,H100 SXM,8,on-demand,16,2026-11-01,\n");
    for (int gpus : new int[] {2, 8}) {
      Report report = lab.estimate(JOB + "actual: {usd: 400, hours: 25, gpu_count: " + gpus + "}");
      assertThat(report.number("actual_time_usd")).isCloseTo(80, within(1e-6));
      assertThat(report.number("actual_price_usd")).isCloseTo(0, within(1e-6));
    }
  }

  @Test
  void aPricingWithNoRowStillFindsTheProvider() {
    Report report = lab().estimate(JOB + "actual: {usd: 100, provider: Lambda, pricing: spot}");

    assertThat(report.number("actual_estimate_usd")).isCloseTo(120, within(1e-6));
    assertThat(Rows.answer(report)).contains("has no row");
  }

  @Test
  void aBlockThatCostWhatWasEstimatedHasNothingToSplit() {
    Report report =
        Labs.catalog()
            .prices("Lambda,H100 SXM,2,capacity-block,6,2026-11-01,\n")
            .estimate(JOB + "pricing: capacity-block\nactual: {usd: 144, hours: 24}");

    assertThat(report.number("actual_time_usd")).isCloseTo(0, within(1e-9));
    assertThat(report.number("actual_price_usd")).isCloseTo(0, within(1e-9));
  }
}
