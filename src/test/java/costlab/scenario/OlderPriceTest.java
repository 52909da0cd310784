package costlab.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import costlab.Labs;
import costlab.Rows;
import costlab.report.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Labs in which a quote has lapsed, or only some prices were refreshed. */
class OlderPriceTest {
  private static final String OLD = "RunPod,L40S,1,on-demand,1,2026-06-01,\n";
  private static final String DEMAND = "time,gpus\n2026-11-01T00:00,2\n2026-11-01T01:00,2\n";
  private static final String FLEET =
      "kind: fleet\ngpu: L40S\ndemand: demand.csv\npricing: [on-demand, reserved-1y]";
  private static final String RESERVED =
      "{kind: plan, items: [{name: Node, gpu: L40S, pricing: reserved-1y, hours: always}]}";
  private static final String OWNED =
      """
      kind: ownership
      gpu: L40S
      gpu_count: 1
      years: 1
      utilization: 100%
      upfront_usd: {Card: 10000}
      """;

  private static Labs refreshedAt(String usd, String flags) {
    return Labs.catalog()
        .prices(OLD + "AWS,L40S,1,on-demand," + usd + ",2026-11-12," + flags + "\n");
  }

  private static String firstCaveat(Report report) {
    return report.answer().leadingCaveats().get(0).plain();
  }

  @Test
  void owningThatBeatsOnlyTheNewPricesSaysSo() {
    Report report = refreshedAt("3", "").estimate(OWNED);

    assertThat(report.answer().verdict()).isEqualTo("Buy");
    assertThat(firstCaveat(report)).contains("RunPod", "at $8,760 against $10,000");
    assertThat(Rows.answer(report)).doesNotContain("ranks higher");
  }

  @Test
  void theOldPriceIsNamedThoughAnUnrentableOneRanksAboveIt() {
    Report report =
        Labs.catalog()
            .prices(
                OLD
                    + "AWS,L40S,1,on-demand,3,2026-11-12,\nLambda,L40S,1,on-demand,0.8,2026-06-01,from-price\n")
            .estimate(OWNED);

    assertThat(firstCaveat(report)).contains("RunPod").doesNotContain("Lambda");
  }

  @ParameterizedTest
  @CsvSource({"1.02, false", "1.1, true"})
  void aSmallGapIsNoDoubt(String usd, boolean isSaid) {
    assertThat(Rows.answer(refreshedAt(usd, "").estimate(OWNED)).contains("Only its age"))
        .isEqualTo(isSaid);
  }

  @Test
  void aFleetOpensWithIt() {
    Report report =
        refreshedAt("3", "")
            .with("data/demand.csv", DEMAND)
            .estimate("kind: fleet\ngpu: L40S\ndemand: demand.csv");

    assertThat(firstCaveat(report)).contains("RunPod", "$1.00 per GPU-hour against $3.00");
  }

  @Test
  void aPlanGivesItForItsOwnItemsAndForItsScenarios() {
    Report report =
        refreshedAt("3", "")
            .scenario("card", OWNED)
            .estimate(
                """
                kind: plan
                items:
                  - {name: Dev, gpu: L40S, gpu_count: 1, hours: 200}
                  - {name: Card, scenario: card}
                """);

    assertThat(Rows.answer(report))
        .containsPattern("Dev would cost \\$200 a month.*against \\$600")
        .contains("at $8,760 against $10,000");
  }

  @Test
  void anOldPriceIsQuotedBeforeAnImplausibleOne() {
    Report report = refreshedAt("0.125", "implausible").estimate(OWNED);

    assertThat(report.number("cost_usd")).isCloseTo(8760, within(1e-6));
  }

  @Test
  void oneOldPriceAmongManyNewOnesIsOnlyNoted() {
    Report report =
        Labs.catalog()
            .prices(
                OLD + "AWS,L40S,1,on-demand,3,2026-11-12,\nLambda,L40S,1,on-demand,2,2026-11-12,\n")
            .estimate(OWNED);

    assertThat(Rows.answer(report)).contains("RunPod ranks higher").doesNotContain("Only its age");
  }

  private static Labs quotedUntil(String day) {
    return Labs.catalog()
        .prices("AWS,L40S,1,on-demand,3,2026-11-12,\nAWS,L40S,1,reserved-1y,2,2026-11-12,\n")
        .with("data/demand.csv", DEMAND)
        .with(
            "data/prices/quotes.csv",
            "provider,gpu,gpu_count,pricing,usd_per_hour,observed_on,valid_until,flags\n"
                + "Lambda,L40S,1,reserved-1y,1,2026-10-20,"
                + day
                + ",quote\n");
  }

  @Test
  void aLapsedQuoteIsNamedInEveryAnswerThatItWouldChange() {
    Labs lab = quotedUntil("2026-11-01");

    assertThat(firstCaveat(lab.estimate(FLEET)))
        .contains("has lapsed", "Lambda", "$1.00", "1 Nov 2026");
    assertThat(firstCaveat(lab.estimate(RESERVED))).contains("has lapsed", "$730", "$1,460");
    assertThat(firstCaveat(lab.estimate(OWNED + "pricing: [on-demand, reserved-1y]")))
        .contains("has lapsed", "$8,760 against $10,000");
  }

