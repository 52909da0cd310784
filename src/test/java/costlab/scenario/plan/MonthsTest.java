package costlab.scenario.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import costlab.Labs;
import costlab.Rows;
import costlab.report.Report;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MonthsTest {
  /** By month the items come to 100 + 50, 110 + 50 + 1,000 and 121 + 1,000. */
  private static final String QUARTER =
      """
      kind: plan
      months: 3
      budget_usd: 2000
      contingency: 10%
      items:
        - {name: Storage, usd: 100, growth: 10%}
        - {name: Pilot, usd: 50, to_month: 2}
        - {name: Service, usd: 1000, from_month: 2}
      """;

  private static List<Double> column(Report report, String table, String field) {
    return Rows.of(report, table).stream()
        .map(row -> Math.round(row.required(field).doubleValue() * 100) / 100.0)
        .toList();
  }

  @Test
  void itemsStartStopAndGrowAndTheBudgetIsForAllTheMonths() {
    Report report = PlanTest.lab().estimate(QUARTER);

    assertThat(column(report, "months", "subtotal_usd")).containsExactly(150.0, 1160.0, 1121.0);
    assertThat(column(report, "months", "headroom_usd")).containsExactly(1835.0, 559.0, -674.1);
    assertThat(report.number("total_usd")).isCloseTo(2674.1, within(1e-9));
    assertThat(report.number("cost_usd")).isCloseTo(2674.1 / 3, within(1e-9));
    assertThat(column(report, "items", "total_usd")).containsExactly(2000.0, 331.0, 100.0);
    assertThat(Rows.answer(report))
        .contains("The 3 months come to $2,670, which is $670 over", "runs out in month 3");
  }

  @Test
  void theCsvHasTheContingencyAndTheTotal() {
    Report report = PlanTest.lab().estimate(QUARTER);

    assertThat(report.mainTable().orElseThrow().id()).isEqualTo("budget");
    assertThat(Rows.of(report, "budget"))
        .extracting(row -> row.get("name").asText())
        .endsWith("Contingency", "Total");
    assertThat(column(report, "budget", "total_usd"))
        .containsExactly(331.0, 100.0, 2000.0, 2431.0, 243.1, 2674.1);
  }

  @Test
  void freeEgressIsGivenAfreshEachMonthToTheItemsThatRunInIt() {
    // 100 GB are free, and the rest cost $0.09. The months move 160 + 80, 120 and 180 GB.
    Report report =
        PlanTest.lab()
            .estimate(
                """
                kind: plan
                months: 3
                items:
                  - {gb: 160, provider: Hourly, covers: egress, to_month: 1}
                  - {gb: 80, provider: Hourly, covers: egress, growth: 50%}
                """);

    assertThat(column(report, "months", "cost_usd")).containsExactly(12.6, 1.8, 7.2);
    assertThat(report.number("total_usd")).isCloseTo(21.6, within(1e-9));
  }

  @Test
  void aRangeCountsInTheMonthsThatItsItemRuns() {
    Labs lab =
        Labs.catalog()
            .scenario("tune", "kind: training\nparameters: 7B\ntokens: 1B\nmethod: lora")
            .scenario(
                "job",
                "kind: plan\nmonths: 4\nitems: [{usd: 10}, {scenario: tune, from_month: 3, growth: -50%}]");
    double high = 40 + 1.5 * lab.report("tune").number("cost_high_usd");

    assertThat(lab.report("job").number("total_high_usd")).isCloseTo(high, within(1e-9));
    assertThat(lab.report("job").number("cost_high_usd")).isCloseTo(high / 4, within(1e-9));
  }

  @Test
  void monthsThatCannotBeMeantAreReportedWithTheirLines() {
    String yaml =
        """
        kind: plan
        items:
          - {usd: 1, from_month: 3, to_month: 2}
          - {usd: 1, from_month: 2}
          - {usd: 1, growth: 5%}
        """;

    assertThat(PlanTest.lab().scenario("job", yaml).problems())
        .satisfiesExactly(
            each -> assertThat(each).contains(":3", "before from_month"),
            each -> assertThat(each).contains(":4", "warning", "raise months"),
            each -> assertThat(each).contains(":5", "warning", "add months"));
  }

  @Test
  void aWhatIfDoesNotDoubleAnItemsFirstMonth() {
    Report report =
        Labs.catalog()
            .estimate(
                "kind: plan\nmonths: 3\nitems:\n  - {gpu: H100 SXM, hours: always, from_month: 2}\n  - {usd: 9}");

    assertThat(report.table("sensitivity_items_1_from_month")).isEmpty();
    assertThat(report.table("sensitivity_items_2_usd")).isPresent();
  }

  /** In doubles, 0.1 + 0.2 is a little over 0.3. */
  @Test
  void aMonthThatJustMeetsTheBudgetHasNotPassedIt() {
    Report report =
        PlanTest.lab()
            .estimate("kind: plan\nmonths: 3\nbudget_usd: 0.6\nitems: [{usd: 0.1}, {usd: 0.2}]");

    assertThat(Rows.answer(report)).contains("runs out in month 3");
    assertThat(Rows.of(report, "months").get(1).get("headroom_usd").doubleValue()).isZero();
  }

  /** A year at $2 an hour is $17,520, and a month $1,460. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "12 | from_month: 10 | $17,500 | $4,380",
        "13 | from_month: 1 | $35,000 | $19,000",
        "3 | growth: 100% | $70,100 | $10,200",
        "59 | from_month: 1 | $87,600 | $86,100",
        "12 | from_month: 1 | |"
      })
  void aReservationThatOutlastsItsItemSaysWhatIsSignedFor(
      int months, String when, String signed, String counted) {
    String plan =
        "{kind: plan, months: %d, items: [{name: Node, usd_per_gpu_hour: 2, pricing: reserved-1y, hours: always, %s}]}";

    String answer = Rows.answer(PlanTest.lab().estimate(plan.formatted(months, when)));

    if (signed == null) {
      assertThat(answer).doesNotContain("signing");
    } else {
      assertThat(answer)
          .contains("12 months at a time", "signing for " + signed, "counts only " + counted);
    }
  }

  /** One GPU from month 2, a second from month 3 and two more from month 4, each for a year. */
  @Test
  void whatIsSignedForIsPrintedStepByStep() {
    Report report =
        PlanTest.lab()
            .estimate(
                "{kind: plan, months: 4, items: [{usd_per_gpu_hour: 2, pricing: reserved-1y, hours: always, from_month: 2, growth: 100%}]}");

    assertThat(Rows.step(report, "item_1_month_4_new_terms")).isEqualTo(2);
    assertThat(Rows.step(report, "item_1_terms_signed")).isEqualTo(4);
    assertThat(report.number("reservation_usd")).isEqualTo(4 * 2 * 8760);
  }

  @Test
  void aReservationWithNoPriceSignsForAnUnknownSum() {
    Report report =
        PlanTest.lab()
            .estimate("{kind: plan, items: [{gpu: L4, pricing: reserved-3y, hours: always}]}");

    assertThat(report.number("reservation_usd")).isNaN();
  }
}
