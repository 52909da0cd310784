package costlab.scenario.training;

import static costlab.scenario.training.Jobs.HUNDRED_HOURS;
import static costlab.scenario.training.Jobs.h100;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import costlab.Labs;
import costlab.Rows;
import costlab.report.Report;
import costlab.report.Vendor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HeadlineTest {
  private static String provider(Report report) {
    return ((Vendor) report.results().get("provider")).name();
  }

  @ParameterizedTest
  @ValueSource(strings = {"out-of-stock", "gpu-only", "marketplace-low", "from-price"})
  void aRowThatCannotBeRentedKeepsItsRankButIsPassedOver(String flag) {
    Report report = h100("Verda,1,1," + flag, "Azure,1,2").estimate(HUNDRED_HOURS);

    assertThat(Rows.tags(Rows.where(report, "ranking", "rank", "1"))).contains(flag);
    assertThat(provider(report)).isEqualTo("Azure");
    assertThat(Rows.answer(report))
        .contains("The H100 SXM at Verda ranks higher, at $100, but is ruled out");
  }

  @Test
  void aReservedRateIsNotTheHeadlineForOneJob() {
    Report report =
        Labs.catalog()
            .prices(
                "Verda,H100 SXM,1,reserved-1y,1,2026-11-12,\nAzure,H100 SXM,1,on-demand,2,2026-11-12,\n")
            .estimate(HUNDRED_HOURS + "pricing: [reserved-1y, on-demand]");

    assertThat(provider(report)).isEqualTo("Azure");
  }

  @Test
  void anAnswerWithNoCostGivesTheNearestMissAndItsWayOut() {
    assertThat(Rows.answer(Labs.reference().report("full-70b-one-gpu")))
        .contains("The MI355X comes nearest", "fits on 8");
  }

  @Test
  void theNearestMissOfADeadlineIsTheFastestAndNotTheLargest() {
    // The GH200 has more memory, and takes 101 hours.
    Report report =
        Labs.catalog()
            .prices(
                "Azure,GH200,1,on-demand,2,2026-11-12,\nVerda,H100 SXM,1,on-demand,2,2026-11-12,\n")
            .estimate(HUNDRED_HOURS + "gpu_count: 1\ndeadline_hours: 5");

    assertThat(Rows.answer(report)).contains("The H100 SXM comes nearest", "100 hours");
  }

  @Test
  void aMicroBatchThatDrivesTheJobOntoManyMachinesIsNamed() {
    String job = "model: Qwen3-8B\nmethod: full\ntokens: 300M\ngpus: [L40S]\n";
    Report free = Jobs.shipped(job);

    assertThat(Rows.answer(Jobs.shipped(job + "micro_batch: 4")))
        .contains(
            "The stated micro-batch raises the cost",
            "would cost " + free.answer().figure().rounded().plain());
    assertThat(Rows.answer(free)).doesNotContain("stated micro-batch");
  }

  @Test
  void aFlaggedRowIsTheHeadlineWhereNothingElseIsLeft() {
    Report report = h100("Verda,1,1,out-of-stock", "Azure,1,2,gpu-only").estimate(HUNDRED_HOURS);

    assertThat(provider(report)).isEqualTo("Verda");
    assertThat(Rows.answer(report)).contains("out of stock");
  }

  @Test
  void aProviderWhoseCheapestIsPassedOverAlsoShowsOneThatIsNot() {
    Report report =
        h100("Verda,1,1,out-of-stock", "Verda,2,4", "Verda,4,12").estimate(HUNDRED_HOURS);

    assertThat(Rows.of(report, "ranking"))
        .extracting(row -> Math.round(row.get("cost_usd").asDouble()))
        .containsExactly(100L, 200L);
  }

  @Test
  void aStalePriceIsPassedOverAndAnAgeingOneNamesTheBestNewer() {
    Report report =
        Labs.catalog()
            .prices(
                """
                Verda,H100 SXM,1,on-demand,1,2026-09-12,
                Azure,H100 SXM,1,on-demand,2,2026-09-13,
                CoreWeave,H100 SXM,1,on-demand,3,2026-11-12,
                """)
            .estimate(HUNDRED_HOURS);

    assertThat(provider(report)).isEqualTo("Azure");
    assertThat(Rows.answer(report))
        .contains(
            "its age rules out a better price: H100 SXM at Verda",
            "best newer one is the H100 SXM at CoreWeave: $300");
  }

  @Test
  void spanningInstancesIsTheHeadlineOnlyWhereNoSingleOneWillDo() {
    assertThat(provider(h100("Verda,1,1", "Azure,4,8").estimate(HUNDRED_HOURS + "gpu_count: 4")))
        .isEqualTo("Azure");
    assertThat(provider(h100("Verda,1,1", "Azure,4,8").estimate(HUNDRED_HOURS + "gpu_count: 8")))
        .isEqualTo("Verda");
  }

  @Test
  void equalCostsShareARankAndTheShortestTimeLeads() {
    Report report = h100("Azure,1,2", "Verda,8,16", "CoreWeave,1,3").estimate(HUNDRED_HOURS);

    assertThat(Rows.of(report, "ranking"))
        .extracting(row -> row.get("rank").asInt())
        .containsExactly(1, 1, 3);
    assertThat(provider(report)).isEqualTo("Verda");
  }

  @Test
  void anotherSoftwareStackIsTaggedAndTheBestCudaOptionNamed() {
    Report report = Labs.reference().report("lora-34b");

    assertThat(Rows.answer(report))
        .contains(
            "not CUDA",
            "best CUDA option is the L40S at Example Cloud (run by the publisher): $164");
  }

  @Test
  void aFamilyIsEstimatedAsItsSlowestVariantAndSaysSo() {
    Report report =
        Labs.catalog()
            .with("data/aliases.csv", "kind,alias,name\ngpu,H100,H100 SXM\ngpu,H100,H100 PCIe\n")
            .prices("Verda,H100,1,on-demand,2,2026-11-12,\n")
            .estimate(HUNDRED_HOURS);

    assertThat(report.number("gpu_hours")).isCloseTo(100 * 1000.0 / 800, within(1e-9));
    assertThat(Rows.answer(report)).contains("the slowest, the H100 PCIe");
  }

  @Test
  void aRegionFilterLeavesOutAndCountsOffersWithNone() {
    Report report =
        Labs.catalog()
            .with(
                "data/prices/list.csv",
                """
                provider,gpu,gpu_count,pricing,usd_per_hour,observed_on,region
                Verda,H100 SXM,1,on-demand,1,2026-11-12,
                Azure,H100 SXM,1,on-demand,2,2026-11-12,eastus
                AWS,H100 SXM,1,on-demand,1.5,2026-11-12,us-west-2
                """)
            .estimate(HUNDRED_HOURS + "regions: [EastUS]");

    assertThat(Rows.of(report, "ranking"))
        .extracting(row -> row.get("provider").asText())
        .containsExactly("Azure");
    assertThat(report.mainTable().orElseThrow().intro().plain())
        .contains("others may be cheaper", "no known region: 1 offer");
  }

  /** A step of 4,194,304 tokens has room for 2,048 sequences of 2,048. */
  @Test
  void aJobTooLargeForTheAssumedWeekSaysThatTheWeekIsTheCause() {
    Report report = Jobs.shipped("model: Llama-3.1-405B\ntokens: 1T\ngpus: [H100 SXM]");

    assertThat(Rows.answer(report))
        .contains("On 2,048 GPUs it takes", "With no deadline_hours, 168 hours are allowed")
        .doesNotContain("It fits on");
  }

  /** 30,000 GPU-hours take one machine 3,750 hours, and its term has 4,380. */
  @Test
  void aTermThatIsPaidWholeIsOfferedAsTheDeadline() {
    Report report =
        Labs.catalog()
            .prices("Verda,H100 SXM,8,reserved-6m,16,2026-11-12,\n")
            .estimate(HUNDRED_HOURS.replace("30B", "9T") + "pricing: reserved-6m");

    assertThat(report.number("unhurried_usd")).isEqualTo(16 * 4380);
  }

  @Test
  void aBillThatTheRangeDoesNotMoveHasNoRangeFromItselfToItself() {
    Report report =
        Labs.catalog()
            .prices("Verda,H100 SXM,8,reserved-6m,16,2026-11-12,\n")
            .estimate("kind: training\nparameters: 1B\ntokens: 1B\npricing: reserved-6m");

    assertThat(Rows.answer(report)).contains("The bill is the same").doesNotContain("range is");
  }

  @Test
  void aDeadlineThatStartUpFillsBlamesTheStartUp() {
    Report report = Jobs.shipped("parameters: 13B\nmethod: lora\ntokens: 1B\ndeadline_hours: 0.1");

    assertThat(Rows.answer(report)).contains("on any number of GPUs", "setup_hours");
  }

  @Test
  void aSpotHeadlineNamesTheBestOnDemandOffer() {
    Report report =
        Labs.catalog()
            .prices(
                "Verda,H100 SXM,1,spot,1,2026-11-12,\nVerda,H100 SXM,1,on-demand,2,2026-11-12,\n")
            .estimate(HUNDRED_HOURS + "pricing: [spot, on-demand]");

    assertThat(Rows.answer(report))
        .contains("The best on-demand offer is the H100 SXM at Verda: $200");
  }

  @Test
  void aDeadlineThatTheRangeWouldMissIsNamed() {
    String job =
        "parameters: 8B\nmethod: lora\ntokens: 1B\ngpus: [H100 SXM]\ngpu_count: 8\ndeadline_hours: ";
    double hours = Jobs.shipped(job + 1000).number("wall_hours");

    assertThat(Rows.answer(Jobs.shipped(job + 1.01 * hours))).contains("miss the deadline");
    assertThat(Rows.answer(Jobs.shipped(job + 10 * hours))).doesNotContain("miss the deadline");
  }

  @Test
  void theFastestWayIsNoSlowerThanTheHurriedOne() {
    Report report = Jobs.shipped("parameters: 8B\nmethod: lora\ntokens: 5B\ndeadline_hours: 12");
    double hurried = Rows.of(report, "other_ways").get(1).get("wall_hours").asDouble();

    assertThat(hurried).isPositive();
    assertThat(Rows.of(report, "trade_off"))
        .anyMatch(row -> row.get("wall_hours").asDouble() <= hurried);
  }

  @Test
  void aSpotOfferThatLeavesOutEgressSaysSo() {
    Labs lab =
        Labs.catalog()
            .prices(
                "Lambda,H100 SXM,8,on-demand,24,2026-11-12,\nVerda,H100 SXM,8,spot,8,2026-11-12,\n");

    assertThat(Rows.answer(lab.estimate(Jobs.HUNDRED_HOURS + "egress_gb: 5000")))
        .contains("That leaves out storage or egress");
    assertThat(Rows.answer(lab.estimate(Jobs.HUNDRED_HOURS))).doesNotContain("That leaves out");
  }

  @Test
  void aReservationThatIsLeftOutComesBeforeADeadlineThatMayBeMissed() {
    Labs lab = Labs.catalog().prices("Verda,H100 SXM,1,reserved-1y,1,2026-11-12,\n");
    String job =
        "kind: training\nparameters: 8B\nmethod: lora\ntokens: 1B\ngpu_count: 1\npricing: reserved-1y\n";
    long deadline = (long) lab.estimate(job).number("wall_hours") + 1;

    assertThat(Rows.answer(lab.estimate(job + "deadline_hours: " + deadline)))
        .containsSubsequence("This is a reserved price", "miss the deadline");
  }
}
