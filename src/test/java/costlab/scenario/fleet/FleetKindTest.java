package costlab.scenario.fleet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import costlab.Labs;
import costlab.Rows;
import costlab.report.Report;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FleetKindTest {
  private static final String FLEET = "kind: fleet\ngpu: H100 SXM\n";
  private static final String WEEK = FLEET + "demand: demand/week.csv\n";

  /** One year, so that a GPU-hour costs {@code cents} idle and 50 cents more when busy. */
  private static String machine(int gpus, int cents) {
    return """
        kind: ownership
        gpu: H100 SXM
        gpu_count: %s
        years: 1
        utilization: 50%%
        upfront_usd: {Server: %s}
        power: {kw: %s, idle_kw: 0, usd_per_kwh: 0.5}
        """
        .formatted(gpus, gpus * 87.6 * cents, gpus);
  }

  @Property(tries = 150, seed = "5", edgeCases = EdgeCasesMode.NONE)
  void noMixIsCheaperThanTheOptimum(
      @ForAll @Size(min = 1, max = 10) List<@IntRange(min = 1, max = 160) Integer> quarterGpus,
      @ForAll @IntRange(min = 1, max = 8) int instance,
      @ForAll @IntRange(min = 1, max = 8) int machine,
      @ForAll @IntRange(max = 48) int mostOwned,
      @ForAll @IntRange(min = 50, max = 350) int ownedCents,
      @ForAll @IntRange(min = 100, max = 450) int reservedCents,
      @ForAll @IntRange(min = 50, max = 450) int spotCents,
      @ForAll @IntRange(max = 4) int spotQuarters) {
    String profile =
        IntStream.range(0, quarterGpus.size())
            .mapToObj(i -> "{hours: %s, gpus: %s}".formatted(i + 1, quarterGpus.get(i) / 4.0))
            .collect(Collectors.joining(", "));
    Report report =
        Labs.catalog()
            .scenario("server", machine(machine, ownedCents))
            .estimate(
                FLEET
                    + """
                profile: [%s]
                instance_gpus: %s
                owned: server
                max_owned_gpus: %s
                usd_per_gpu_hour: {on-demand: 4, reserved-1y: %s, spot: %s}
                spot: {share: %s, overhead: 0.25}
                """
                        .formatted(
                            profile,
                            instance,
                            mostOwned,
                            reservedCents / 100.0,
                            spotCents / 100.0,
                            spotQuarters / 4.0));

    double least = Double.MAX_VALUE;
    for (int owned = 0; owned <= mostOwned; owned += machine) {
      for (int reserved = 0; reserved <= 56; reserved += instance) {
        double usd = 0;
        int hours = 0;
        for (int i = 0; i < quarterGpus.size(); i++) {
          double needed = quarterGpus.get(i) / 4.0;
          double hour =
              (owned * ownedCents + reserved * reservedCents) / 100.0
                  + 0.5 * Math.min(needed, owned);
          int rented = 0;
          while (owned + reserved + rented < needed) {
            rented += instance;
            boolean tolerant = spotQuarters == 4 || rented <= Math.ceil(needed) * spotQuarters / 4;
            hour += instance * (tolerant ? Math.min(4, 1.25 * spotCents / 100) : 4);
          }
          usd += hour * (i + 1);
          hours += i + 1;
        }
        least = Math.min(least, usd / hours * 730);
      }
    }
    assertThat(report.number("cost_usd")).isCloseTo(least, withinPercentage(1e-6));
    assertThat(
            Rows.of(report, "levels").stream()
                .mapToDouble(row -> row.get("cost_usd").asDouble())
                .min()
                .orElseThrow())
        .isCloseTo(least, withinPercentage(1e-6));
  }

  @Test
  void theRuleOfThumbLosesAtADeeperDiscount() {
    Report report =
        Labs.catalog().estimate(WEEK + "usd_per_gpu_hour: {on-demand: 10, reserved-3y: 2.5}");
    // Demand is 8, 8, 12, 16, 16, 24, 24, 32, 48 and 64: above 32 it is needed under 25% of the
    // time.
    assertThat(report.number("reserved_gpus")).isEqualTo(32);
    assertThat(report.number("cost_usd")).isCloseTo((32 * 2.5 + 4.8 * 10) * 730, within(1e-6));
    assertThat(report.number("reservation_usd")).isCloseTo(32 * 2.5 * 8760 * 3, within(1e-6));
    JsonNode rule = Rows.where(report, "ranking", "name", "Reserve the 40th percentile");
    assertThat(rule.get("cost_usd").asDouble())
        .isCloseTo((16 * 2.5 + 11.2 * 10) * 730, within(1e-6));
    assertThat(report.questions().get(0).answer().plain())
        .contains("more than that share", "needed 30% of the time", "needed 20% of the time");
  }

  @Test
  void aDeepEnoughDiscountReservesForRareHours() {
    Report report =
        Labs.catalog().estimate(WEEK + "usd_per_gpu_hour: {on-demand: 10, reserved-1y: 1.5}");
    // The 48th GPU is needed 20% of the time and the 49th 10%, against a price of 15%.
    assertThat(report.number("reserved_gpus")).isEqualTo(48);
    assertThat(report.number("cost_usd")).isCloseTo((48 * 1.5 + 1.6 * 10) * 730, within(1e-6));
  }

  @Test
  void everyAttributionAddsUpAndShowsIdleCapacity() {
    Report report =
        Labs.catalog()
            .with(
                "data/d.csv",
                """
                time,team,project,model,gpus
                2026-01-01 00:00,Ads,Rank,Small,6
                2026-01-01 00:00,Lab,Rank,,2
                2026-01-01 01:00,ads,Chat,Large,2
                """)
            .estimate(FLEET + "demand: d.csv\nusd_per_gpu_hour: {on-demand: 10, reserved-1y: 1}");
    for (String table : List.of("teams", "projects", "models")) {
      Function<String, Double> total =
          column ->
              Rows.of(report, table).stream().mapToDouble(row -> row.get(column).asDouble()).sum();
      assertThat(total.apply("cost_usd")).isCloseTo(8 * 730, within(1e-6));
      assertThat(total.apply("gpu_hours")).isCloseTo(5 * 730, within(1e-6));
      assertThat(total.apply("idle_usd")).isCloseTo(3 * 730, within(1e-6));
    }
    assertThat(Rows.where(report, "teams", "name", "Ads").get("share").asDouble()).isEqualTo(0.8);
    assertThat(Rows.where(report, "models", "name", "(not stated)").get("share").asDouble())
        .isEqualTo(0.2);
  }

  @Test
  void catalogPricesComeWithTheirTiesAndFitTheInstance() {
    Labs lab =
        Labs.catalog()
            .prices(
                """
        Example Cloud,H100 SXM,1,on-demand,3,2026-11-12,
        RunPod,H100 SXM,1,on-demand,1,2026-11-12,out-of-stock
        AWS,H100 SXM,8,on-demand,16,2026-11-12,
        """);
    String steady = FLEET + "profile: [{hours: 1, gpus: 3}]\n";
    Report single = lab.estimate(steady);
    assertThat(single.number("cost_usd")).isEqualTo(3 * 3 * 730);
    assertThat(Rows.answer(single))
        .contains("Example Cloud (run by the publisher)", "reserving was not considered");
    assertThat(lab.estimate(steady + "instance_gpus: 8").number("cost_usd")).isEqualTo(16 * 730);
  }

  @ParameterizedTest
  @CsvSource({"25%, true", "0%, false"})
  void aMixThatOwnsSaysThatItIgnoresAnExpectedFallInRents(String fall, boolean isSaid) {
    Labs lab = Labs.catalog().scenario("server", machine(1, 10) + "rental_price_fall: " + fall);

    assertThat(Rows.answer(lab.estimate(WEEK + "owned: server")).contains("to fall by 25% a year"))
        .isEqualTo(isSaid);
  }

  @Test
  void anIllustrativeMachineMakesTheFleetIllustrative() {
    Labs lab = Labs.catalog().scenario("server", machine(8, 100) + "illustrative: true");
    assertThat(lab.estimate(WEEK + "owned: server").heading().illustrative()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "spot: {share: 30%} | spot needs a price",
        "usd_per_gpu_hour: {spot: 1} | the spot price is not used",
        "pricing: [reserved-3y] | no reserved-3y offer for H100 SXM",
        "pricing: [community] | no place for community prices",
        "max_owned_gpus: 8 | needs something to own",
        "owned: other | is for the L40S, but this fleet is of the H100 SXM",
        "owned: nothing | unknown scenario",
        "levers: {scale_down: {idle_below: 5%}} | levers.scale_down needs utilization",
      })
  void aSlipIsNamedWithItsLine(String line, String message) {
    Labs lab =
        Labs.catalog()
            .scenario("other", machine(8, 100).replace("H100 SXM", "L40S"))
            .scenario("job", WEEK + line);
    assertThat(lab.problems()).singleElement().asString().contains("job.yaml:4", message);
  }

  @Test
  void aPriceForAWholeInstanceIsQuestioned() {
    String fleet = WEEK + "instance_gpus: 8\nusd_per_gpu_hour: {on-demand: %s}";
    assertThat(Labs.catalog().scenario("job", fleet.formatted(12)).problems()).isEmpty();
    assertThat(Labs.catalog().scenario("job", fleet.formatted(32)).problems())
        .singleElement()
        .asString()
        .contains("job.yaml:5", "divide it by instance_gpus");
  }

  @Test
  void aLimitBelowOneMachineIsQuestioned() {
    Labs lab =
        Labs.catalog()
            .scenario("server", machine(8, 100))
            .scenario("job", WEEK + "owned: server\nmax_owned_gpus: 4");
    assertThat(lab.problems())
        .singleElement()
        .asString()
        .contains("job.yaml:5", "nothing can be owned");
  }

  @Test
  void theAnswerSaysWhenOtherProvidersWereNotConsidered() {
    assertThat(Rows.answer(Labs.catalog().estimate(WEEK + "providers: [Verda]")))
        .contains("others may be cheaper");
    assertThat(Rows.answer(Labs.catalog().estimate(WEEK))).doesNotContain("others may be cheaper");
  }

  @Test
  void aPricePerGpuMayNotHoldForSingleGpus() {
    Labs lab = Labs.catalog().prices("Verda,H100 SXM,1,on-demand,2,2026-11-12,per-gpu-rate\n");
    String fleet = WEEK + "pricing: [on-demand]\n";

    assertThat(Rows.answer(lab.estimate(fleet))).contains("fewer than 8 may not be for rent");
    assertThat(Rows.answer(lab.estimate(fleet + "instance_gpus: 8")))
        .doesNotContain("fewer than 8");
  }

  private static final String STEADY = FLEET + "profile: [{hours: 1, gpus: 16}]\n";

  private static Report reservingAt(String onDemandFlag, String reservedFlag, String more) {
    return Labs.catalog()
        .prices(
            "RunPod,H100 SXM,1,on-demand,4,2026-11-12,%s\nRunPod,H100 SXM,1,reserved-1y,2.5,2026-11-12,%s\n"
                .formatted(onDemandFlag, reservedFlag))
        .estimate(STEADY + "pricing: [on-demand, reserved-1y]\n" + more);
  }

  @Test
  void aDiscountIsNotTakenOffAQuote() {
    Report report = reservingAt("", "quote", "discount: {RunPod: 20%}");

    assertThat(report.number("cost_usd")).isCloseTo(16 * 2.5 * 730, within(1e-6));
    assertThat(report.number("all_on_demand_usd")).isCloseTo(16 * 3.2 * 730, within(1e-6));
    assertThat(Rows.answer(report))
        .contains(
            "Prices of 12 Nov 2026: on-demand at RunPod and a quote for reserved-1y at RunPod");
  }

  @Test
  void nothingIsReservedAtAPriceThatIsRuledOutWhileASurerOneIsLeft() {
    Report report = reservingAt("", "out-of-stock", "");

    assertThat(report.number("cost_usd")).isCloseTo(16 * 4 * 730, within(1e-6));
    assertThat(Rows.answer(report)).contains("was not used: reserved-1y", "(out of stock)");
    assertThat(reservingAt("out-of-stock", "out-of-stock", "").number("reserved_gpus"))
        .isEqualTo(16);
  }

  @Test
  void aWhatIfKeepsTheTermThatWasChosen() {
    Report report =
        Labs.catalog()
            .estimate(
                STEADY
                    + "usd_per_gpu_hour: {on-demand: 4, reserved-1y: 2.8, reserved-3y: 2.4}\n"
                    + "sensitivity: {usd_per_gpu_hour.reserved-3y: [4.8]}");

    assertThat(Rows.of(report, "sensitivity_usd_per_gpu_hour_reserved_3y"))
        .anySatisfy(
            row ->
                assertThat(row.get("cost_usd").asDouble()).isCloseTo(16 * 4.8 * 730, within(1e-6)));
  }

  @Test
  void theAnswerSaysWhatOwningTakesUpFront() {
    Report report =
        Labs.catalog()
            .scenario("server", machine(8, 100))
            .estimate(STEADY + "owned: server\nusd_per_gpu_hour: {on-demand: 4}");

    // Two machines of 8 × $8,760.
    assertThat(Rows.answer(report))
        .contains("$140,000 up front", "over 1 year")
        .doesNotContain("selling");
  }

  @Test
  void theAnswerSaysWhatResaleItCountsOn() {
    Report report =
        Labs.catalog()
            .scenario("server", machine(8, 100) + "resale_usd: 20000")
            .estimate(STEADY + "owned: server\nusd_per_gpu_hour: {on-demand: 4}");

    assertThat(Rows.answer(report)).contains("selling the machines for $40,000");
  }

  @Test
  void aWhatIfMayNameAPriceThatIsRuledOut() {
    Report report =
        reservingAt("", "out-of-stock", "sensitivity: {usd_per_gpu_hour.reserved-1y: [2]}");

    assertThat(report.number("cost_usd")).isCloseTo(16 * 4 * 730, within(1e-6));
  }

  @Test
  void aSureReservedPriceComesBeforeACheaperOneThatIsRuledOut() {
    Report report =
        reservingAt("out-of-stock", "out-of-stock", "usd_per_gpu_hour: {reserved-3y: 2.8}");

    assertThat(report.number("cost_usd")).isCloseTo(16 * 2.8 * 730, within(1e-6));
  }

  @Test
  void aCommitmentOnLessThanAWeeksDemandSaysSoAndNamesItsSpot() {
    String fleet =
        "{kind: fleet, gpu: L40S, demand: d.csv, spot: {share: 50%}, usd_per_gpu_hour: {on-demand: 4, reserved-1y: 2.5, spot: 2}}";
    String demand = "time,gpus\n2026-11-01T00:00,4\n%s,12\n";
    Report brief =
        Labs.catalog().with("data/d.csv", demand.formatted("2026-11-01T01:00")).estimate(fleet);
    Report longer =
        Labs.catalog().with("data/d.csv", demand.formatted("2026-11-05T00:00")).estimate(fleet);

    assertThat(brief.answer().sentence().plain())
        .startsWith("Reserve")
        .contains("with spot machines");
    assertThat(brief.answer().leadingCaveats().get(0).plain()).contains("covers only 2 hours");
    assertThat(Rows.answer(longer)).startsWith("Reserve").doesNotContain("covers only");
  }

  /** Six of the eight GPUs stand idle. Two reserved at $2 are $2,920 a month. */
  @Test
  void aSavingThatNeedsASmallerCommitmentSaysSo() {
    Report report =
        Labs.catalog()
            .with(
                "data/d.csv",
                "time,team,gpus,utilization\n2026-11-01T00:00,A,2,90%\n2026-11-01T00:00,B,6,1%\n")
            .estimate(
                "{kind: fleet, gpu: L40S, demand: d.csv, levers: {scale_down: {idle_below: 5%}}, usd_per_gpu_hour: {on-demand: 4, reserved-1y: 2}}");

    assertThat(Rows.answer(report))
        .contains("would cost $2,920, with 2 GPUs committed in place of 8");
  }

  /**
   * Eight GPUs are always needed, and eight more for 60% of the time. At $3 for a year only the
   * first pay: $210,240, and a month of (8 × $3 + 4.8 × $4) × 730. At $5 none does.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "3 | reserve 8 GPUs for $210,000; the month then costs $31,500",
        "5 | reserving does not pay, and the month costs $37,400"
      })
  void threeYearsAreSetBesideTheBestMixForOne(String price, String said) {
    String fleet =
        FLEET
            + "profile: [{hours: 40, gpus: 8}, {hours: 60, gpus: 16}]\n"
            + "usd_per_gpu_hour: {on-demand: 4, reserved-1y: %s, reserved-3y: 2}";

    assertThat(Rows.answer(Labs.catalog().estimate(fleet.formatted(price))))
        .contains("Reserve 16 GPUs", "$841,000 over 3 years", said);
    assertThat(Rows.answer(Labs.catalog().estimate(fleet.formatted("1.99"))))
        .doesNotContain("terms of one year");
  }

  @ParameterizedTest
  @CsvSource({"25%, true", "50%, false"})
  void aShareOfSpotThatFillsNoInstanceIsRemarkedOn(String share, boolean isSaid) {
    String fleet = STEADY + "instance_gpus: 8\nusd_per_gpu_hour: {on-demand: 4, spot: 1}\n";
    Report report = Labs.catalog().estimate(fleet + "spot: {share: " + share + "}");

    assertThat(Rows.answer(report).contains("never fills an instance of 8")).isEqualTo(isSaid);
  }

  @Test
  void aThresholdThatATableOfCountsCannotUseIsQuestioned() {
    Labs lab =
        Labs.catalog()
            .with("data/d.csv", "time,gpus,utilization\n2026-01-01,8,1%\n2026-01-02,8,90%\n")
            .scenario(
                "fleet",
                FLEET + "demand: d.csv\nbusy_above: 50%\nusd_per_gpu_hour: {on-demand: 4}");

    assertThat(lab.problems()).anyMatch(problem -> problem.contains("busy_above is not used"));
  }

  /**
   * An owned GPU costs $2.50 when busy: less than a year's reservation, and more than three years'.
   */
  @Test
  void theMixForOneYearBuysNothingThatTheAnswerDoesNot() {
    Report report =
        Labs.catalog()
            .scenario("server", machine(8, 200))
            .estimate(
                STEADY
                    + "owned: server\nusd_per_gpu_hour: {on-demand: 4, reserved-1y: 3, reserved-3y: 2}");

    assertThat(Rows.answer(report))
        .contains("reserve 16 GPUs for $420,000; the month then costs $35,000");
  }
}
