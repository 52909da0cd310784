package costlab.scenario.training;

import static costlab.scenario.training.Jobs.HUNDRED_HOURS;
import static costlab.scenario.training.Jobs.h100;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import costlab.Labs;
import costlab.Rows;
import costlab.report.Report;
import org.junit.jupiter.api.Test;

class BillTest {
  private static final String TERMS =
      """
      name,tie,billing_increment_seconds,minimum_billed_seconds,egress_usd_per_gb,egress_free_gb_per_month,storage_usd_per_gb_month
      Known,none,1,7200,0.1,100,0.073
      Silent,none,,,,,
      """;

  private static void assertCost(Report report, double usd) {
    assertThat(report.number("cost_usd")).isCloseTo(usd, within(1e-6));
  }

  @Test
  void paysForWholeHoursAndWholeInstances() {
    Report report = h100("Vultr,8,16").estimate(HUNDRED_HOURS + "gpu_count: 3");

    assertCost(report, 34 * 16);
    assertThat(report.number("idle_gpus")).isEqualTo(5);
    // On all eight it takes 12.5 hours, billed as 13.
    assertThat(Rows.answer(report)).contains("leaves 5 GPUs idle", "would cost $208", "saves $336");
  }

  @Test
  void proRataIgnoresMachineSizesAndIncrements() {
    assertCost(
        h100("Vultr,8,16", "Vultr,1,3").estimate(HUNDRED_HOURS + "gpu_count: 3\nbilling: pro-rata"),
        200);
  }

  @Test
  void aShortJobPaysTheMinimum() {
    assertCost(
        h100("Known,1,3")
            .with("data/providers.csv", TERMS)
            .estimate(HUNDRED_HOURS + "epochs: 0.001"),
        2 * 3);
  }

  @Test
  void anUnknownIncrementDoesNotRoundAndSaysSo() {
    Report report = h100("Verda,8,16").estimate(HUNDRED_HOURS);

    assertCost(report, 200);
    assertThat(report.working().toString()).contains("billing increment is not known");
  }

  @Test
  void storageAndEgressUseEachProvidersTermsOrAreTaggedNotIncluded() {
    Report report =
        h100("Known,1,2", "Silent,1,2")
            .with("data/providers.csv", TERMS)
            .estimate(
                HUNDRED_HOURS + "gpu_count: 1\nsetup_hours: 10\nstorage_gb: 1000\negress_gb: 300");
    JsonNode known = Rows.where(report, "ranking", "provider", "Known");
    JsonNode silent = Rows.where(report, "ranking", "provider", "Silent");

    assertThat(known.get("cost_usd").asDouble())
        .isCloseTo(110 * 2 + 1000 * 0.073 * 110 / 730 + 200 * 0.1, within(1e-6));
    assertThat(Rows.tags(silent)).contains("storage-not-included", "egress-not-included");
    assertThat(silent.get("storage_usd").isNull()).isTrue();
    assertThat(Rows.answer(report)).contains("storage not included", "egress not included");
  }

  @Test
  void aDiscountIsTaggedWithTheListPrice() {
    Report report =
        h100("Verda,1,4", "Azure,1,3.5").estimate(HUNDRED_HOURS + "discount: {verda: 25%}");

    assertCost(report, 300);
    assertThat(report.number("list_usd_per_gpu_hour")).isEqualTo(4);
    assertThat(Rows.answer(report)).contains("25% off the list price of $4.00");
  }

  @Test
  void spotPaysForCheckpointsAndLostWork() {
    Report report =
        Labs.catalog()
            .prices("Verda,H100 SXM,1,spot,1,2026-11-12,\n")
            .estimate(
                HUNDRED_HOURS
                    + "pricing: spot\n"
                    + "spot: {checkpoint_interval_minutes: 60, checkpoint_minutes: 6,"
                    + " interruptions_per_day: 4, restart_minutes: 6}");

    // Four times (30 + 6) minutes is a tenth of a day, and saving adds a tenth.
    assertCost(report, 100 * 1.1 / 0.9);
    assertThat(Rows.tags(Rows.of(report, "ranking").get(0))).contains("spot");
    assertThat(
            Rows.of(report, "sensitivity_spot_interruptions_per_day")
                .get(0)
                .get("cost_usd")
                .asDouble())
        .isCloseTo(110, within(1e-6));
  }

  @Test
  void anOnDemandPageSaysWhatSpotWouldSave() {
    Report report =
        Labs.catalog()
            .prices(
                "Verda,H100 SXM,1,spot,1,2026-11-12,\nVerda,H100 SXM,1,on-demand,3,2026-11-12,\n")
            .estimate(HUNDRED_HOURS + "spot: {checkpoint_minutes: 0, interruptions_per_day: 0}");

    assertThat(Rows.of(report, "ranking")).hasSize(1);
    assertThat(Rows.answer(report)).contains("would save 66.7%");
  }

  @Test
  void aPerGpuRateIsOneMachineOfUpToEight() {
    Labs lab = h100("Verda,1,2,per-gpu-rate", "Azure,4,12");
    Report four = lab.estimate(HUNDRED_HOURS + "gpu_count: 4");

    assertThat(Rows.tags(Rows.where(four, "ranking", "provider", "Verda")))
        .contains("machine-size-unknown")
        .doesNotContain("spans-instances");
    assertCost(four, 300);
    assertCost(lab.estimate(HUNDRED_HOURS + "gpu_count: 8"), 200);
  }

  @Test
  void theCountOfGpusIsNotCalledCheapestWithoutTheWarningsOnFewer() {
    Report report = Jobs.shipped("model: Llama-3.1-8B\nmethod: lora\ntokens: 1B");

    assertThat(report.working().sections().stream().flatMap(section -> section.steps().stream()))
        .filteredOn(step -> step.id().equals("wall_hours"))
        .singleElement()
        .asString()
        .contains("unless a warning rules out a cheaper count");
  }

  @Test
  void saysWhatUnknownChargesMayAddAndWhoPricesThemAll() {
    Report report =
        h100("Known,1,2", "Silent,1,2")
            .with("data/providers.csv", TERMS)
            .estimate(HUNDRED_HOURS + "gpu_count: 1\nstorage_gb: 1000\negress_gb: 3000");

    // 1000 GB x $0.073 x 100 / 730 hours is $10, and 3000 GB x $0.10 is $300, or $290 with 100
    // free.
    assertCost(report, 200);
    assertThat(Rows.answer(report))
        .contains("that would add $310", "every charge priced is the H100 SXM at Known: $500");
  }

  @Test
  void aSmallUnknownChargeIsOnlyTagged() {
    Report report =
        h100("Known,1,3", "Silent,1,2")
            .with("data/providers.csv", TERMS)
            .estimate(HUNDRED_HOURS + "gpu_count: 1\negress_gb: 150");

    assertThat(Rows.answer(report)).contains("egress not included").doesNotContain("would add");
  }

  @Test
  void aWhatIfDoesNotPassAnUnknownChargeForFree() {
    Report report =
        h100("Silent,1,2")
            .with("data/providers.csv", TERMS)
            .estimate(HUNDRED_HOURS + "gpu_count: 1\nsensitivity: {egress_gb: [0, 5000]}");

    assertThat(Rows.of(report, "sensitivity_egress_gb"))
        .extracting(row -> row.path("note").asText(""))
        .containsExactly("", "egress not included");
  }
}
