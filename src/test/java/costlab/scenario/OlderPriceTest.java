package costlab.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import costlab.Labs;
import costlab.Rows;
import costlab.report.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Labs in which one provider's prices were refreshed, and another's were not. */
class OlderPriceTest {
  private static final String OLD = "RunPod,L40S,1,on-demand,1,2026-06-01,\n";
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
            .with("data/demand.csv", "time,gpus\n2026-11-01T00:00,2\n2026-11-01T01:00,2\n")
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
}
