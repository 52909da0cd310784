package costlab.scenario.serving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import costlab.Labs;
import costlab.Rows;
import costlab.report.Report;
import costlab.report.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** With a measured rate, so that every expected figure can be worked out by hand. */
class ServingBillTest {
  /** Demand is 10 × 100 = 1,000 tokens a second, and a replica carries 500 × 80% = 400: three. */
  private static final String SERVICE =
      """
      kind: serving
      model: Llama-3.1-70B
      requests_per_second: 10
      input_tokens: 900
      output_tokens: 100
      target_utilization: 80%
      measured: [{gpu: H100 SXM, gpus_per_replica: 2, output_tokens_per_second: 500}]
      """;

  /** A replica costs $4 an hour. */
  private static final double REPLICA_MONTH = 4 * 730;

  private static final String NIGHT_AND_DAY =
      "hourly_profile: [" + "1, ".repeat(12) + "3, ".repeat(11) + "3]\n";

  private static Labs machinesOf(int gpus) {
    return Labs.catalog()
        .prices("RunPod,H100 SXM," + gpus + ",on-demand," + 2 * gpus + ",2026-11-12,\n");
  }

  private static Report serve(String more) {
    return machinesOf(2).estimate(SERVICE + more);
  }

  @Test
  void unitCostsDivideTheWholeBillByWhatIsServed() {
    Report report = serve("");
    double requests = 10 * 3600 * 730;
    assertThat(report.number("cost_usd")).isEqualTo(3 * REPLICA_MONTH);
    assertThat(report.number("usd_per_million_output_tokens"))
        .isCloseTo(8760 / (requests * 100 / 1e6), within(1e-9));
    assertThat(report.number("usd_per_million_tokens"))
        .isCloseTo(8760 / (requests * 1000 / 1e6), within(1e-9));
    assertThat(report.number("usd_per_thousand_requests"))
        .isCloseTo(8760 / (requests / 1e3), within(1e-9));
    assertThat(report.number("cost_high_usd")).isNaN();
  }

  @ParameterizedTest
  @CsvSource({
    "peak_requests_per_second: 20, 5",
    "min_replicas: 7, 7",
    "spare_replicas: 2, 5",
    "cache_hit_rate: 20%, 2",
    "cache_hit_rate: 100%, 1",
    "min_tokens_per_second_per_user: 9000, 3"
  })
  void replicasFollowTheLoadAndThePromise(String key, int replicas) {
    assertThat(serve(key).number("replicas")).isEqualTo(replicas);
  }

  @Test
  void aPriceForOneGpuIsAlsoRankedAsAWholeMachine() {
    Report report =
        Labs.catalog()
            .prices("RunPod,H100 SXM,1,on-demand,2,2026-11-12,per-gpu-rate\n")
            .estimate(SERVICE);

    // Six GPUs may not be for rent alone, but eight are.
    assertThat(report.number("cost_usd")).isEqualTo(8 * 2 * 730);
    assertThat(report.number("idle_gpus")).isEqualTo(2);
    assertThat(Rows.answer(report)).contains("$8,760", "machine size unknown");
  }

  @Test
  void wholeInstancesArePaidForUnlessProRata() {
    Report billed = machinesOf(8).estimate(SERVICE);
    assertThat(billed.number("cost_usd")).isEqualTo(16 * 730);
    assertThat(billed.number("idle_gpus")).isEqualTo(2);
    assertThat(
            machinesOf(8)
                .estimate(SERVICE + "billing: pro-rata\nhours_per_month: 720")
                .number("cost_usd"))
        .isEqualTo(12 * 720);
  }

  @Test
  void aReplicaIsNotSplitToFillTheGapInAnInstance() {
    assertThat(machinesOf(3).estimate(SERVICE).number("instances")).isEqualTo(3);
  }

