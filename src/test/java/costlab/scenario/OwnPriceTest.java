package costlab.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import costlab.Labs;
import costlab.Rows;
import costlab.report.Report;
import org.junit.jupiter.api.Test;

/** 4 × 34e9 × 1e9 FLOPs at 35% of an L40S's 362.05 TFLOPS are 298.13 GPU-hours. */
class OwnPriceTest {
  private static final String JOB =
      "{kind: training, parameters: 34B, method: lora, tokens: 1B, mfu: 35%, billing: pro-rata, gpu_count: 8, providers: [RunPod], own_price: ";

  private final Labs lab = Labs.catalog().prices("RunPod,L40S,8,on-demand,8,2026-11-12,\n");

  @Test
  void itIsOneRowOfTheRankingWhateverTheFiltersSay() {
    Report report = lab.estimate(JOB + "{gpu: L40S, usd_per_gpu_hour: 0.5}}");

    assertThat(report.number("cost_usd")).isCloseTo(149.06, within(0.01));
    assertThat(report.results().get("provider").plain()).isEqualTo("your own provider");
    assertThat(report.table(Report.RANKING).orElseThrow().rows()).hasSize(2);
    assertThat(report.disclosure().tied()).isEmpty();
  }

  @Test
  void itsMachineIsNotTakenForTheJobsGpus() {
    Report report = lab.estimate(JOB + "{gpu: L40S, usd_per_gpu_hour: 0.5, gpu_count: 16}}");

    assertThat(report.number("gpu_count")).isEqualTo(8);
  }

  @Test
  void aPriceForAnotherGpuThanTheOneToOwnIsRefused() {
    lab.scenario(
        "own",
        "{kind: ownership, gpu: L40S, gpu_count: 8, years: 3, utilization: 50%, upfront_usd: {all: 1000}, own_price: {gpu: B200, usd_per_gpu_hour: 1}}");

    assertThat(lab.problems())
        .anyMatch(problem -> problem.contains("own_price is for another GPU than the L40S"));
  }

  @Test
  void aDearOneIsStillAnsweredAndIsNoPartOfTheTypicalCost() {
    Report report = lab.estimate(JOB + "{gpu: L40S, usd_per_gpu_hour: 2}}");

    assertThat(Rows.answer(report)).contains("At your own price for the L40S, it comes to $596.");
    assertThat(report.number("typical_usd")).isCloseTo(298.13, within(0.01));
  }

  @Test
  void oneThatIsLeftOutSaysWhy() {
    assertThat(Rows.answer(lab.estimate(JOB + "{gpu: L4, usd_per_gpu_hour: 0.5}}")))
        .contains("Your own price is not ranked.", "not a dense figure");
  }

  @Test
  void itHasNoAgeToWarnOf() {
    assertThat(lab.estimate(JOB + "{gpu: L40S, usd_per_gpu_hour: 0.5}}").answer().pricedOn())
        .isNull();
  }

  @Test
  void withNoOfferAtAllTheFiltersAreBlamedAndNotTheJob() {
    assertThat(Rows.answer(lab.estimate(JOB.replace("own_price: ", "pricing: [spot]}"))))
        .contains("No offer matches");
  }

  @Test
  void oneForAGpuThatTheScenarioLeavesOutSaysSo() {
    assertThat(Rows.answer(lab.estimate(JOB + "{gpu: B200, usd_per_gpu_hour: 5}, gpus: [L40S]}")))
        .contains("gpus leaves its GPU out");
  }

  /** A hundred GPU-hours at $1, and an hour to set up each of the four GPUs that 48 hours need. */
  @Test
  void anOwnPriceServesADeadlineAndASpotPoolToo() {
    Labs lab =
        Labs.catalog()
            .prices(
                "Verda,H100 SXM,8,on-demand,24,2026-11-12,\nVerda,H100 SXM,8,spot,20,2026-11-12,\n");
    String job =
        "kind: training\nparameters: 1B\ntokens: 30B\nmfu: 50%\nsetup_hours: 1\nown_price: {gpu: H100 SXM, usd_per_gpu_hour: 1";

    assertThat(
            Rows.where(lab.estimate(job + "}"), "other_ways", "what_if", "Done in 48 hours")
                .get("cost_usd")
                .asDouble())
        .isCloseTo(100 + 4, within(1e-9));
    Report spot = lab.estimate(job + ", pricing: spot}\nspot_pool: [H100 SXM]");
    assertThat(spot.number("pool_expected_usd")).isEqualTo(spot.number("cost_usd"));
  }
}