  @ParameterizedTest
  @ValueSource(strings = {FLEET, RESERVED})
  void aQuotesLastDayIsGiven(String scenario) {
    assertThat(Rows.answer(quotedUntil("2026-12-20").estimate(scenario)))
        .contains("holds until 20 Dec 2026")
        .doesNotContain("lapsed");
  }

  @Test
  void aLapsedHeadlineIsNotSaidToHold() {
    String rented = OWNED + "pricing: [reserved-1y]\nproviders: [Lambda]";

    assertThat(Rows.answer(quotedUntil("2026-11-01").estimate(rented)))
        .contains("lapsed after 1 Nov 2026")
        .doesNotContain("holds until");
  }

  @Test
  void owningThatWinsAnywayStillDoubtsTheRentalThatItIsSetAgainst() {
    Report report = refreshedAt("3", "").estimate(OWNED.replace("10000", "5000"));

    assertThat(firstCaveat(report)).contains("at $8,760 against $26,300");
  }

  @Test
  void aFleetDoesNotReserveAtAnImplausiblePriceThoughTheOthersAreOld() {
    Report report =
        Labs.catalog()
            .prices(OLD + "AWS,L40S,1,reserved-1y,0.1,2026-11-12,implausible\n")
            .with("data/demand.csv", DEMAND)
            .estimate(FLEET);

    assertThat(report.number("cost_usd")).isCloseTo(2 * 730, within(1e-6));
  }

  @Test
  void aLapsedQuoteThatWouldLoseAnywayIsNoDoubt() {
    Labs lab = quotedUntil("2026-11-01");
    String cheapCard = OWNED.replace("10000", "5000") + "pricing: [reserved-1y]";

    assertThat(Rows.answer(lab.estimate(cheapCard))).doesNotContain("has lapsed");
    assertThat(Rows.answer(lab.estimate(FLEET + "\nusd_per_gpu_hour: {on-demand: 0.9}")))
        .doesNotContain("has lapsed");
  }

  @Test
  void aPriceThatHasEndedYieldsToOneThatIsOnlyOld() {
    Labs lab =
        Labs.catalog()
            .with("data/lab.yaml", "as_of: 2027-03-01\n")
            .prices(OLD)
            .with(
                "data/prices/quotes.csv",
                """
                provider,gpu,gpu_count,pricing,usd_per_hour,observed_on,valid_until,flags
                AWS,L40S,1,on-demand,0.5,2026-10-01,2026-11-01,quote
                """);

    assertThat(lab.estimate(OWNED).number("cost_usd")).isCloseTo(8760, within(1e-6));
    lab.with(
        "data/prices/list.csv",
        "provider,gpu,gpu_count,pricing,usd_per_hour,observed_on,flags\nRunPod,L40S,1,on-demand,0.1,2027-03-01,implausible\n");
    assertThat(lab.estimate(OWNED).number("cost_usd"))
        .as("but not to a slip")
        .isCloseTo(4380, within(1e-6));
  }

  /** Four hours of one GPU at $1, against a machine of four at $8. */
  @Test
  void aTrialNamesTheVariantThatLostIt() {
    Report report =
        Labs.catalog()
            .prices(OLD + "RunPod,L40S,4,on-demand,8,2026-11-12,\n")
            .with(
                "data/runs.csv",
                "variant,seconds,expected_ids,observed_ids,ids_match,corpus_accepted\nA,5,9,9,true,true\nB,6,9,9,true,true\n")
            .estimate(
                "{kind: trial, runs: runs.csv, window_hours: 4, variants: [{name: A, provider: RunPod,"
                    + " gpu: L40S, pricing: on-demand, accepted_results: 1}, {name: B,"
                    + " provider: RunPod, gpu: L40S, pricing: on-demand, accepted_results: 1}]}");

    assertThat(firstCaveat(report))
        .contains("For “A” and “B”: Only its age", "at $4.00 against $32.00");
  }

  /** Three of four prices are new. On 12 November, 1 September is 72 days ago. */
  @ParameterizedTest
  @CsvSource({"2026-09-01, 2, true", "2026-09-01, 2.7, false", "2026-06-01, 2, false"})
  void onePriceThatHasJustAgedIsNamedWhereTheGapIsLarge(String day, String usd, boolean isNamed) {
    Report report =
        Labs.catalog()
            .prices(
                """
                RunPod,L40S,1,on-demand,%s,%s,
                AWS,L40S,1,on-demand,3,2026-11-12,
                Lambda,L40S,1,on-demand,3.1,2026-11-12,
                Verda,L40S,1,on-demand,3.2,2026-11-12,
                """
                    .formatted(usd, day))
            .estimate("{kind: plan, items: [{gpu: L40S, hours: 100}]}");

    assertThat(Rows.answer(report).contains("Only its age")).isEqualTo(isNamed);
  }
}