  @Test
  void onlyAReplicaLargerThanAnInstanceIsTaggedAsSpanning() {
    assertThat(Rows.tags(Rows.of(machinesOf(1).estimate(SERVICE), "ranking").get(0)))
        .contains("spans-instances");
    assertThat(Rows.tags(Rows.of(serve(""), "ranking").get(0))).doesNotContain("spans-instances");
  }

  @Test
  void scalingPaysForEachHoursOwnReplicas() {
    // 5 requests a second by night need two replicas, and 15 by day need four.
    Report report = serve(NIGHT_AND_DAY);
    assertThat(report.number("cost_usd")).isEqualTo(4 * REPLICA_MONTH);
    assertThat(report.number("scaled_cost_usd")).isCloseTo(3 * REPLICA_MONTH, within(1e-6));
    assertThat(Rows.answer(report)).contains("save $2,900 against always-on");
  }

  @Test
  void aReservedOfferCannotBeScaled() {
    Report report =
        Labs.catalog()
            .prices("RunPod,H100 SXM,2,reserved-1y,4,2026-11-12,\n")
            .estimate(SERVICE + NIGHT_AND_DAY + "pricing: reserved-1y");
    assertThat(report.number("scaled_cost_usd")).isEqualTo(4 * REPLICA_MONTH);
  }

  @ParameterizedTest
  @CsvSource({
    "reserved-1y, as-billed, 730",
    "reserved-1y, pro-rata, 730",
    "on-demand, as-billed, 100"
  })
  void aReservationIsPaidForEveryHour(String pricing, String billing, int hours) {
    Report report =
        Labs.catalog()
            .prices("RunPod,H100 SXM,2," + pricing + ",4,2026-11-12,\n")
            .estimate(
                SERVICE + "hours_per_month: 100\npricing: " + pricing + "\nbilling: " + billing);
    assertThat(report.number("cost_usd")).isEqualTo(3 * 4 * hours);
  }

  /** A request wakes a replica for 60 seconds of start, 5 of reply and 60 of waiting. */
  @ParameterizedTest
  @CsvSource({
    "0.001, '', 0.125",
    "0.001, 'cold_start_seconds: 15', 0.08",
    "0.001, 'min_replicas: 1', 1",
    "0.001, 'spare_replicas: 1', 1.125",
    "1, '', 1",
    "10, 'peak_requests_per_second: 40', 2.5"
  })
  void aServerlessOfferIsBilledForBusyTime(String load, String key, double replicas) {
    Report report = serverless(2, load, key);
    assertThat(report.number("cost_usd")).isCloseTo(replicas * REPLICA_MONTH, within(1e-6));
    assertThat(Rows.answer(report)).contains("cold start");
  }

  @Test
  void serverlessIsMentionedOnlyWhereItWouldCostLess() {
    Labs lab =
        Labs.catalog()
            .prices(
                """
                RunPod,H100 SXM,2,on-demand,4,2026-11-12,
                RunPod,H100 SXM,2,serverless,8,2026-11-12,
                """);
    Report quiet =
        lab.estimate(SERVICE.replace("requests_per_second: 10", "requests_per_second: 0.001"));
    assertThat(quiet.number("cost_usd")).isEqualTo(REPLICA_MONTH);
    assertThat(quiet.number("serverless_cost_usd")).isCloseTo(0.125 * 8 * 730, within(1e-6));
    assertThat(Rows.answer(quiet))
        .contains(
            "Serverless would cost less than always on: $730",
            "a mean of 0.25 GPUs billed for 730 hours at $4.00 per GPU-hour, priced on 12 Nov");
    assertThat(Rows.answer(lab.estimate(SERVICE))).doesNotContain("Serverless");
  }

