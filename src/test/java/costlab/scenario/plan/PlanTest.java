package costlab.scenario.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import costlab.Labs;
import costlab.Rows;
import costlab.report.Cautions;
import costlab.report.Report;
import costlab.report.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanTest {
  private static final String PROVIDERS =
      """
      name,tie,billing_increment_seconds,egress_usd_per_gb,egress_free_gb_per_month,storage_usd_per_gb_month
      Hourly,affiliate,3600,0.09,100,0.08
      Rack,none,1,,,
      """;
  private static final String PRICES =
      """
      Hourly,L40S,1,on-demand,1.5,2026-11-12,
      Hourly,L40S,1,reserved-1y,1,2026-11-12,
      Rack,L40S,8,on-demand,8,2026-11-10,
      """;

  static Labs lab() {
    return Labs.catalog()
        .without("data/packages.csv")
        .with("data/providers.csv", PROVIDERS)
        .prices(PRICES);
  }

  private static Report plan(String yaml) {
    return lab().estimate("kind: plan\n" + yaml);
  }

  private static double cell(Report report, String item, String field) {
    return Rows.where(report, "items", "name", item).required(field).doubleValue();
  }

  @Test
  void anAlwaysOnMachineIsPaidByTheHourAndNotByTheToken() {
    Report report = Labs.reference().report("plan-balanced");
    assertThat(report.number("cost_usd")).isCloseTo(560 + 1080, within(1e-9));
    assertThat(cell(report, "Inference", "share")).isCloseTo(1080.0 / 1640, within(1e-12));
    assertThat(Rows.answer(report)).contains("leaves $360 of a budget of $2,000");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          usd_per_gpu_hour: 2, hours: always                              | 1460
          usd_per_gpu_hour: 2, hours: 1.5, gpu_count: 3                   | 9
          usd_per_gpu_hour: 2, hours: 1.5, provider: Hourly               | 4
          usd_per_gpu_hour: 2, hours: 0, provider: Hourly                 | 0
          gpu: L40S, hours: 10.5                                          | 16.5
          gpu: L40S, hours: 10.5, gpu_count: 8                            | 84
          gpu: L40S, hours: 10.5, provider: Rack                          | 84
          gpu: L40S, hours: 10, pricing: reserved-1y                      | 730
          tokens: 250M, usd_per_million_tokens: 0.4                       | 100
          gb: 300, usd_per_gb: 0.05, provider: Hourly, covers: egress     | 15
          gb: 300, provider: Hourly, covers: egress                       | 18
          gb: 60, provider: Hourly, name: Data transfer                   | 0
          gb: 300, provider: Hourly, name: Disks                          | 24
          usd: 3.60                                                       | 3.6
          """)
  void anItemCostsWhatItsProviderWouldBill(String item, double cost) {
    assertThat(plan("items: [{" + item + "}]").number("cost_usd")).isCloseTo(cost, within(1e-9));
  }

  @ParameterizedTest
  @CsvSource({"100, 10, 730", "100, always, 730", "720, 10, 730", "744, always, 744"})
  void aReservationIsPaidForEveryHourOfTheMonth(int month, String hours, double cost) {
    Report report =
        plan(
            "hours_per_month: "
                + month
                + "\nitems: [{gpu: L40S, pricing: reserved-1y, hours: "
                + hours
                + "}]");

    assertThat(report.number("cost_usd")).isEqualTo(cost);
  }

  @Test
  void aFreeAllowanceIsGivenOnce() {
    Report report =
        plan(
            """
            items:
              - {name: A, gb: 60, provider: Hourly, covers: egress}
              - {name: B, gb: 140, provider: Hourly, covers: egress}
            """);
    assertThat(cell(report, "A", "cost_usd")).isZero();
    assertThat(cell(report, "B", "cost_usd")).isCloseTo(9, within(1e-9));
  }

  @Test
  void aCatalogPriceBringsItsDiscountTieDateAndRivals() {
    Report report =
        plan(
            """
            discount: {Hourly: 20%}
            items: [{name: A, gpu: L40S, gpu_count: 8, hours: 10, provider: Hourly}]
            """);
    assertThat(report.number("cost_usd")).isCloseTo(96, within(1e-9));
    assertThat(Rows.answer(report)).contains("Hourly (pays the publisher for referrals)");
    assertThat(report.answer().pricedOn()).isEqualTo("2026-11-12");
    assertThat(Rows.of(report, "offers"))
        .extracting(row -> Math.round(row.get("cost_usd").doubleValue()))
        .containsExactly(80L, 96L);
  }

  @Test
  void contingencyCanTakeAPlanOverItsBudget() {
    Report report = plan("budget_usd: 1000\ncontingency: 25%\nitems: [{name: A, usd: 900}]");
    assertThat(report.number("cost_usd")).isEqualTo(1125);
    assertThat(report.number("headroom_usd")).isEqualTo(-125);
    assertThat(cell(report, "A", "share")).isEqualTo(0.8);
    assertThat(report.results()).containsEntry("within_budget", new Value.Flag(false));
    assertThat(Rows.answer(report)).contains("$1,130, which is $130 over a budget of $1,000");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1500 | $250. Every item could cost 20% more, or A alone 25% more, before the budget is passed.
          1000 | None. To fit, every item would have to cost 20% less. Cutting the cost of A alone by 25% would also do.
          125  | None. To fit, every item would have to cost 90% less.
          """)
  void theRoomInABudgetIsGivenForAllItemsAndForTheDearest(int budget, String room) {
    // With the contingency the total is $1,250, of which A stands for $1,000.
    Report report =
        plan(
            "budget_usd: "
                + budget
                + "\ncontingency: 25%\nitems: [{name: A, usd: 800}, {usd: 200}]");
    assertThat(report.questions()).extracting(each -> each.answer().plain()).contains(room);
  }

  @Test
  void aTotalThatMeetsTheBudgetExactlyFits() {
    // In doubles, 0.1 + 0.2 is above 0.3.
    Report report = plan("budget_usd: 0.3\nitems: [{usd: 0.1}, {usd: 0.2}]");
    assertThat(report.number("headroom_usd")).isZero();
    assertThat(report.results()).containsEntry("within_budget", new Value.Flag(true));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "gb: 10, provider: Rack, covers: egress | no egress price for Rack",
        "gpu: B200, hours: 1 | no on-demand offer of the B200"
      })
  void anUnknownPriceLeavesTheTotalUnknownAndSaysWhy(String item, String why) {
    Labs lab =
        lab().scenario("job", "kind: plan\nbudget_usd: 99\nitems: [{usd: 5}, {" + item + "}]");
    Report report = lab.report("job");
    JsonNode results = Rows.json(report).get("results");
    assertThat(results.get("cost_usd").isNull()).isTrue();
    assertThat(results.get("within_budget").isNull()).isTrue();
    assertThat(Rows.answer(report)).contains("has no total", "come to $5.00", why);
    assertThat(lab.problems()).singleElement().asString().contains("warning", why);
  }

  @Test
  void hiddenCostsWithNoItemAreNamedWithTheProvidersRate() {
    Report report =
        plan(
            """
            items:
              - {name: Shipping the download model, gpu: L40S, hours: 1}
              - {name: Nightly backups, usd: 5}
              - {name: Networking, covers: addresses, usd: 0}
            """);
    assertThat(Rows.answer(report)).contains("leaves out egress and storage,");
    assertThat(Rows.where(report, "hidden_costs", "name", "egress").get("note").asText())
        .contains("$0.09 per GB after 100 GB free");
  }

  @Test
  void aWhatIfVariesOneItem() {
    Report report =
        plan(
            """
            sensitivity: {items.2.hours: [0.5, 20]}
            items: [{usd: 100}, {gpu: L40S, hours: 10}]
            """);
    assertThat(Rows.of(report, "sensitivity_items_2_hours"))
        .extracting(row -> row.get("cost_usd").doubleValue())
        .containsExactly(101.5, 130.0);
  }

  @Test
  void everyMistakeIsReportedInOneRunWithItsLine() {
    String yaml =
        """
        kind: plan
        items:
          - {name: Nothing}
          - {hours: always, tokens: 1M, usd_per_million_tokens: 1}
          - {hours: 3}
          - {gb: 3, provider: Hourly}
          - {usd_per_million_tokens: 1}
          - {hours: 800, usd_per_gpu_hour: 1}
        """;
    assertThat(lab().scenario("job", yaml).problems())
        .satisfiesExactly(
            each -> assertThat(each).contains(":3", "has no cost"),
            each -> assertThat(each).contains(":4", "paid by the hour"),
            each -> assertThat(each).contains(":5", "add usd_per_gpu_hour"),
            each -> assertThat(each).contains(":6", "covers: egress"),
            each -> assertThat(each).contains(":7", "items.5.tokens is missing"),
            each -> assertThat(each).contains(":8", "warning", "not GPU-hours"));
  }

  @Test
  void aMachineThatIsMostlyIdleIsSetAgainstSeparateOnes() {
    String item = "items: [{name: Tests, gpu: L40S, gpu_count: %d, hours: 10}]";
    Report two = plan(item.formatted(2));

    assertThat(two.number("cost_usd")).isEqualTo(8 * 10);
    assertThat(Rows.answer(two)).contains("Tests would cost $30", "Hourly", "pays for idle ones");
    assertThat(Rows.answer(plan(item.formatted(5)))).doesNotContain("idle ones");
    assertThat(Rows.answer(plan(item.formatted(1)))).doesNotContain("idle ones");
  }

  @Test
  void aDiscountThatDoesNotReachAScenarioIsSaidNotTo() {
    Labs lab =
        Labs.catalog()
            .prices("RunPod,L40S,1,on-demand,1,2026-11-12,\n")
            .scenario("tune", "{kind: training, parameters: 7B, method: lora, tokens: 1B}");
    String plan = "{kind: plan, items: [{name: Tuning, scenario: tune}], discount: {%s: 50%%}}";

    assertThat(Rows.answer(lab.estimate(plan.formatted("RunPod"))))
        .contains("discount is not taken off Tuning");
    assertThat(Rows.answer(lab.estimate(plan.formatted("Vultr")))).doesNotContain("not taken off");
  }

  @ParameterizedTest
  @CsvSource({"5, 24", "25, 48", "always, 730"})
  void aBlockIsPaidByTheDay(String hours, double paid) {
    String item = "{hours: " + hours + ", usd_per_gpu_hour: 4, pricing: capacity-block}";
    assertThat(plan("items: [" + item + "]").number("cost_usd")).isEqualTo(4 * paid);
  }

  /** Rack's eight cost $8 an hour, and single GPUs $1.50 each. */
  @ParameterizedTest
  @CsvSource({"1, 1.5", "7, 8", "8, 8"})
  void fewerGpusNeverCostMoreThanAWholeMachinePricedPerGpu(int gpus, double hourly) {
    Report report =
        lab()
            .prices(
                """
                Hourly,L40S,1,on-demand,1.5,2026-11-12,
                Hourly,L40S,8,on-demand,12,2026-11-12,
                Rack,L40S,1,on-demand,1,2026-11-12,per-gpu-rate
                """)
            .estimate("{kind: plan, items: [{gpu: L40S, hours: 10, gpu_count: " + gpus + "}]}");

    assertThat(report.number("cost_usd")).isEqualTo(10 * hourly);
  }

  @Test
  void growthOfAReservationSaysWhatItMeans() {
    String item = "{gpu: L40S, hours: 10, growth: -30%, pricing: ";
    assertThat(Rows.answer(plan("months: 2\nitems: [" + item + "reserved-1y}]")))
        .contains("cannot shrink");
    assertThat(Rows.answer(plan("months: 2\nitems: [" + item + "on-demand}]")))
        .doesNotContain("shrink");
  }

  @Test
  void aBlockThatIsAlwaysOnInAShortMonthIsPaidByTheDayToo() {
    String item = "{hours: always, usd_per_gpu_hour: 4, pricing: capacity-block}";
    assertThat(plan("hours_per_month: 100\nitems: [" + item + "]").number("cost_usd"))
        .isEqualTo(480);
  }

  @Test
  void whatTheTotalHidesOfAnItemIsSaid() {
    Report report =
        Labs.catalog()
            .prices("AWS,L40S,8,on-demand,16,2026-11-12,\n")
            .estimate(
                """
                kind: plan
                months: 3
                discount: {AWS: 10%}
                items:
                  - {name: Tests, gpu: L40S, provider: AWS, hours: 10}
                  - {name: Quoted, provider: AWS, usd_per_gpu_hour: 1, hours: 10}
                  - {name: Late, usd: 5, from_month: 4}
                """);

    assertThat(Rows.answer(report))
        .contains(
            "For Tests: It rents 7 GPUs more than it needs",
            "discount is not taken off Quoted,",
            "Late starts after the plan ends");
  }

  /** A month is $730. Halving, the second term of three months is an eighth of the first. */
  @ParameterizedTest
  @CsvSource({"3, 3, 3", "4, 3.125, 3.375", "6, 3.375, 3.375"})
  void aReservationShrinksOnlyWhenItIsRenewed(int months, double counted, double signed) {
    Report report =
        plan(
            "months: "
                + months
                + "\nitems: [{usd_per_gpu_hour: 1, pricing: reserved-3m, hours: always, growth: -50%}]");

    assertThat(report.number("total_usd")).isCloseTo(counted * 730, within(1e-6));
    assertThat(report.number("reservation_usd")).isCloseTo(signed * 730, within(1e-6));
  }

  /**
   * A year at $1 an hour is $8,760. Growing by 5% a month, it is 730 × 15.92 = $11,620, and signs
   * for 8,760 × 1.05^11 = $14,983.
   */
  @Test
  void aPlanThatFitsItsBudgetButSignsForMoreSaysSo() {
    String plan =
        "{kind: plan, months: 12, budget_usd: 12000, sensitivity: {items.1.growth: [0, 0.05]},"
            + " items: [{gpu: L40S, hours: always, pricing: reserved-1y, growth: %s}]}";
    String caution = "signs for more than its budget";
    Report steady = lab().estimate(plan.formatted(0));

    assertThat(Cautions.of(steady, false)).doesNotContain(caution);
    assertThat(Cautions.of(lab().estimate(plan.formatted(0.05)), false)).contains(caution);
    assertThat(Rows.of(steady, "sensitivity_items_1_growth"))
        .extracting(row -> row.path("note").asText(""))
        .containsExactly("", caution);
  }

  /** Six months count 4,380 + 6 × 1,000 = $10,380, and the year's other half is owed: $14,760. */
  @ParameterizedTest
  @CsvSource({"14759, true", "14760, false"})
  void whatIsOwedAfterThePlanCountsWithItsOtherCosts(int budget, boolean passes) {
    Report report =
        plan(
            "months: 6\nbudget_usd: "
                + budget
                + "\nitems: [{gpu: L40S, hours: always, pricing: reserved-1y}, {usd: 1000}]");

    assertThat(report.results()).containsEntry("signs_past_budget", new Value.Flag(passes));
    assertThat(report.answer().leadingCaveats().get(0).plain().contains("at least $14,800"))
        .isEqualTo(passes);
  }

  /** Two copies count 2 × 3 × 730 = $4,380, and sign for 2 × 8,760 = $17,520. */
  @ParameterizedTest
  @CsvSource({"17519, true", "17520, false"})
  void anotherScenariosReservationIsOwedToo(int budget, boolean passes) {
    Report report =
        lab()
            .with(
                "data/scenarios/service.yaml",
                "{kind: plan, items: [{gpu: L40S, hours: always, pricing: reserved-1y}]}")
            .estimate(
                "{kind: plan, months: 3, items: [{scenario: service, runs: 2}], budget_usd: "
                    + budget
                    + "}");

    assertThat(report.results()).containsEntry("signs_past_budget", new Value.Flag(passes));
  }

  /**
   * The fleet reserves one GPU at $1, and rents three more at $2 for a seventh of the time. Three
   * months leave nine to pay: 9 × 730 = $6,570. Grown fourfold, it signs for 4 × 8,760 and counts
   * (1 + 2 + 4) × 730.
   */
  @ParameterizedTest
  @CsvSource({"0, 6570", "100%, 29930"})
  void aFleetOwesTheRestOfItsReservedPart(String growth, double owed) {
    Labs lab =
        lab()
            .scenario(
                "pool",
                "{kind: fleet, gpu: L40S, usd_per_gpu_hour: {on-demand: 2, reserved-1y: 1},"
                    + " profile: [{hours: 144, gpus: 1}, {hours: 24, gpus: 4}]}");
    Report report =
        lab.estimate(
            "{kind: plan, months: 3, budget_usd: 10000, items: [{scenario: pool, growth: "
                + growth
                + "}]}");

    assertThat(Rows.step(report, "item_1_owed_later_usd")).isCloseTo(owed, within(1e-6));
  }

  /** Thirteen months sign for two terms, and three of them for only one: $8,760. */
  @Test
  void aLongerPlansTermsAreNotCountedAsOwed() {
    Report report =
        lab()
            .scenario(
                "long",
                "{kind: plan, months: 13, items: [{gpu: L40S, hours: always, pricing: reserved-1y}]}")
            .estimate("{kind: plan, months: 3, budget_usd: 9000, items: [{scenario: long}]}");

    assertThat(report.results()).containsEntry("signs_past_budget", new Value.Flag(false));
  }

  @ParameterizedTest
  @CsvSource({"6, true", "7, false"})
  void idleGpusAreNamedFromAQuarterOfThoseNeeded(int gpus, boolean isNamed) {
    Report report = plan("items: [{gpu: L40S, provider: Rack, hours: 9, gpu_count: " + gpus + "}]");

    assertThat(Rows.answer(report).contains("more than it needs")).isEqualTo(isNamed);
  }
}
