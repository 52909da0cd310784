package costlab.scenario.training;

import static costlab.scenario.training.Jobs.h100;
import static costlab.scenario.training.Jobs.shipped;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import costlab.Labs;
import costlab.Rows;
import costlab.report.Report;
import costlab.site.view.Summary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Links, the optimiser step, start-up, and what is chosen where a scenario is silent. */
class SetUpTest {
  private static final String BIG =
      "model: Llama-3.1-70B\ntokens: 50B\nseq_len: 8192\ngpus: [H100 SXM]\n";
  private static final String CLUSTER =
      "kind: training\nmodel: Llama-3.1-70B\ntokens: 1B\ngpu_count: 32\n";
  private static final String PRICES =
      "provider,gpu,gpu_count,instance,pricing,usd_per_hour,observed_on,network_gbit_per_s,link\n"
          + "Verda,H100 SXM,8,big,on-demand,16,2026-11-12,";

  private static double hours(String stated, String listed) {
    return Labs.catalog()
        .with("data/prices/list.csv", PRICES + stated)
        .with("data/machines.csv", "provider,instance,network_gbit_per_s,link\nverda,BIG," + listed)
        .estimate(CLUSTER)
        .number("gpu_hours");
  }

  @Test
  void aPriceRowsLinksComeBeforeTheMachinesAndThoseBeforeTheAssumption() {
    assertThat(hours(",", ",NVLink 4")).isEqualTo(hours("1600,", ",NVLink 4"));
    assertThat(hours(",", "10,")).isEqualTo(hours("10,", "3200,")).isGreaterThan(hours(",", ","));
    assertThat(hours(",PCIe 4", ",NVLink 4")).isGreaterThan(2 * hours(",", ",NVLink 4"));
    assertThat(hours(",https://example.com/prices", ",PCIe")).isEqualTo(hours(",", ",PCIe"));
  }

  @Test
  void spreadingAJobCostsMoreUntilAStepHasNoRoomLeft() {
    Report refused = shipped(BIG + "gpu_count: 4096");

    assertThat(shipped(BIG + "gpu_count: 512").number("cost_usd"))
        .isGreaterThan(shipped(BIG + "gpu_count: 128").number("cost_usd"));
    assertThat(refused.number("cost_usd")).isNaN();
    assertThat(Rows.answer(refused)).contains("global_batch_tokens allows");
    assertThat(shipped(BIG + "gpu_count: 4096\nglobal_batch_tokens: 34M").number("cost_usd"))
        .isPositive();
  }

  @ParameterizedTest
  @CsvSource({
    "'tokens: 1B\ndeadline_hours: 0.0001', the deadline is",
    "'tokens: 10000\ngpu_count: 512', a run has only"
  })
  void anImpossibleJobHasNoAnswerButAReason(String keys, String reason) {
    Report report = shipped("parameters: 7B\n" + keys);

    assertThat(report.number("cost_usd")).isNaN();
    assertThat(Rows.answer(report)).contains(reason);
  }

  @Test
  void shardingOverSeparateSmallMachinesIsFarSlowerAndPassedOver() {
    Report report =
        Jobs.catalog()
            .prices(
                """
                Verda,H100 SXM,1,on-demand,0.01,2026-11-12,
                Azure,H100 SXM,8,on-demand,16,2026-11-12,
                """)
            .estimate("kind: training\nparameters: 70B\nmethod: lora\ntokens: 1B\ngpu_count: 8");
    JsonNode apart = Rows.where(report, "ranking", "provider", "Verda");

    assertThat(apart.get("gpu_hours").asDouble()).isGreaterThan(3 * report.number("gpu_hours"));
    assertThat(Rows.tags(apart)).contains("no-cluster-network");
  }

  @Test
  void startUpGrowsWithTheWeightsAndIsPaidOnEveryGpu() {
    Report report =
        h100("Verda,8,16").estimate("kind: training\nparameters: 9B\ntokens: 1B\ngpu_count: 8");

    // Six minutes, and 18 GB at 0.5 GB a second is 36 seconds: 0.11 hours at $16.
    assertThat(report.number("cost_usd") - 2 * report.number("gpu_hours"))
        .isCloseTo(1.76, within(1e-9));
  }