  @Test
  void rentingFirstWinsWhereTheApiWouldPayForAServiceThatCanCarryTheLoad() {
    // A request costs $0.0004. With the spare, n replicas carry 4 × (n − 1) requests a second and
    // pay at n × 2,920 ÷ (0.0004 × 2,628,000) = 2.78 n, which they first can at n = 4.
    Report report =
        serve(
            "spare_replicas: 1\n"
                + "api_price: {input_usd_per_million: 0.4, output_usd_per_million: 0.4}");
    assertThat(report.number("api_cost_usd")).isCloseTo(10 * 2_628_000 * 0.0004, within(1e-6));
    assertThat(report.number("break_even_requests_per_second"))
        .isCloseTo(4 * 2920 / 1051.2, within(1e-9));
  }

  /**
   * As above, n replicas pay at 2.78 n and are needed from 4 × (n − 2). So the API wins again after
   * the fifth and the sixth is added, up to 16.7, and not after the seventh: 19.4 is under 20.
   */
  @Test
  void theLastLoadAtWhichTheApiWinsIsSaidToo() {
    String api = "api_price: {input_usd_per_million: %s, output_usd_per_million: %1$s}";
    Report report = serve("spare_replicas: 1\n" + api.formatted("0.4"));

    assertThat(Rows.answer(report)).contains("API at 11.1 requests", "until 16.7 requests");
    assertThat(Rows.of(report, "api_comparison"))
        .filteredOn(row -> row.get("cheaper").asText().equals("equal"))
        .hasSize(2);
    assertThat(Rows.answer(serve(api.formatted("4"))))
        .contains("first matches")
        .doesNotContain("again");
  }

  @Test
  void anApiThatUndercutsAFullReplicaAlwaysWins() {
    Report report = serve("api_price: {input_usd_per_million: 0.1, output_usd_per_million: 0.1}");
    assertThat(report.number("break_even_requests_per_second")).isNaN();
    assertThat(Rows.answer(report)).contains("an assumed $0.10", "no load was found");
  }

  @Test
  void aResponseCacheIsShownAtAnAssumedRateWhereNoneIsStated() {
    JsonNode cache = Rows.where(serve(""), "savings", "id", "response_cache");
    assertThat(cache.get("measure").asText()).contains("an assumed 30%");
    assertThat(cache.get("saving_usd").asDouble()).isEqualTo(REPLICA_MONTH);
  }

  @Test
  void keysThatMakeNoSenseTogetherAreAllReported() {
    String twice = SERVICE.replace("500}]", "500}, {gpu: H100 SXM, output_tokens_per_second: 1}]");
    assertThat(
            machinesOf(2)
                .scenario("a", twice + "peak_requests_per_second: 9")
                .scenario("b", SERVICE + "hourly_profile: [1, 2]")
                .problems())
        .anyMatch(problem -> problem.contains("a.yaml:7") && problem.contains("measured twice"))
        .anyMatch(problem -> problem.contains("a.yaml:8") && problem.contains("is below"))
        .anyMatch(
            problem ->
                problem.contains("b.yaml:8") && problem.contains("needs 24 values and has 2"));
  }

  @Test
  void aRateMeasuredOnAFamilySaysThatItsVariantsDiffer() {
    assertThat(
            Rows.answer(
                machinesOf(2)
                    .with(
                        "data/aliases.csv",
                        "kind,alias,name\ngpu,H100,H100 SXM\ngpu,H100,H100 PCIe\n")
                    .estimate(SERVICE.replace("H100 SXM", "H100"))))
        .contains("measured on the H100 is taken for every variant");
    assertThat(Rows.answer(serve(""))).doesNotContain("every variant");
  }

  @Test
  void theLowEndKeepsAWholeMachineWhereThePriceIsPerGpu() {
    Labs lab = Labs.catalog().prices("RunPod,H100 SXM,1,on-demand,2,2026-11-12,per-gpu-rate\n");
    String service =
        """
        kind: serving
        parameters: 7B
        input_tokens: 900
        output_tokens: 100
        gpus_per_replica: 1
        """;
    double rate =
        lab.estimate(service + "requests_per_second: 1").number("output_tokens_per_second");
    // A load of 7.1 replicas needs eight, and seven at any rate 2% higher.
    String load = "requests_per_second: " + 7.1 * rate * 0.7 / 100 + "\n";
    Report report = lab.estimate(service + load);

    assertThat(Rows.answer(report)).contains("8 replicas").doesNotContain("fewer than 8 GPUs");
    assertThat(report.number("cost_low_usd")).isCloseTo(8 * 2 * 730, within(1e-6));
  }

