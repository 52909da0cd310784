package costlab.scenario.ownership;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import costlab.Labs;
import costlab.Rows;
import costlab.report.Chart;
import costlab.report.Place;
import costlab.report.Plot;
import costlab.report.Report;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OwnershipKindTest {
  /** $100,000 and $20,000 a year; renting every hour of a year is $87,600. */
  private static final String SERVER =
      """
      kind: ownership
      gpu: L40S
      gpu_count: 8
      upfront_usd: {Server: 100000}
      yearly_usd: {Space: 20000}
      """;

  private static final String QUOTES =
      """
      rent:
        - {name: Hourly, usd_per_hour: 10}
        - {name: Yearly, pricing: reserved-1y, usd_per_hour: 8}
        - {name: Long, pricing: reserved-3y, usd_per_hour: 5}
      """;

  private static Report quoted(double years, String utilization, String more) {
    return Labs.catalog()
        .estimate(
            SERVER + QUOTES + "years: " + years + "\nutilization: " + utilization + "\n" + more);
  }

  private static JsonNode row(Report report, String name) {
    return Rows.where(report, "ranking", "name", name);
  }

  private static double cost(Report report, String name) {
    return row(report, name).get("cost_usd").asDouble();
  }

  private static List<String> problems(String yaml) {
    return Labs.catalog().scenario("job", yaml).problems();
  }

  @Test
  void onDemandIsPaidByUseAndAReservationForEveryHour() {
    Report report = quoted(3, "50%", "");
    assertThat(cost(report, "Own")).isEqualTo(160_000);
    assertThat(cost(report, "Hourly")).isEqualTo(131_400);
    assertThat(cost(report, "Yearly")).isEqualTo(210_240);
    assertThat(Rows.answer(report))
        .startsWith("Rent: ")
        .contains("$160,000 for owning", "renting wins at any utilisation");
  }

  @Test
  void aReservationIsRenewedInWholePeriods() {
    Report report = quoted(4, "50%", "");
    assertThat(cost(report, "Long")).isEqualTo(5 * 8760 * 6);
    assertThat(Rows.tags(row(report, "Long"))).contains("outlasts-term");
    assertThat(Rows.tags(row(report, "Yearly"))).doesNotContain("outlasts-term");
  }

  @Test
  void saysWhoAlwaysWinsWhereThereIsNoBreakEven() {
    Report report = quoted(3, "50%", "");
    assertThat(row(report, "Yearly").get("break_even_utilization").isNull()).isTrue();
    assertThat(Rows.where(report, "break_even", "name", "Yearly").get("verdict").asText())
        .contains("owning wins at any");
    assertThat(Rows.where(report, "break_even", "name", "Long").get("verdict").asText())
        .contains("renting wins at any");
    assertThat(row(quoted(1, "50%", ""), "Hourly").get("break_even_utilization").isNull()).isTrue();
  }

  @Test
  void powerStaffAndResaleAreWorkedOut() {
    Report report =
        quoted(
            3,
            "25%",
            """
            power: {kw: 10, idle_kw: 2, usd_per_kwh: 0.1, pue: 1.5}
            staff: {usd_per_year: 160000, gpus_per_person: 64}
            resale_usd: 30000
            """);
    // A mean of 4 kW is $5,256 a year, and an eighth of a person $20,000.
    assertThat(report.number("own_usd")).isCloseTo(100_000 + 3 * 45_256 - 30_000, within(1e-6));
    assertThat(
            Rows.of(report, "own_costs").stream()
                .mapToDouble(item -> item.get("cost_usd").asDouble())
                .sum())
        .isCloseTo(report.number("own_usd"), within(1e-6));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Hourly", "Yearly"})
  void bothCostTheSameAtTheBreakEven(String rental) {
    String more =
        "power: {kw: 30, idle_kw: 2, usd_per_kwh: 0.1}\ndiscount_rate: 5%\nrental_price_fall: 3%\n";
    double breakEven = row(quoted(3, "50%", more), rental).get("break_even_utilization").asDouble();
    assertThat(breakEven).isStrictlyBetween(0.0, 1.0);
    Report there = quoted(3, Double.toString(breakEven), more);
    assertThat(cost(there, rental)).isCloseTo(cost(there, "Own"), within(1e-6));
  }

  @ParameterizedTest
  @CsvSource({"3, 0.08, 0", "5, 0, 0.2", "4.5, 0.1, 0.15", "0.5, 0.1, 0.15"})
  void presentValuesMatchAMonthByMonthLedger(double years, double rate, double fall) {
    Report report =
        quoted(
            years,
            "90%",
            "resale_usd: 9000\ndiscount_rate: " + rate + "\nrental_price_fall: " + fall);
    double own = 100_000;
    double hourly = 0;
    double reserved = 0;
    int payback = 0;
    for (int month = 1; month <= 36 * Math.ceil(years / 3); month++) {
      int year = (month - 1) / 12;
      double worth = Math.pow(1 + rate, -(year + 1));
      reserved += 5 * 730 * Math.pow(1 - fall, year - year % 3) * worth;
      if (month <= years * 12) {
        own += (20_000 / 12.0 - (month == years * 12 ? 9000 : 0)) * worth;
        hourly += 10 * 730 * 0.9 * Math.pow(1 - fall, year) * worth;
        payback = payback == 0 && own <= hourly ? month : payback;
      }
    }
    assertThat(cost(report, "Own")).isCloseTo(own, within(1e-6));
    assertThat(cost(report, "Hourly")).isCloseTo(hourly, within(1e-6));
    assertThat(cost(report, "Long")).isCloseTo(reserved, within(1e-6));
    assertThat(row(report, "Hourly").get("payback_month").asInt(0)).isEqualTo(payback);
  }

  @Test
  void cumulativeCostRunsFromThePurchaseToTheTotals() {
    List<JsonNode> months = Rows.of(quoted(3, "25%", "resale_usd: 10000"), "cumulative");
    assertThat(months).hasSize(37);
    assertThat(months.get(0).get("own_usd").asDouble()).isEqualTo(100_000);
    assertThat(months.get(12).get("rent_usd").asDouble()).isEqualTo(21_900);
    assertThat(months.get(36).get("own_usd").asDouble()).isEqualTo(150_000);
  }

  @Test
  void theGridCrossesUtilisationWithPrice() {
    Plot.Heat grid =
        quoted(3, "50%", "").exhibits().stream()
            .filter(exhibit -> exhibit.id().equals("utilization_by_price"))
            .map(exhibit -> (Plot.Heat) ((Chart) exhibit).plot())
            .findFirst()
            .orElseThrow();
    assertThat(grid.cells().get(grid.rows().indexOf(0.25)).get(grid.columns().indexOf(2.5)))
        .isEqualTo(20 * 8760 * 3 / 4 - 160_000);
  }

  @Test
  void aPaybackThatNeverComesIsWordsToReadersAndNullToScripts() {
    JsonNode idle = Rows.of(quoted(3, "25%", ""), "sensitivity_utilization").get(0);
    assertThat(idle.get("break_even_in_words").isTextual()).isTrue();
    assertThat(idle.get("payback_in_words").asText()).isEqualTo("not within the term");
    assertThat(idle.get("payback_month").isNull()).isTrue();
  }

  @Test
  void hardwareThatIsNeverUsedHasNoCostPerUsedHour() {
    assertThat(quoted(3, "0%", "").number("own_usd_per_used_gpu_hour")).isNaN();
  }

  @Test
  void catalogOffersCarryTheirTiesAndASplitRentalCanStillWin() {
    Report report = Labs.catalog().estimate(SERVER + "years: 3\nutilization: 50%");
    assertThat(report.number("cost_usd")).isCloseTo(8 * 0.55 * 8760 * 3 / 2, within(1e-6));
    assertThat(Rows.answer(report))
        .contains("Example Cloud (run by the publisher)", "spans 8 instances", "As one machine");
  }

  @Test
  void quotesJoinTheCatalogWhereItIsAskedFor() {
    assertThat(Rows.of(quoted(3, "50%", ""), "ranking")).hasSize(4);
    assertThat(Rows.of(quoted(3, "50%", "providers: [RunPod]"), "ranking")).hasSize(5);
  }

  @Test
  void aQuoteForAnInstanceIsPaidInWholeInstances() {
    Report report =
        Labs.catalog()
            .estimate(
                SERVER
                    + "years: 1\nutilization: 100%\nrent: [{name: Six, gpu_count: 6, usd_per_hour: 6}]");
    assertThat(cost(report, "Six")).isEqualTo(2 * 6 * 8760);
  }

  @Test
  void slipsAreNamedWithTheirLines() {
    String term = "years: 3\nutilization: 50%\n";
    assertThat(problems(SERVER + term + "pricing: reserved-3y"))
        .singleElement()
        .asString()
        .contains("job.yaml:2", "no reserved-3y offer for L40S", "add a rent list");
    assertThat(problems(SERVER + term + "rent: [{name: Own, usd_per_hour: 10}]"))
        .singleElement()
        .asString()
        .contains("job.yaml:8", "already called \"Own\"");
    assertThat(
            problems(SERVER.replace("Space", "Power") + term + "power: {kw: 1, usd_per_kwh: 0.1}"))
        .singleElement()
        .asString()
        .contains("counted twice");
  }

  @Test
  void aQuoteWithNoProviderDoesNotHideTheProviderOfACatalogOffer() {
    String mixed =
        SERVER
            + "years: 3\npricing: on-demand\nrent: [{name: Q, gpu_count: 8, usd_per_hour: %s}]\nutilization: %s";
    assertThat(Rows.answer(Labs.catalog().estimate(mixed.formatted(99, "50%"))))
        .startsWith("Rent: on-demand at Example Cloud");
    String cheapToOwn = mixed.replace("100000", "1000");
    assertThat(Rows.answer(Labs.catalog().estimate(cheapToOwn.formatted(99, "100%"))))
        .containsOnlyOnce("The best rental")
        .contains("The best rental, on-demand at Example Cloud");
    assertThat(Rows.answer(Labs.catalog().estimate(cheapToOwn.formatted(4, "100%"))))
        .containsOnlyOnce("The best rental")
        .contains("The best rental, “Q”");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "rent: [{name: Q, usd_per_hour: 0.9}] | add gpu_count to the quote",
        "power: {kw: 4000, usd_per_kwh: 0.1} | if it is in watts",
        "power: {kw: 4, usd_per_kwh: 12} | if it is in cents",
      })
  void aFigureInTheWrongUnitIsQuestioned(String line, String message) {
    assertThat(problems(SERVER + "years: 3\nutilization: 50%\n" + line))
        .singleElement()
        .asString()
        .contains("job.yaml:8", "warning", message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"{Rack: 280}", "{Hardware: 280, Networking: 35000, Cables: 90}"})
  void aPurchaseInThousandsIsQuestioned(String costs) {
    String server =
        Labs.reference()
            .text("data/scenarios/own-h100.yaml")
            .replaceFirst("upfront_usd.*", "upfront_usd: " + costs);

    assertThat(problems(server))
        .singleElement()
        .asString()
        .contains("job.yaml:7: warning", "in thousands");
  }

  /**
   * A year at $20 is $175,200. Three cost 1 + 0.8 + 0.64 of that where the price follows the fall,
   * and 2 + 0.64 where it holds for two.
   */
  @ParameterizedTest
  @CsvSource({"1m, 2.44", "6m, 2.44", "1y, 2.44", "18m, 2.64", "24m, 3.28", "3y, 3"})
  void aReservationOfAnyLengthTakesTheFallOnceAYear(String term, double yearsOfRent) {
    assertThat(quoted("reserved-" + term, "rental_price_fall: 20%").number("best_rent_usd"))
        .isCloseTo(175_200 * yearsOfRent, within(1e-6));
  }

  @Test
  void monthlyRenewalsAreDiscountedOnceAYearToo() {
    assertThat(
            quoted("reserved-1m", "rental_price_fall: 20%\ndiscount_rate: 10%")
                .number("best_rent_usd"))
        .isCloseTo(175_200 * (1 / 1.1 + 0.8 / 1.21 + 0.64 / 1.331), within(1e-6));
  }

  @Test
  void blocksArePaidForTheHoursUsedOnlyIfTheWorkFillsThem() {
    assertThat(Rows.answer(quoted("capacity-block", ""))).contains("Rent:", "in whole days");
    assertThat(Rows.answer(quoted("on-demand", ""))).doesNotContain("in whole days");
  }

  private static Report quoted(String pricing, String more) {
    return Labs.catalog()
        .estimate(
            """
            kind: ownership
            gpu: H100 SXM
            gpu_count: 8
            years: 3
            utilization: 20%%
            upfront_usd: {Hardware: 280000}
            rent: [{name: Quote, pricing: %s, usd_per_hour: 20}]
            %s
            """
                .formatted(pricing, more));
  }

  @ParameterizedTest
  @CsvSource({"20%, Rent, 42048", "100%, Buy, 160000"})
  void aDoubtOnEveryRentalDoesNotHandOwningTheAnswer(String use, String verdict, double usd) {
    // Renting every hour is 8 × $1 × 26,280 = $210,240.
    Report report =
        Labs.catalog()
            .prices("RunPod,L40S,8,on-demand,8,2026-11-12,out-of-stock\n")
            .estimate(SERVER + "years: 3\nutilization: " + use);

    assertThat(report.number("cost_usd")).isCloseTo(usd, within(1e-6));
    assertThat(Rows.answer(report)).startsWith(verdict).contains("out of stock");
  }

  @Test
  void aProvidersWholeMachineIsNamedThoughItsSmallOnesTakeItsRow() {
    Report report =
        Labs.catalog().estimate(SERVER + "years: 3\nutilization: 30%\nproviders: [AWS]");

    // $30.13 × 26,280 × 30% is $237,545.
    assertThat(Rows.answer(report))
        .startsWith("Rent: ")
        .containsPattern("As one machine, the best rental is on-demand at AWS.*, for \\$238,000");
  }

  @Test
  void buyingSaysWhichReservationsItWasNeverSetAgainst() {
    String busy = SERVER + "years: 3\nutilization: 100%\nproviders: [RunPod]\n";

    // $160,000 over 8 × 26,280 GPU-hours.
    assertThat(Rows.answer(Labs.catalog().estimate(busy + "pricing: [on-demand, reserved-3y]")))
        .startsWith("Buy: ")
        .contains("to compare for: reserved-3y", "at under $0.761");
    assertThat(Rows.answer(Labs.catalog().estimate(busy)))
        .contains("Ask for a quote")
        .doesNotContain("to compare for");
    assertThat(Rows.answer(quoted(5, "100%", ""))).startsWith("Buy: ").doesNotContain("Ask for");
  }

  @Test
  void aSpotRentalIsSetBesideTheBestFirmOne() {
    Report report =
        Labs.catalog()
            .estimate(
                SERVER
                    + "years: 3\nutilization: 100%\nrent: [{name: Cheap, pricing: spot, usd_per_hour: 4},"
                    + " {name: Firm, usd_per_hour: 10}]");

    assertThat(report.answer().leadingCaveats())
        .extracting(line -> line.plain())
        .anyMatch(line -> line.contains("not spot, “Firm”, costs $263,000"));
  }

  @Test
  void aReservationThatLosesOnlyByOutlastingTheTermIsNamed() {
    // Over four years owning is $180,000, and “Long” $175,200 without its last two.
    assertThat(Rows.answer(quoted(4, "100%", "")))
        .startsWith("Buy: ")
        .contains("“Long” is charged for 6 years");
    // Over five they are $200,000 and $219,000.
    assertThat(Rows.answer(quoted(5, "100%", ""))).doesNotContain("is charged for");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          discount: 10%            | write {NAME: VALUE
          providers: AWS, RunPod   | write [AWS, RunPod]
          pricing: spot,on-demand  | write [spot,on-demand]
          providers: AWS, Nowhere  | unknown provider
          """)
  void aValueOfTheWrongShapeIsToldHowToBeWritten(String line, String fix) {
    Labs lab = Labs.catalog().scenario("job", SERVER + "years: 3\nutilization: 50%\n" + line);

    assertThat(lab.problems()).singleElement().asString().contains(fix);
  }

  @Test
  void aQuoteForTheLongestTermListedLeavesNoneToAskFor() {
    String answer =
        Rows.answer(
            Labs.catalog()
                .estimate(
                    SERVER
                        + "years: 3\nutilization: 100%\nproviders: [RunPod]\npricing: [reserved-1y, reserved-3y]\n"
                        + "rent: [{name: Q, pricing: reserved-36m, usd_per_hour: 20}]"));

    assertThat(answer).startsWith("Buy: ").contains("for: reserved-1y.").doesNotContain("Ask for");
  }

  @Test
  void aPriceThatCannotBeHadDoesNotFoldAwayTheBreakEven() {
    Report report =
        Labs.catalog()
            .prices(
                "AWS,L40S,8,on-demand,4,2026-11-12,from-price\nRunPod,L40S,8,on-demand,8,2026-11-12,\n")
            .estimate(SERVER + "years: 3\nutilization: 100%");

    assertThat(report.answer().leadingCaveats())
        .anyMatch(line -> line.plain().contains("breaks even"));
  }

  /** Three years at $5 and one at $8 are $201,480; owning is $210,000, and six years $262,800. */
  @Test
  void aLongReservationAndThenAShortOneMayBeatOwning() {
    String dearer = SERVER.replace("100000", "130000") + QUOTES + "years: 4\nutilization: 100%\n";
    Report report = Labs.catalog().estimate(dearer);

    assertThat(report.answer().verdict()).isEqualTo("Buy");
    assertThat(report.answer().leadingCaveats().get(0).plain())
        .contains(
            "“Long” for 3 years, at $5.00 per hour today, for $131,000",
            "“Yearly”, at $8.00",
            "$201,000");
    assertThat(Rows.answer(report)).doesNotContain("pays back in month 48");
    assertThat(Rows.answer(quoted(4, "100%", ""))).contains("narrows owning's lead", "$201,000");
    assertThat(Rows.answer(quoted(3, "100%", ""))).doesNotContain("Two rentals");
  }

  /** The last year is at $8 × 0.9³, which makes $131,400 + $51,088. */
  @Test
  void theLaterRentalIsAtItsFallenPrice() {
    String dearer = SERVER.replace("100000", "130000") + QUOTES + "years: 4\nutilization: 100%\n";

    assertThat(Rows.answer(Labs.catalog().estimate(dearer + "rental_price_fall: 10%")))
        .contains("come to $182,000");
  }

  /** At 20% of three years, $10 an hour is $52,560. */
  @Test
  void aWhatIfNamesTheRentalThatWouldThenWin() {
    Report report = quoted(3, "80%", "sensitivity: {utilization: [20%, 90%]}");

    assertThat(report.table("sensitivity_utilization").orElseThrow().place())
        .isEqualTo(Place.WHAT_IF);
    assertThat(Rows.of(report, "sensitivity_utilization"))
        .map(row -> row.get("note").asText(""))
        .satisfiesExactly(
            low -> assertThat(low).contains("“Hourly” would then beat owning, at $52,"),
            high -> assertThat(high).isEmpty());
  }

  /**
   * At 21%, a year's rent of $87,600 is worth $72,397 if paid at its end, and 1.1 times that at
   * mid-year.
   */
  @ParameterizedTest
  @CsvSource({"70000, false", "75000, true", "80000, false"})
  void aVerdictThatRestsOnWhenRentIsPaidSaysSo(int server, boolean isClose) {
    Report report =
        Labs.catalog()
            .estimate(
                "{kind: ownership, gpu: L40S, gpu_count: 8, years: 1, utilization: 100%, discount_rate: 21%,"
                    + " rent: [{name: Hourly, usd_per_hour: 10}], upfront_usd: {Server: "
                    + server
                    + "}}");

    assertThat(Rows.answer(report).contains("renting comes to about $79,600")).isEqualTo(isClose);
  }

  /** $48,000 now is $58,080 in a year, over 8 × 8,760 GPU-hours of which 80% are used. */
  @Test
  void aDiscountedPurchaseIsGivenAsASteadyRent() {
    Report report =
        Labs.catalog()
            .estimate(
                "{kind: ownership, gpu: L40S, gpu_count: 8, years: 1, utilization: 80%, discount_rate: 21%,"
                    + " rent: [{name: Hourly, usd_per_hour: 10}], upfront_usd: {Server: 48000}}");

    assertThat(Rows.answer(report))
        .contains(
            "on-demand price must be under about $1.04", "whole term must be under about $0.829");
    assertThat(report.table("cumulative").orElseThrow().intro().plain()).contains("present values");
  }

  /** Owning is $40,000 + $43,800 × use, and beats $20 an hour above 30%, where it is $53,333. */
  @ParameterizedTest
  @CsvSource({"6, true", "7, false"})
  void owningThatLosesToOneRentalOrAnotherAtEveryLoadSaysSo(int reserved, boolean neverWins) {
    Report report =
        Labs.catalog()
            .estimate(
                "{kind: ownership, gpu: L40S, gpu_count: 8, years: 1, utilization: 10%,"
                    + " upfront_usd: {Server: 40000}, power: {kw: 10, idle_kw: 0, usd_per_kwh: 0.5},"
                    + " rent: [{name: Hourly, usd_per_hour: 20}, {name: Yearly, pricing: reserved-1y, usd_per_hour: "
                    + reserved
                    + "}]}");

    assertThat(Rows.answer(report).contains("not the cheapest at any")).isEqualTo(neverWins);
  }

  /** A year reserved and half a year by the hour are $113,880, and owning is $100,000. */
  @Test
  void theSecondOfTwoRentalsIsPaidInWholeTerms() {
    String half = QUOTES + "years: 1.5\nutilization: 100%\n";

    assertThat(Rows.answer(Labs.catalog().estimate(SERVER.replace("100000", "70000") + half)))
        .doesNotContain("cost less than owning");
    assertThat(Rows.answer(Labs.catalog().estimate(SERVER + half)))
        .contains("“Yearly” for 1 year", "Then take “Hourly”", "come to $114,000");
  }

  @Test
  void aWhatIfOnOneQuoteNamesAnotherOfTheSameKind() {
    Report report =
        Labs.catalog()
            .estimate(
                SERVER
                    + "years: 1\nutilization: 100%\nsensitivity: {rent.1.usd_per_hour: [15]}\n"
                    + "rent: [{name: A, usd_per_hour: 10}, {name: B, usd_per_hour: 11}]");

    assertThat(Rows.of(report, "sensitivity_rent_1_usd_per_hour").get(0).get("note").asText())
        .contains("“B” would then beat owning, at $96,360");
  }

  @Test
  void theGridNamesTheReservationThatItLeavesOut() {
    assertThat(quoted(3, "50%", "").exhibits())
        .filteredOn(exhibit -> exhibit.id().equals("utilization_by_price"))
        .singleElement()
        .satisfies(
            grid -> assertThat(((Chart) grid).intro().plain()).contains("leaves out “Long”"));
  }

  /** Eighteen months at $5 and six at $10 are $109,500, against $131,400 for two such terms. */
  @ParameterizedTest
  @CsvSource({"on-demand, true", "spot, false"})
  void aSwitchInMidYearIsTriedButNotToSpot(String pricing, boolean isSaid) {
    Report report =
        Labs.catalog()
            .estimate(
                SERVER
                    + "years: 2\nutilization: 100%\n"
                    + "rent: [{name: A, pricing: reserved-18m, usd_per_hour: 5},"
                    + " {name: B, usd_per_hour: 10, pricing: "
                    + pricing
                    + "}]");

    assertThat(Rows.answer(report).contains("The two come to $110,000")).isEqualTo(isSaid);
  }

  /**
   * Two years of a price that halves are one and a half of today's: $105,120 ÷ (8 × 8,760 × 1.5).
   */
  @Test
  void aFallingRentBeatsOwningFromAHigherPriceThanASteadyOne() {
    String scenario =
        "{kind: ownership, gpu: L40S, gpu_count: 8, years: 2, utilization: 100%%, rental_price_fall: 50%%,"
            + " rent: [{name: Hourly, usd_per_hour: %s}], upfront_usd: {Server: 105120}}";
    Report dearer = Labs.catalog().estimate(scenario.formatted("8.01"));

    assertThat(Rows.answer(dearer))
        .contains("about $1.00 per GPU-hour today", "or $0.75 per GPU-hour if it never does");
    assertThat(dearer.answer().verdict()).isEqualTo("Buy");
    assertThat(Labs.catalog().estimate(scenario.formatted("7.99")).answer().verdict())
        .isEqualTo("Rent");
  }

  @Test
  void rentThatIgnoresMachineSizesIsSaidTo() {
    String scenario = SERVER + QUOTES + "years: 3\nutilization: 50%\n";

    assertThat(Rows.answer(Labs.catalog().estimate(scenario + "billing: pro-rata")))
        .contains("priced pro rata");
    assertThat(Rows.answer(Labs.catalog().estimate(scenario))).doesNotContain("pro rata");
  }

  @ParameterizedTest
  @CsvSource({
    "reserved-3y, '', paid for every hour of 3 years",
    "on-demand, rental_price_fall: 10%, fall by 10% a year",
    "on-demand, discount_rate: 8%, present values"
  })
  void theGridSaysWhereItsPricesAreNotSteadyAndByTheHour(String pricing, String more, String said) {
    assertThat(gridLegend(quoted(pricing, more))).contains(said);
    assertThat(gridLegend(quoted("on-demand", ""))).doesNotContain(said);
  }

  private static String gridLegend(Report report) {
    return report.exhibits().stream()
        .filter(exhibit -> exhibit.id().equals("utilization_by_price"))
        .findFirst()
        .orElseThrow()
        .intro()
        .plain();
  }

  /** Three years cost $160,000 to own, and half of 26,280 hours at $4 or $40 to rent. */
  @Test
  void aFilterThatLetsOwningWinIsInSight() {
    Labs lab =
        Labs.catalog()
            .prices("AWS,L40S,8,on-demand,40,2026-11-01,\nVerda,L40S,8,on-demand,4,2026-11-01,\n");
    String keys = SERVER + "years: 3\nutilization: 50%\n";
    Report filtered = lab.estimate(keys + "providers: [AWS]");

    assertThat(filtered.number("cost_usd")).isEqualTo(160_000);
    assertThat(filtered.answer().leadingCaveats().get(0).plain())
        .contains("$526,000", "elsewhere may beat owning");
    assertThat(lab.estimate(keys).number("cost_usd")).isEqualTo(52_560);
  }

  /** A year of a machine of two is $17,520, and of the one GPU that is needed $8,760. */
  @ParameterizedTest
  @CsvSource({"10000, true", "8000, false"})
  void aRentalThatLosesOnlyByItsIdleGpusIsNamed(int purchase, boolean isNamed) {
    Report report =
        Labs.catalog()
            .prices("Lambda,L40S,2,on-demand,2,2026-11-12,\n")
            .estimate(
                "{kind: ownership, gpu: L40S, gpu_count: 1, years: 1, utilization: 100%, upfront_usd: {Card: "
                    + purchase
                    + "}}");

    assertThat(report.answer().verdict()).isEqualTo("Buy");
    assertThat(Rows.answer(report).contains("Ask for a price for just 1 GPU")).isEqualTo(isNamed);
  }
}
