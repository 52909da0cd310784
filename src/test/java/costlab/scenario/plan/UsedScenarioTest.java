package costlab.scenario.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import costlab.Labs;
import costlab.Rows;
import costlab.report.Cautions;
import costlab.report.Report;
import costlab.report.Value;
import costlab.report.Vendor;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsedScenarioTest {
  /** A job of $10 to $20. */
  private static final String RANGED_JOB =
      """
      kind: benchmark
      illustrative: true
      measure: minutes_per_run
      source: A blog
      results: [{name: A, provider: Example Cloud, usd_per_hour: 10, minutes_per_run: 60, up_to: 120}]
      """;

  @Test
  void aJobIsMultipliedByItsRunsAndBringsAllThatQualifiesIt() {
    Report report =
        Labs.catalog()
            .scenario("used", RANGED_JOB)
            .estimate(
                "kind: plan\ncontingency: 10%\nitems: [{usd: 20}, {scenario: used, runs: 4}]");
    assertThat(report.number("cost_usd")).isCloseTo(110, within(1e-9));
    assertThat(report.number("cost_low_usd")).isCloseTo(66, within(1e-9));
    assertThat(report.heading().illustrative()).isTrue();
    assertThat(report.related()).containsExactly("used");
    assertThat(report.disclosure().tied())
        .extracting(Vendor::name)
        .containsExactly("Example Cloud");
    assertThat(report.sources()).extracting(each -> each.citation().plain()).contains("A blog");
    assertThat(Rows.tags(Rows.of(report, "items").get(0))).contains("illustrative", "unverified");
  }

  @Test
  void aPlanThatFitsSaysWhereItsHighEndDoesNot() {
    Labs lab =
        Labs.catalog()
            .scenario("used", "kind: training\nparameters: 7B\nmethod: lora\ntokens: 1B\n");
    Report used = lab.report("used");
    double between = used.number("cost_usd") + used.number("cost_high_usd");
    Report report =
        lab.estimate(
            "kind: plan\nbudget_usd: "
                + Math.round(between)
                + "\nitems: [{scenario: used, runs: 2}]");
    assertThat(report.number("cost_high_usd")).isEqualTo(2 * used.number("cost_high_usd"));
    assertThat(report.results())
        .containsEntry("within_budget", new Value.Flag(true))
        .containsEntry("high_end_within_budget", new Value.Flag(false));
    assertThat(Rows.answer(report)).contains("The high end does not fit");
  }

  @Test
  void aMonthlyScenarioCountsCopiesAndSaysWhereItsMonthDiffers() {
    Report report =
        Labs.reference().estimate("kind: plan\nitems: [{scenario: plan-balanced, runs: 2}]");
    assertThat(report.number("cost_usd")).isCloseTo(3280, within(1e-9));
    assertThat(Rows.of(report, "items").get(0).get("basis").asText())
        .contains("2 copies", "$1,640 a month", "Its month has 720 hours");
  }

  @Test
  void aWholeTermIsSpreadOverItsMonths() {
    Report report = Labs.reference().estimate("kind: plan\nitems: [{scenario: own-h100}]");
    assertThat(report.number("cost_usd")).isCloseTo(600_000.0 / 36, within(1e-6));
  }

  @Test
  void aServiceIsAlreadyMonthly() {
    Report report = Labs.reference().estimate("kind: plan\nitems: [{scenario: chat-70b}]");
    assertThat(report.number("cost_usd")).isCloseTo(8 * 2.95 * 730, within(1e-6));
  }

  @Test
  void aPlanWithinAPlanCoversItsHiddenCosts() {
    Report report = Labs.reference().estimate("kind: plan\nitems: [{scenario: plan-enterprise}]");
    assertThat(Rows.answer(report)).contains("leaves out storage,");
  }

  @Test
  void aScenarioWithNoCostLeavesTheTotalUnknown() {
    Report report =
        Labs.reference().estimate("kind: plan\nitems: [{usd: 1}, {scenario: value-70b-lora}]");
    assertThat(report.number("cost_usd")).isNaN();
    assertThat(Rows.answer(report)).contains("gives no cost");
  }

  @Test
  void aFleetBringsTheProvidersOfItsListPrices() {
    Report report =
        Labs.catalog()
            .prices("RunPod,H100 SXM,1,on-demand,2,2026-11-12,\n")
            .scenario(
                "used",
                "kind: fleet\ngpu: H100 SXM\npricing: [on-demand]\nprofile: [{hours: 168, gpus: 8}]")
            .estimate("kind: plan\nitems: [{scenario: used}]");
    assertThat(Rows.answer(report)).contains("Providers behind these prices: RunPod");
  }

  @Test
  void aCycleAndAMissingScenarioAreErrors() {
    List<String> problems =
        Labs.catalog()
            .scenario("a", "kind: plan\nitems:\n  - {scenario: b}\n  - {scenario: nowhere}")
            .scenario("b", "kind: plan\nitems: [{scenario: a}]")
            .problems();
    assertThat(problems)
        .anySatisfy(each -> assertThat(each).contains("a → b → a"))
        .anySatisfy(each -> assertThat(each).contains("a.yaml:4", "nowhere"));
  }

  @Test
  void theAnswerNamesTheProvidersBehindAPlanWithinAPlan() {
    Report report =
        Labs.catalog()
            .scenario("inner", "kind: plan\nitems: [{usd: 5, provider: Example Cloud}]")
            .scenario("middle", "kind: plan\nitems: [{scenario: inner}]")
            .estimate("kind: plan\nitems: [{scenario: middle}, {usd: 1, provider: RunPod}]");
    assertThat(Rows.answer(report))
        .contains(
            "Providers behind these prices:", "Example Cloud (run by the publisher)", "RunPod");
  }

  /** Six months at $16 an hour are $70,080. A month holds 365 runs of two hours. */
  @ParameterizedTest
  @CsvSource({
    "2, 6, 70080",
    "365, 6, 70080",
    "366, 6, 140160",
    "0, 6, 0",
    "2, 1, 70080",
    "2, 7, 140160"
  })
  void runsShareTheReservationThatTheirJobPaysFor(int runs, int lastMonth, double total) {
    Report report =
        Labs.catalog()
            .scenario(
                "used",
                "{kind: benchmark, measure: minutes_per_run, results: [{name: A, usd_per_hour: 16,"
                    + " pricing: reserved-6m, minutes_per_run: 120}]}")
            .estimate(
                "{kind: plan, months: 9, items: [{scenario: used, runs: "
                    + runs
                    + ", to_month: "
                    + lastMonth
                    + "}]}");

    assertThat(report.number("total_usd")).isCloseTo(total, within(1e-6));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "kind: training, parameters: 8B, method: lora, tokens: 10M",
        "kind: batch, parameters: 8B, requests: 1000, input_tokens: 500, output_tokens: 100"
      })
  void twoShortRunsOfAnyKindOfJobPayForOneReservation(String job) {
    Report report =
        Labs.catalog()
            .without("data/packages.csv")
            .prices("Lambda,H100 SXM,8,reserved-6m,16,2026-11-01,\n")
            .scenario("used", "{" + job + ", pricing: [reserved-6m]}")
            .estimate("{kind: plan, months: 6, items: [{scenario: used, runs: 2}]}");

    assertThat(report.number("total_usd")).isCloseTo(16 * 730 * 6, within(1e-6));
  }

  /** On 8 GPUs that are reserved for six months at $16 an hour, which is $70,080. */
  private static Labs onOneTerm(String job) {
    return Labs.catalog()
        .without("data/packages.csv")
        .with("data/providers.csv", "name,tie,egress_usd_per_gb\nA,none,0.1\n")
        .prices("A,H100 SXM,8,reserved-6m,16,2026-11-01,\n")
        .scenario(
            "used",
            "{kind: training, parameters: 8B, method: lora, gpu_count: 8, pricing: [reserved-6m], "
                + job
                + "}");
  }

  /** A million GPU-seconds for each billion tokens: 34.7 hours on 8. */
  private static final String MEASURED =
      ", measured: [{gpu: H100 SXM, tokens_per_second_per_gpu: 1000}]";

  @Test
  void oneRunLongerThanAMonthNeedsOneReservation() {
    Report plan =
        onOneTerm("tokens: 30B" + MEASURED)
            .estimate("{kind: plan, months: 6, items: [{scenario: used, to_month: 1}]}");

    assertThat(plan.number("total_usd")).isCloseTo(70_080, within(1e-6));
  }

  @Test
  void runsThatShareAReservationEachPayTheirEgress() {
    Report plan =
        onOneTerm("tokens: 1B, egress_gb: 5000" + MEASURED)
            .estimate("{kind: plan, items: [{scenario: used, runs: 7}]}");

    assertThat(plan.number("total_usd")).isCloseTo(70_080 + 7 * 500, within(1e-6));
  }

  @Test
  void slowerRunsNeedMoreReservationsAtTheHighEnd() {
    Labs lab = onOneTerm("tokens: 10B");
    Report job = lab.report("used");
    long filling = (long) (730 / job.number("wall_hours"));
    Report plan =
        lab.estimate("{kind: plan, months: 6, items: [{scenario: used, runs: " + filling + "}]}");

    assertThat(plan.number("total_usd")).isCloseTo(70_080, within(1e-6));
    assertThat(plan.number("total_high_usd"))
        .isGreaterThan(70_080)
        .isCloseTo(Math.ceil(filling * job.number("wall_hours_high") / 730) * 70_080, within(1e-6));
  }

  @Test
  void aPlanMayUseOneThatSharesAReservation() {
    Report outer =
        onOneTerm("tokens: 1B")
            .scenario("inner", "{kind: plan, months: 6, items: [{scenario: used}]}")
            .estimate("{kind: plan, months: 6, items: [{scenario: inner}]}");

    assertThat(outer.number("total_usd")).isCloseTo(70_080, within(1e-6));
  }

  @Test
  void aPlanOfOneRunHasTheRangeOfItsJob() {
    Labs lab =
        onOneTerm("tokens: 10B, storage_gb: 100000")
            .with("data/providers.csv", "name,tie,storage_usd_per_gb_month\nA,none,0.1\n");
    Report job = lab.report("used");
    Report plan = lab.estimate("{kind: plan, months: 6, items: [{scenario: used, to_month: 1}]}");

    assertThat(plan.number("total_high_usd"))
        .isGreaterThan(job.number("cost_usd"))
        .isCloseTo(job.number("cost_high_usd"), within(1e-6));
  }

  @Test
  void aBenchmarksFasterEndNeedsFewerReservations() {
    Report plan =
        Labs.catalog()
            .scenario(
                "used",
                "{kind: benchmark, measure: minutes_per_run, results: [{name: A, usd_per_hour: 16,"
                    + " pricing: reserved-6m, minutes_per_run: 3000, up_to: 6000}]}")
            .estimate("{kind: plan, months: 6, items: [{scenario: used, runs: 10}]}");

    assertThat(plan.number("total_low_usd")).isCloseTo(70_080, within(1e-6));
    assertThat(plan.number("total_high_usd")).isCloseTo(2 * 70_080, within(1e-6));
  }

  @Test
  void whatACostLeavesOutOfTheCashIsSaid() {
    Labs lab =
        Labs.catalog()
            .scenario(
                "own",
                """
                kind: ownership
                gpu: L40S
                gpu_count: 1
                years: 3
                utilization: 90%
                discount_rate: 8%
                upfront_usd: {Server: 3000}
                rent: [{name: Hourly, usd_per_hour: 2}]
                """)
            .scenario(
                "reserve",
                """
                kind: fleet
                gpu: L40S
                profile: [{hours: 24, gpus: 1}]
                usd_per_gpu_hour: {on-demand: 2, reserved-1y: 1}
                """);

    assertThat(
            Rows.answer(lab.estimate("kind: plan\nitems: [{scenario: own}, {scenario: reserve}]")))
        .contains("present value, at a discount rate of 8%", "a reservation of $8,760");
    assertThat(Rows.answer(lab.estimate(lab.text("data/scenarios/reserve.yaml") + "owned: own")))
        .contains("charged 8% a year for the cost of capital");
  }

  @Test
  void aCaveatOnTheFigureIsCarriedThroughEveryPlanAndAdviceIsNot() {
    Labs lab =
        withUnknownEgress()
            .scenario("inner", "kind: plan\nitems: [{name: Tuning, scenario: used}]");

    assertThat(Rows.answer(lab.report("used"))).contains("every charge priced");
    assertThat(lab.report("inner").answer().leadingCaveats().get(0).plain()).contains("would add");
    assertThat(Rows.answer(lab.estimate("kind: plan\nitems: [{name: Team, scenario: inner}]")))
        .contains(
            "of Team, for each copy: From the scenario of Tuning, for each run: ",
            "would add $500",
            "egress not included")
        .doesNotContain("every charge priced");
  }

  /** The job moves 5,000 GB out at a price that is unknown. The highest known is $0.10. */
  private static Labs withUnknownEgress() {
    return Labs.catalog()
        .with("data/providers.csv", "name,tie,egress_usd_per_gb\nKnown,none,0.1\nSilent,none,\n")
        .prices(
            "Known,H100 SXM,1,on-demand,2,2026-11-12,\nSilent,H100 SXM,1,on-demand,2,2026-11-12,\n")
        .scenario(
            "used", "kind: training\nparameters: 7B\nmethod: lora\ntokens: 1B\negress_gb: 5000");
  }

  @Test
  void chargesOfUnknownPriceAreAddedUpOverTheRunsAndSetAgainstTheBudget() {
    Labs lab = withUnknownEgress();
    Report report =
        lab.estimate(
            "kind: plan\nmonths: 3\nbudget_usd: 3000\nitems: [{scenario: used, runs: 4, from_month: 2}]");

    // 4 runs in each of 2 months, at $500.
    assertThat(report.number("unpriced_usd")).isCloseTo(4000.0 / 3, within(1e-9));
    double over = 8 * lab.report("used").number("cost_usd") + 4000 - 3000;
    assertThat(report.answer().leadingCaveats().get(0).plain())
        .contains("would add $4,000", String.format(Locale.US, "put the plan $%,.0f over", over));
  }

  @Test
  void chargesOfUnknownPriceReachAnOuterPlan() {
    Report report =
        withUnknownEgress()
            .scenario("inner", "kind: plan\nitems: [{scenario: used, runs: 3}]")
            .estimate("kind: plan\nitems: [{scenario: inner, runs: 2}, {usd: 10}]");

    assertThat(report.number("unpriced_usd")).isEqualTo(2 * 3 * 500);
    assertThat(Rows.answer(report)).containsOnlyOnce("Over all the runs").contains("add $3,000");
  }

  @Test
  void chargesThatNoPriceCanSizeAreUnknownAndNotNothing() {
    Labs lab =
        withUnknownEgress().with("data/providers.csv", "name,tie\nKnown,none\nSilent,none\n");

    assertThat(lab.estimate("kind: plan\nitems: [{scenario: used}]").number("unpriced_usd"))
        .isNaN();
    assertThat(lab.estimate("kind: plan\nitems: [{usd: 10}]").number("unpriced_usd")).isZero();
  }

  @Test
  void theMeanOfAnInnerPlansUnevenMonthsIsNamedFirst() {
    Report report =
        Labs.catalog()
            .scenario("used", "kind: plan\nmonths: 12\nitems: [{usd: 120000, to_month: 1}]")
            .estimate("kind: plan\nmonths: 3\nbudget_usd: 50000\nitems: [{scenario: used}]");

    assertThat(report.answer().leadingCaveats().get(0).plain()).contains("dearest costs $120,000");
  }

  @Test
  void whatIsKnownOfAnUnknownTotalIsSetAgainstTheBudget() {
    Labs lab =
        Labs.catalog()
            .scenario(
                "used",
                "kind: plan\nbudget_usd: 1000\nitems: [{usd: 5000}, {name: Egress, gb: 100, provider: Example Cloud}]");

    assertThat(Rows.answer(lab.report("used"))).contains("Those alone are over the budget");
    assertThat(Rows.answer(lab.estimate("kind: plan\nitems: [{scenario: used}]")))
        .contains("do have a cost come to $5,000");
  }

  @Test
  void anInnerPlansBudgetIsItsOwn() {
    Labs lab =
        Labs.catalog()
            .scenario("used", "kind: plan\nmonths: 3\nbudget_usd: 150\nitems: [{usd: 100}]");

    assertThat(Rows.answer(lab.report("used"))).contains("runs out in month 2");
    assertThat(Rows.answer(lab.estimate("kind: plan\nitems: [{scenario: used}]")))
        .doesNotContain("runs out");
  }

  /** A year at $2 an hour is $17,520, and three are $52,560. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "kind: plan;items: [{usd_per_gpu_hour: 2, pricing: reserved-1y, hours: always}] | reservation of $17,500",
        "OWN;upfront_usd: {Card: 90000};rent: [{name: R, pricing: reserved-3y, usd_per_hour: 2}] | reservation of $52,600",
        "OWN;upfront_usd: {Card: 9000};rent: [{name: R, usd_per_hour: 2}] | pays $9,000 up front",
        "OWN;upfront_usd: {Card: 90000};rent: [{name: R, usd_per_hour: 2}];rental_price_fall: 30% | rents that fall by 30% a year"
      })
  void whatAScenarioOwesBeyondThePlansMonthsIsSaid(String used, String caveat) {
    String owned = "kind: ownership;gpu: L40S;gpu_count: 1;years: 3;utilization: 100%";
    Labs lab = Labs.catalog().scenario("used", used.replace("OWN", owned).replace(';', '\n'));

    Report plan = lab.estimate("kind: plan\nmonths: 3\nitems: [{scenario: used}]");

    assertThat(plan.answer().leadingCaveats().get(0).plain()).contains(caveat);
    assertThat(
            Rows.answer(lab.estimate("kind: plan\nitems: [{scenario: used, runs: 0}, {usd: 15}]")))
        .doesNotContain(caveat);
  }

  /** Six months at $2 an hour are $8,760. */
  @Test
  void aMonthThatPaysForAWholeTermIsNoGuideToAYear() {
    Labs lab =
        Labs.catalog()
            .prices("AWS,H100 SXM,1,reserved-6m,2,2026-11-12,\n")
            .scenario(
                "used",
                "{kind: training, parameters: 7B, method: lora, tokens: 100M, gpu_count: 1, pricing: [reserved-6m]}");
    String plan = "kind: plan\nitems: [{scenario: used}]\n";

    assertThat(lab.estimate(plan).number("usd_per_year")).isNaN();
    assertThat(
            lab.scenario("inner", plan)
                .estimate(plan.replace("used", "inner"))
                .number("usd_per_year"))
        .isNaN();
    assertThat(lab.estimate(plan + "months: 6").number("usd_per_year"))
        .isCloseTo(2 * 8760, within(1e-6));
  }

  @Test
  void aWhatIfOnTheLastMonthBuysWholeTerms() {
    Report plan =
        onOneTerm("tokens: 1B" + MEASURED)
            .estimate(
                "{kind: plan, months: 12, items: [{scenario: used, from_month: 2, to_month: 7}],"
                    + " sensitivity: {items.1.to_month: [3, 7, 8], items.1.from_month: [1, 5]}}");

    assertThat(Rows.of(plan, "sensitivity_items_1_to_month"))
        .map(row -> Math.round(row.get("total_usd").asDouble()))
        .containsExactly(70_080L, 70_080L, 140_160L);
    assertThat(Rows.of(plan, "sensitivity_items_1_from_month"))
        .map(row -> Math.round(row.get("total_usd").asDouble()))
        .containsExactly(140_160L, 70_080L);
  }

  /** A machine holds 21 runs a month, and each run moves out $500 of data. */
  @ParameterizedTest
  @CsvSource({"-50%, 1, 7", "0%, 1, 12", "100%, 1, 28", "200%, 2, 52"})
  void growthChangesTheRunsOnAReservationAndNotItsPrice(String growth, int machines, int runs) {
    Report plan =
        onOneTerm("tokens: 1B, egress_gb: 5000" + MEASURED)
            .estimate(
                "{kind: plan, months: 3, items: [{scenario: used, runs: 4, growth: %s}]}"
                    .formatted(growth));

    assertThat(plan.number("total_usd")).isCloseTo(machines * 70_080 + runs * 500, within(1e-6));
    assertThat(Rows.answer(plan)).doesNotContain("cannot shrink");
  }

  @Test
  void aPlanWithinAPlanSaysWhatItsJobsSignFor() {
    Labs lab =
        onOneTerm("tokens: 1B" + MEASURED)
            .scenario("inner", "{kind: plan, months: 6, items: [{scenario: used}]}");

    assertThat(lab.report("inner").number("reservation_usd")).isCloseTo(70_080, within(1e-6));
    assertThat(Rows.answer(lab.estimate("{kind: plan, months: 3, items: [{scenario: inner}]}")))
        .contains("signs for a reservation of $70,100");
  }

  /** Two years are four terms, and have two runs. */
  @Test
  void rareRunsBuyNoMoreTermsThanThereAreRuns() {
    Report plan =
        onOneTerm("tokens: 1B" + MEASURED)
            .estimate("{kind: plan, months: 24, items: [{scenario: used, runs: 0.08}]}");

    assertThat(plan.number("total_usd")).isCloseTo(2 * 70_080, within(1e-6));
  }

  @Test
  void twoItemsOnOneQuoteAreSaidNotToShareIt() {
    Labs lab = onOneTerm("tokens: 1B" + MEASURED);
    String plan =
        "{kind: plan, months: 6, items: [{name: Early, scenario: used}, {name: Late, %s}]}";

    assertThat(Rows.answer(lab.estimate(plan.formatted("scenario: used"))))
        .contains("Early and Late each pay for a reservation");
    assertThat(Rows.answer(lab.estimate(plan.formatted("usd: 5")))).doesNotContain("each pay");
  }

  @ParameterizedTest
  @CsvSource({"11, true", "12, false", "16, true", "24, false"})
  void partOfAMachinesTermIsSaidToLeaveOutItsPrice(int months, boolean isSaid) {
    Report plan =
        Labs.catalog()
            .scenario(
                "own",
                "{kind: ownership, gpu: L40S, gpu_count: 1, years: 1, utilization: 90%,"
                    + " upfront_usd: {Server: 3000}, rent: [{name: Hourly, usd_per_hour: 2}]}")
            .estimate("{kind: plan, months: " + months + ", items: [{scenario: own}]}");

    assertThat(Rows.answer(plan).contains("pays $3,000 up front")).isEqualTo(isSaid);
  }

  @ParameterizedTest
  @CsvSource({"120, 9, true", "120, 1, false", "1200, 9, false"})
  void shortRunsThatEachPayForADayAreRemarkedOn(int minutes, int runs, boolean isSaid) {
    Report plan =
        Labs.catalog()
            .scenario(
                "used",
                "{kind: benchmark, measure: minutes_per_run, results: [{name: A, usd_per_hour: 16,"
                    + " pricing: capacity-block, minutes_per_run: %d}]}".formatted(minutes))
            .estimate("{kind: plan, items: [{scenario: used, runs: " + runs + "}]}");

    assertThat(Rows.answer(plan).contains("pays for a whole day")).isEqualTo(isSaid);
  }

  /** Three days cost $1,000 on two B200s, and $55 on a 4090. */
  @Test
  void aTrialIsSaidToCountItsBestVariantAlone() {
    Report plan =
        Labs.catalog()
            .with(
                "data/runs.csv",
                "variant,seconds,expected_ids,observed_ids,ids_match,corpus_accepted\nA,5,9,9,true,true\nB,5,9,9,true,true\n")
            .scenario(
                "used",
                "{kind: trial, runs: runs.csv, window_hours: 1, variants: ["
                    + "{name: A, provider: Example Cloud, gpu: B200, accepted_results: 1},"
                    + " {name: B, provider: Example Cloud, gpu: RTX 4090, accepted_results: 1}]}")
            .estimate("{kind: plan, items: [{scenario: used}]}");

    assertThat(plan.number("total_usd")).isEqualTo(55);
    assertThat(Rows.answer(plan)).contains("All its variants come to $1,060");
  }

  /**
   * A machine holds 21 runs a month, and a term is six months. Halving, 50 runs need 3 machines in
   * month 1 and 1 in month 7. Growing by half, 2 runs are 4.5 in month 3, 51 in month 9 and 584 in
   * month 15, for 1, 3 and 28 machines.
   */
  @ParameterizedTest
  @CsvSource({
    "'runs: 50, growth: -50%', 6, 3",
    "'runs: 50, growth: -50%', 12, 4",
    "'runs: 50, growth: 0%', 12, 6",
    "'runs: 2, growth: 50%', 9, 4",
    "'runs: 2, growth: 50%', 15, 32",
    "'runs: 2, growth: 50%, from_month: 7', 15, 4"
  })
  void eachTermHoldsWhatItsOwnBusiestMonthFills(String item, int months, int terms) {
    Report plan =
        onOneTerm("tokens: 1B" + MEASURED)
            .estimate(
                "{kind: plan, months: %d, items: [{scenario: used, %s}]}".formatted(months, item));

    assertThat(plan.number("total_usd")).isCloseTo(terms * 70_080, within(1e-6));
    assertThat(plan.number("reservation_usd")).isCloseTo(terms * 70_080, within(1e-6));
  }

  @ParameterizedTest
  @CsvSource({"6, 140160", "7, NaN", "12, 140160", "18, 140160"})
  void aYearIsGivenOnlyWhereThePlanUsesUpItsTerms(int months, double year) {
    Report plan =
        onOneTerm("tokens: 1B" + MEASURED)
            .estimate("{kind: plan, months: " + months + ", items: [{scenario: used}]}");

    assertThat(plan.number("usd_per_year")).isCloseTo(year, within(1e-6));
  }

  @Test
  void monthsThatOnlyShareOutTheTermsDoNotSayWhenTheBudgetRunsOut() {
    Report plan =
        onOneTerm("tokens: 1B" + MEASURED)
            .estimate(
                "{kind: plan, months: 12, budget_usd: 200k, items: [{scenario: used, runs: 50, growth: -50%}]}");

    assertThat(Rows.answer(plan)).contains("over a budget").doesNotContain("runs out");
    assertThat(plan.table("months").orElseThrow().intro().plain()).contains("spread evenly");
  }

  /** 200 billion tokens take 6,944 hours, and a term has 4,380. */
  @ParameterizedTest
  @CsvSource({"200B, true", "100B, false"})
  void runsThatOutlastATermAreSaidToHoldTheirPeak(String tokens, boolean isSaid) {
    Report plan =
        onOneTerm("tokens: " + tokens + MEASURED)
            .estimate("{kind: plan, months: 48, items: [{scenario: used, growth: 0.1%}]}");

    assertThat(Rows.answer(plan).contains("held throughout")).isEqualTo(isSaid);
  }

  @Test
  void allThatAPlansScenariosOweIsInItsFirstCaveat() {
    String owned =
        "{kind: ownership, gpu: L40S, gpu_count: 1, years: 3, utilization: 100%%, discount_rate: 5%%, upfront_usd: {Card: %d},"
            + " rent: [{name: R, pricing: reserved-3y, usd_per_hour: 2}]}";
    Report plan =
        Labs.catalog()
            .scenario("bought", owned.formatted(9000))
            .scenario("rented", owned.formatted(90_000))
            .estimate(
                "{kind: plan, budget_usd: 10, items: [{scenario: bought}, {scenario: rented}]}");

    assertThat(plan.answer().leadingCaveats().get(0).plain())
        .contains("pays $9,000 up front", "reservation of $52,600");
    assertThat(Cautions.of(plan, false))
        .contains("owns hardware", "reserved for 36 months", "over its budget");
  }
}