  @Test
  void aSmallModelIsNeitherCheckpointedNorRunOneSequenceAtATime() {
    Report report = shipped("parameters: 561M\ntokens: 11.2B\ngpu_count: 8\ngpus: [H100 SXM]");

    // karpathy/nanochat's whole pipeline took 3.85 hours.
    assertThat(report.number("wall_hours")).isLessThan(3.85);
    assertThat(report.number("micro_batch")).isGreaterThan(1);
    assertThat(Rows.answer(report)).contains("no activation checkpointing");
  }

  @Test
  void adaptersThatFitWithRoomToSpareAreNotSharded() {
    assertThat(
            Rows.answer(
                shipped("model: Llama-2-7B\nmethod: lora\ntokens: 1B\ngpu_count: 8\ngpus: [B200]")))
        .contains("no sharding (DDP)");
  }

  @Test
  void capacityIsWhatTheDriverReports() {
    Report report = shipped("parameters: 1B\nmethod: lora\ntokens: 10M\ngpus: [RTX 4090]");

    assertThat(report.number("capacity_gb")).isCloseTo(24_564 * 1.048576e-3, within(1e-9));
    assertThat(report.number("vram_gb")).isEqualTo(24);
  }

  @Test
  void theAnswerSaysWhenTheAssumedWeekIsWhatCosts() {
    // 180 hours on the one cheap GPU; two cannot be joined, so the dear machine is left.
    Report report = h100("Verda,1,1", "Azure,8,24").estimate(Jobs.HUNDRED_HOURS + "epochs: 1.8");

    assertThat(report.number("cost_usd")).isCloseTo(540, within(1e-6));
    assertThat(report.number("unhurried_usd")).isCloseTo(180, within(1e-6));
    assertThat(Summary.of(report).traits().cautions())
        .contains("costs more for having to finish in a week");
    assertThat(Rows.answer(report))
        .contains("a week is assumed", "Given 336 hours", "would cost $180", "take 180 hours");
  }

  @Test
  void sequencesBeyondTheModelsContextAreRemarkedOn() {
    assertThat(Rows.answer(shipped("model: Llama-2-7B\ntokens: 1B\nseq_len: 32768")))
        .contains("context of 4,096 tokens");
  }

  @Test
  void aSpotPoolCostsTheMeanOfItsGpusAndAtWorstTheDearest() {
    Report report =
        Labs.catalog()
            .prices("Verda,H100 SXM,1,spot,1,2026-11-12,\nAzure,H100 PCIe,1,spot,2,2026-11-12,\n")
            .estimate(
                Jobs.HUNDRED_HOURS
                    + "spot: {checkpoint_minutes: 0, interruptions_per_day: 0}\n"
                    + "spot_pool: [H100 SXM, H100 PCIe, L4]");

    // 100 hours at $1, and 125 at $2.
    assertThat(report.number("pool_expected_usd")).isCloseTo(175, within(1e-6));
    assertThat(report.number("pool_worst_usd")).isCloseTo(250, within(1e-6));
    assertThat(Rows.answer(report)).contains("leaves out the L4");
  }

  @Test
  void aSpotPoolLeavesOutAnOfferThatIsRuledOut() {
    Report report =
        Labs.catalog()
            .prices(
                "Verda,H100 SXM,1,spot,1,2026-11-12,out-of-stock\nAzure,H100 PCIe,1,spot,2,2026-11-12,\n")
            .estimate(
                Jobs.HUNDRED_HOURS
                    + "spot: {checkpoint_minutes: 0, interruptions_per_day: 0}\n"
                    + "spot_pool: [H100 SXM, H100 PCIe]");

    assertThat(report.number("pool_expected_usd")).isCloseTo(250, within(1e-6));
    assertThat(Rows.answer(report)).contains("leaves out the H100 SXM", "out of stock");
  }

  @Test
  void aSpotPoolCountsAnOfferOnceThoughItsFamilyIsNamedToo() {
    Report report =
        Labs.catalog()
            .with("data/aliases.csv", "kind,alias,name\ngpu,H100,H100 SXM\ngpu,H100,H100 PCIe\n")
            .prices("Verda,H100 SXM,1,spot,1,2026-11-12,\nAzure,H100 PCIe,1,spot,2,2026-11-12,\n")
            .estimate(
                Jobs.HUNDRED_HOURS
                    + "spot: {checkpoint_minutes: 0, interruptions_per_day: 0}\n"
                    + "spot_pool: [H100, H100 SXM, H100 PCIe]");

    assertThat(report.number("pool_expected_usd")).isCloseTo((100 + 250) / 2.0, within(1e-6));
  }
}
