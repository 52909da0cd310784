package costlab.scenario.ownership;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import costlab.Labs;
import costlab.Rows;
import costlab.report.Report;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The break-even and the payback are inverses of the two totals, so each is put back into them. */
class BreakEvenTest {
  private static final int TRIES = 100;

  private final Random random = new Random(7);

  /** All but the term and the utilisation. */
  private String server(String pricing) {
    return """
        kind: ownership
        gpu: L40S
        gpu_count: 8
        upfront_usd: {Server: %s}
        yearly_usd: {Space: %s}
        power: {kw: %s, idle_kw: %s, usd_per_kwh: 0.2, pue: 1.3}
        discount_rate: %s%%
        rental_price_fall: %s%%
        rent: [{name: Quote, pricing: %s, usd_per_hour: %s}]
        """
        .formatted(
            random.nextInt(40_000, 120_000),
            random.nextInt(20_000),
            random.nextInt(5, 40),
            random.nextInt(5),
            4 * random.nextInt(4),
            10 * random.nextInt(3),
            pricing,
            random.nextInt(6, 24));
  }

  private static Report estimate(String server, double years, double utilization) {
    return Labs.catalog().estimate(server + "years: " + years + "\nutilization: " + utilization);
  }

  private static double saving(Report report) {
    return report.number("best_rent_usd") - report.number("own_usd");
  }

  @Test
  void owningAndRentingCostTheSameAtTheBreakEven() {
    int[] crossings = new int[3];
    for (int i = 0; i < TRIES; i++) {
      String pricing = new String[] {"on-demand", "reserved-1y", "reserved-3y"}[i % 3];
      String server = server(pricing) + "resale_usd: " + random.nextInt(20_000) + "\n";
      double years = random.nextInt(4, 13) / 2.0;
      double breakEven =
          estimate(server, years, random.nextInt(101) / 100.0)
              .number("best_rent_break_even_utilization");
      if (Double.isNaN(breakEven)) {
        assertThat(saving(estimate(server, years, 0)) * saving(estimate(server, years, 1)))
            .as(server)
            .isPositive();
      } else {
        crossings[i % 3]++;
        Report there = estimate(server, years, breakEven);
        assertThat(there.number("best_rent_usd"))
            .as(server)
            .isCloseTo(there.number("own_usd"), withinPercentage(1e-7));
      }
    }
    assertThat(crossings).doesNotContain(0);
  }

  @Test
  void aTermThatEndsInThePaybackMonthIsTheShortestThatSaves() {
    int paybacks = 0;
    for (int i = 0; i < TRIES / 2; i++) {
      String server = server("on-demand");
      JsonNode month =
          Rows.where(estimate(server, 6, 0.9), "ranking", "name", "Quote").get("payback_month");
      if (month.isNull()) {
        assertThat(saving(estimate(server, 6, 0.9))).as(server).isNegative();
      } else {
        paybacks++;
        assertThat(saving(estimate(server, month.asInt() / 12.0, 0.9))).as(server).isNotNegative();
        assertThat(saving(estimate(server, (month.asInt() - 1) / 12.0, 0.9)))
            .as(server)
            .isNegative();
      }
    }
    assertThat(paybacks).isGreaterThan(10);
  }

  /** Owning costs $8,760, which is $1 for every hour of the year. */
  private static final String ONE_YEAR =
      """
      kind: ownership
      gpu: L40S
      gpu_count: 1
      years: 1
      upfront_usd: {Server: 8760}
      rent:
        - {name: Dear, usd_per_hour: 4}
        - {name: Cheap, usd_per_hour: 2}
      """;

  @Test
  void withNoUseItIsStillAgainstTheCheapestRental() {
    assertThat(Rows.answer(Labs.catalog().estimate(ONE_YEAR + "utilization: 0")))
        .contains("cheaper above 50% utilisation");
  }

  @Test
  void aReservationThatUndercutsOwningAtAnyLoadIsNamedBesideIt() {
    String reserved = "  - {name: Term, usd_per_hour: 0.9, pricing: reserved-1y}\nutilization: 10%";

    assertThat(Rows.answer(Labs.catalog().estimate(ONE_YEAR + reserved)))
        .contains("cheaper above 50% utilisation", "owning never wins against “Term”");
    assertThat(Rows.answer(Labs.catalog().estimate(ONE_YEAR + reserved.replace("0.9", "1.1"))))
        .doesNotContain("never wins");
  }

  @Test
  void aPresentValueIsCaptionedAsOne() {
    Report report = Labs.catalog().estimate(ONE_YEAR + "utilization: 10%\ndiscount_rate: 8%");

    assertThat(report.answer().caption()).contains("present value");
  }

  @Test
  void aDiscountOffAQuoteForAllTheGpusNamesItsListPrice() {
    String discounted =
        ONE_YEAR.replace("name: Cheap", "name: Cheap, provider: AWS")
            + "utilization: 10%\ndiscount: {AWS: 20%}";

    assertThat(Rows.answer(Labs.catalog().estimate(discounted)))
        .contains("20% off the list price of $2.00");
  }

  /** With $1 an hour of power, owning beats the reservation below 20%, and Cheap only at 100%. */
  @Test
  void aReservationsBreakEvenIsNotTheWholeStory() {
    String more =
        "  - {name: Term, usd_per_hour: 1.2, pricing: reserved-1y}\n"
            + "power: {kw: 5, idle_kw: 0, usd_per_kwh: 0.2, pue: 1}\nutilization: 90%";

    assertThat(Rows.answer(Labs.catalog().estimate(ONE_YEAR + more)))
        .contains(
            "Against “Term”, owning is cheaper below 20%",
            "But below 100% utilisation, “Cheap” is cheaper than owning");
  }

  /** $4,380 buys a year of a GPU, which is a quarter of the year at $2 an hour. */
  @Test
  void theQuestionOfHowBusyIsNotAnsweredByAReservationAlone() {
    Report report =
        Labs.catalog()
            .estimate(
                """
                kind: ownership
                gpu: L40S
                gpu_count: 1
                years: 1
                utilization: 90%
                upfront_usd: {Card: 4380}
                rent: [{name: Hourly, usd_per_hour: 2}, {name: Term, usd_per_hour: 1, pricing: reserved-1y}]
                """);

    assertThat(report.questions().get(1).answer().plain())
        .contains("The best rental is “Term”", "But below 25% utilisation, “Hourly” is cheaper");
  }
}