  /** One replica is awake for the 8 hours that have a load. */
  @Test
  void aServerlessOfferSleepsThroughEmptyHoursAndSavesNoMoreByScaling() {
    Report report =
        serverless(2, "0.1", "hourly_profile: [" + "0, ".repeat(16) + "1, ".repeat(7) + "1]");

    assertThat(report.number("cost_usd")).isCloseTo(REPLICA_MONTH / 3, within(1e-6));
    assertThat(report.number("scaled_cost_usd")).isNaN();
  }

  @ParameterizedTest
  @CsvSource({"1", "6", "10"})
  void aServerlessMachineIsPaidWholeThoughAReplicaUsesHalf(int peak) {
    Report report = serverless(4, "1", "peak_requests_per_second: " + peak);

    assertThat(report.number("cost_usd")).isCloseTo(8 * 730, within(1e-6));
  }

  /** Three replicas at $4 an hour, for five whole days. */
  @Test
  void aBlockIsPaidByTheDayAndIsNotScaledByTheHour() {
    Labs lab = Labs.catalog().prices("RunPod,H100 SXM,2,capacity-block,4,2026-11-12,\n");
    String blocks = SERVICE + "pricing: capacity-block\n";

    assertThat(lab.estimate(blocks + "hours_per_month: 100").number("cost_usd"))
        .isEqualTo(12 * 120);
    Report profiled = lab.estimate(blocks + NIGHT_AND_DAY);
    assertThat(profiled.number("scaled_cost_usd")).isEqualTo(profiled.number("cost_usd"));
  }

  /** On a machine of this many GPUs, at $2 for each. */
  private static Report serverless(int gpus, String load, String more) {
    return Labs.catalog()
        .prices("RunPod,H100 SXM,%d,serverless,%d,2026-11-12,\n".formatted(gpus, 2 * gpus))
        .estimate(
            SERVICE.replace("requests_per_second: 10", "requests_per_second: " + load)
                + "pricing: serverless\n"
                + more);
  }

  /** A replica carries 4 requests a second, and a machine of 4 GPUs, at $8, holds two. */
  @Test
  void everyServerlessMachineIsPaidWholeButOnlyWhileItRuns() {
    String thirdOfTheDay = "hourly_profile: [" + "0, ".repeat(16) + "1, ".repeat(7) + "1]";

    assertThat(serverless(4, "12", "").number("cost_usd")).isCloseTo(2 * 8 * 730, within(1e-6));
    assertThat(serverless(4, "1", "min_replicas: 3").number("cost_usd"))
        .isCloseTo(2 * 8 * 730, within(1e-6));
    assertThat(serverless(4, "2.4", thirdOfTheDay).number("cost_usd"))
        .isCloseTo(8 * 730 / 3.0, within(1e-6));
  }

  @Test
  void keptReplicasHoldTheirMachinesAndTheLoadAddsItsOwn() {
    String tenHours = "hourly_profile: [" + "0, ".repeat(14) + "1, ".repeat(9) + "1]\n";

    // 18.2 requests a second need five replicas, on three machines.
    assertThat(serverless(4, "7.6", tenHours + "min_replicas: 1").number("cost_usd"))
        .isCloseTo((10 * 3 + 14) / 24.0 * 8 * 730, within(1e-6));
    // Two spares fill a machine, and a request wakes another for 125 seconds.
    assertThat(serverless(4, "0.001", "spare_replicas: 2").number("cost_usd"))
        .isCloseTo(1.125 * 8 * 730, within(1e-6));
  }

  @Test
  void anApiThatBeatsOnlyTheAlwaysOnBillIsSaidToLoseToScaling() {
    String api = "api_price: {input_usd_per_million: %1$s, output_usd_per_million: %1$s}\n";
    double atOneDollar = serve(NIGHT_AND_DAY + api.formatted(1)).number("api_cost_usd");

    // Always on is four replicas' months, and scaled is three.
    assertThat(Rows.answer(serve(NIGHT_AND_DAY + api.formatted(3.5 * REPLICA_MONTH / atOneDollar))))
        .containsPattern("That is less than the \\S+ by the token");
    assertThat(Rows.answer(serve(NIGHT_AND_DAY + api.formatted(2.5 * REPLICA_MONTH / atOneDollar))))
        .doesNotContain("That is less");
  }

  /** Half the day needs half a replica, or two and a half; the other half needs 4.5 or 7.5. */
  @ParameterizedTest
  @CsvSource({
    "10, 1, 9, '', 2.75",
    "10, 1, 9, 'min_replicas: 3', 3.75",
    "20, 1, 3, 'min_replicas: 2', 5"
  })
  void aQuietHoursUnusedReplicaDoesNotServeThePeak(
      String load, int night, int day, String kept, double replicas) {
    String profile =
        "hourly_profile: [" + (night + ", ").repeat(12) + (day + ", ").repeat(11) + day + "]\n";

    assertThat(serverless(2, load, profile + kept).number("cost_usd"))
        .isCloseTo(replicas * REPLICA_MONTH, within(1e-6));
  }

  @Test
  void aLoneServerlessReplyCostsTheSameWhateverTheMinimumSpeed() {
    Labs lab = Labs.catalog().prices("RunPod,H100 SXM,1,serverless,2,2026-11-12,\n");
    String quiet =
        "{kind: serving, parameters: 8B, requests_per_second: 0.001, input_tokens: 900, output_tokens: 100, pricing: serverless, min_tokens_per_second_per_user: %d}";

    assertThat(lab.estimate(quiet.formatted(0)).number("cost_usd"))
        .isCloseTo(lab.estimate(quiet.formatted(60)).number("cost_usd"), within(1e-9));
  }

  @Test
  void theBreakEvenDoesNotDependOnTheLoadThatWasTyped() {
    String service =
        "{kind: serving, parameters: 8B, requests_per_second: %d, input_tokens: 900, output_tokens: 100, api_price: {input_usd_per_million: 0.1, output_usd_per_million: 0.2}}";
    String result = "break_even_requests_per_second";

    // A machine's month is $11,680, and a request a second for a month $289.08.
    for (int load : new int[] {1, 100}) {
      assertThat(machinesOf(8).estimate(service.formatted(load)).number(result))
          .isCloseTo(11_680 / 289.08, within(1e-6));
    }
  }

  @Test
  void anotherOfferIsNamedWithItsPricing() {
    String prices =
        "RunPod,H100 SXM,2,on-demand,4,2026-10-01,\nVerda,H100 SXM,2,%s,5,2026-11-12,\n";
    String service = SERVICE + "pricing: [on-demand, reserved-3y]\n";

    assertThat(
            Rows.answer(Labs.catalog().prices(prices.formatted("reserved-3y")).estimate(service)))
        .contains("best newer one", "Its pricing is reserved-3y");
    assertThat(Rows.answer(Labs.catalog().prices(prices.formatted("on-demand")).estimate(service)))
        .contains("best newer one")
        .doesNotContain("Its pricing");
  }

  /** At a mean of 8 requests a second, the hours need 1, 2 and 3 replicas, for a third each. */
  @Test
  void hoursBetweenTheQuietestAndTheBusiestAreBilledAsTheyAre() {
    String profile = "hourly_profile: [" + "1, 2, 3, ".repeat(7) + "1, 2, 3]\nmin_replicas: 2";

    assertThat(serverless(2, "8", profile).number("cost_usd"))
        .isCloseTo((2 + 2 + 3) / 3.0 * REPLICA_MONTH, within(1e-6));
  }

  @Test
  void aReservedServiceSaysWhatIsSignedForAndSoDoesItsPlan() {
    Labs lab =
        Labs.catalog()
            .prices("RunPod,H100 SXM,1,reserved-3y,2,2026-11-12,\n")
            .scenario(
                "chat",
                "{kind: serving, parameters: 7B, requests_per_second: 0.1, input_tokens: 100,"
                    + " output_tokens: 100, pricing: [reserved-3y]}");

    assertThat(lab.report("chat").number("reservation_usd")).isCloseTo(2 * 3 * 8760, within(1e-6));
    assertThat(Rows.answer(lab.report("chat"))).contains("signing for $52,600 over 36 months");
    assertThat(Rows.answer(lab.estimate("{kind: plan, items: [{scenario: chat}]}")))
        .contains("signs for a reservation of $52,600 for each copy");
  }

  @Test
  void aWhatIfOfOneReplicaKeepsItWarm() {
    Report report = serverless(2, "0.001", "sensitivity: {min_replicas: [0, 1, 2]}");

    assertThat(Rows.of(report, "sensitivity_min_replicas"))
        .map(row -> Math.round(1000 * row.get("cost_usd").asDouble() / REPLICA_MONTH))
        .containsExactly(125L, 1000L, 2000L);
  }

  /** The service needs six GPUs, and a year of the machine of eight is $16 × 8,760. */
  @Test
  void aReservationIsSignedForWholeInstancesEvenProRata() {
    Report report =
        Labs.catalog()
            .prices("RunPod,H100 SXM,8,reserved-1y,16,2026-11-12,\n")
            .estimate(SERVICE + "pricing: reserved-1y\nbilling: pro-rata");

    assertThat(report.number("cost_usd")).isEqualTo(12 * 730);
    assertThat(Rows.answer(report)).contains("signing for $140,000");
  }

  /** Always on is $2,920 and serverless $730, for 2,628 requests with 100 tokens of output. */
  @ParameterizedTest
  @CsvSource({"1000, false", "4000, true", "20000, false"})
  void serverlessIsSaidToBeatAnApiThatBeatsTheAnswer(int usdPerMillion, boolean isSaid) {
    Report quiet =
        Labs.catalog()
            .prices(
                "RunPod,H100 SXM,2,on-demand,4,2026-11-12,\nRunPod,H100 SXM,2,serverless,8,2026-11-12,\n")
            .estimate(
                SERVICE.replace("requests_per_second: 10", "requests_per_second: 0.001")
                    + "api_price: {input_usd_per_million: 0, output_usd_per_million: "
                    + usdPerMillion
                    + "}");

    assertThat(Rows.answer(quiet).contains("less than by the token too")).isEqualTo(isSaid);
  }

  /** Forty replicas of two GPUs are $58,400 a month reserved, and twice that on demand. */
  @Test
  void aLargeReservationNamesTheOfferWithNoTermAndLeadsWithACheaperApi() {
    Report report =
        Labs.catalog()
            .prices(
                "RunPod,H100 SXM,2,reserved-3y,2,2026-11-12,\nRunPod,H100 SXM,2,on-demand,4,2026-11-12,\n")
            .estimate(
                SERVICE.replace("second: 10\n", "second: 160\n")
                    + "pricing: [on-demand, reserved-3y]\n"
                    + "api_price: {input_usd_per_million: 0.1, output_usd_per_million: 0.1}");

    assertThat(Rows.answer(report))
        .contains(
            "reserved for 36 months",
            "80 GPUs are in stock together",
            "best on-demand offer is the H100 SXM at RunPod: $117,000");
    assertThat(report.answer().leadingCaveats())
        .map(Text::plain)
        .satisfiesExactly(
            first -> assertThat(first).startsWith("Paying by the token is cheaper"),
            second -> assertThat(second).contains("signing for $2,100,000"));
  }
}
