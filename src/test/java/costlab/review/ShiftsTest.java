package costlab.review;

import static costlab.review.Edits.JOB;
import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.scenario.Calibration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Amounts other than the cost, and how the two thresholds take them. A year is 8,760 hours. */
class ShiftsTest {
  private static final String FLEET =
      "{kind: fleet, gpu: MI355X, instance_gpus: 1, demand: eight.csv, %s}";
  private static final String OWNERSHIP =
      "{kind: ownership, gpu: MI355X, gpu_count: 8, years: %d, utilization: %d%%,"
          + " upfront_usd: {Server: %d}, rent: [{name: Deal, usd_per_hour: %s}]}";

  private static Labs lab(String yaml) {
    return Edits.lab()
        .with(JOB, yaml)
        .with("data/eight.csv", "time,gpus\n2026-11-01 00:00,8\n2026-11-01 01:00,8\n")
        .with(
            "data/runs.csv",
            "variant,seconds,expected_ids,observed_ids,ids_match,corpus_accepted\n"
                + "A,60,9,9,true,true\n".repeat(3));
  }

  private static boolean fails(Labs before, Labs after) {
    return new Review(Edits.diff(before, after), new Threshold(0.1, true), null).isOverLimit();
  }

  /** Empty where the scenario is hidden, or is no news. */
  private static String news(Labs before, Labs after, String noise) {
    Review review =
        new Review(Edits.diff(before, after), null, Threshold.parse(noise).orElse(null));
    ScenarioChange job = Edits.scenario(review.diff(), "job");
    return review.isIgnored(job) || !job.isNews() ? "" : job.news().plain();
  }

  /** Eight GPUs at $2 are $140,160 a year. */
  @Test
  void aLongerReservationAtTheSameRateShowsWhatIsSignedFor() {
    String rates = "usd_per_gpu_hour: {on-demand: 3, reserved-%dy: %s}";
    Labs before = lab(FLEET.formatted(rates.formatted(1, "2")));
    Labs longer = lab(FLEET.formatted(rates.formatted(3, "2")));

    assertThat(news(before, longer, "1%")).isEqualTo("$140,160 to $420,480 signed for (+200%)");
    assertThat(fails(before, longer)).isFalse();
    assertThat(news(before, lab(FLEET.formatted(rates.formatted(1, "2.01"))), "1%")).isEmpty();
  }

  @Test
  void aDearerMachineThatIsKeptLongerShowsWhatIsPaidUpFront() {
    String fleet = "owned: box, usd_per_gpu_hour: {on-demand: 3}";
    Labs before =
        lab(FLEET.formatted(fleet)).scenario("box", OWNERSHIP.formatted(2, 100, 100_000, "24"));
    Labs after =
        lab(FLEET.formatted(fleet)).scenario("box", OWNERSHIP.formatted(4, 100, 200_000, "24"));

    assertThat(news(before, after, "1%")).isEqualTo("$100,000 to $200,000 paid up front (+100%)");
  }

  /** A year's rent is $175,200 at $20, and $105,120 at $12. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "100000|100000|12|1%|$175,200 to $105,120 for the best rental, which loses (−40%)",
        "100000|100000|12|50%|''",
        "100000|100000|19.5|''|''",
        "200000|400000|20|1%|$200,000 to $400,000 for owning, which loses (+100%)",
        "200000|204000|20|''|''"
      })
  void theSideThatLosesIsNewsWhenItMovesMuch(
      int wasServer, int server, String rent, String noise, String news) {
    Labs before = lab(OWNERSHIP.formatted(1, 100, wasServer, "20"));
    Labs after = lab(OWNERSHIP.formatted(1, 100, server, rent));

    assertThat(news(before, after, noise)).isEqualTo(news);
    assertThat(fails(before, after)).isFalse();
  }

  /** A year's rent at $20 is $105,120 at 60%, and $140,160 at 80%. */
  @Test
  void termsOfTwoLengthsAreComparedByTheYear() {
    Labs before = lab(OWNERSHIP.formatted(3, 60, 900_000, "20"));
    Labs busier = lab(OWNERSHIP.formatted(2, 80, 900_000, "20"));
    Labs shorter = lab(OWNERSHIP.formatted(2, 60, 900_000, "20"));

    assertThat(news(before, busier, "20%"))
        .isEqualTo("$105,120 to $140,160 a year, as the term goes from 3 to 2 years (+33.3%)");
    assertThat(fails(before, busier)).isTrue();
    assertThat(news(before, shorter, "")).startsWith("still $105,120 a year");
    assertThat(fails(before, shorter)).isFalse();
  }

  /** At 1,000 tokens a second, an hour is 3.6 million. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "tokens_per_second|7.2|5%|true|$1.00 to $2.00 per million tokens (+100%)",
        "tokens_per_second|7.2|5|true|$1.00 to $2.00 per million tokens (+100%)",
        "tokens_per_second|1.8|5%|false|$1.00 to $0.50 per million tokens (−50%)",
        "tokens_per_second|3.7|5%|false|''",
        "score|7.2|5%|true|278 to 139 points per dollar-hour (+100% in cost)",
        "score|1.8|5%|false|278 to 556 points per dollar-hour (−50% in cost)"
      })
  void aBenchmarkIsJudgedByWhatItsWorkCosts(
      String measure, String price, String noise, boolean fails, String news) {
    String benchmark =
        "{kind: benchmark, measure: %1$s, results: [{name: A, usd_per_hour: %2$s, %1$s: 1000}]}";
    Labs before = lab(benchmark.formatted(measure, "3.6"));
    Labs after = lab(benchmark.formatted(measure, price));

    assertThat(news(before, after, noise)).isEqualTo(news);
    assertThat(fails(before, after)).isEqualTo(fails);
  }

  @Test
  void aScoreOnAnotherScaleIsNoRise() {
    String benchmark =
        "{kind: benchmark, measure: score, baseline: %d,"
            + " results: [{name: A, usd_per_hour: %d, score: 1000}]}";

    assertThat(fails(lab(benchmark.formatted(500, 2)), lab(benchmark.formatted(1000, 2))))
        .isFalse();
    assertThat(fails(lab(benchmark.formatted(500, 2)), lab(benchmark.formatted(500, 3)))).isTrue();
  }

  /** A lot of two B200s is $1,000. */
  @Test
  void aTrialIsJudgedByWhatAnAcceptedResultCosts() {
    String trial =
        "{kind: trial, runs: runs.csv, window_hours: 24,"
            + " variants: [{name: A, provider: Example Cloud, gpu: B200, accepted_results: %d}]}";

    assertThat(news(lab(trial.formatted(2)), lab(trial.formatted(1)), "5%"))
        .isEqualTo("$500 to $1,000 per accepted result (+100%)");
    assertThat(fails(lab(trial.formatted(2)), lab(trial.formatted(1)))).isTrue();
    assertThat(fails(lab(trial.formatted(1)), lab(trial.formatted(2)))).isFalse();
    assertThat(news(lab(trial.formatted(2)), lab(trial.formatted(0)), "5%"))
        .contains("$500 per accepted result to unknown");
  }

  /** The lab has no price for an L40S, and 100 hours of eight MI300X are $1,600. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "MI300X|L40S|1500|9000|true|$400 to $1,500 without “Tests” (+275%)",
        "MI300X|L40S|400|9000|false|$2,000 to $400 in the items whose cost is known",
        "L40S|MI300X|400|9000|false|$400 to $2,000 in the items whose cost is known",
        "L40S|MI300X|400|1000|true|$400 to $2,000 in the items whose cost is known",
        "L40S|MI300X|500|9000|true|$400 to $500 without “Tests” (+25%)"
      })
  void anItemThatGainsOrLosesItsPriceHidesNoRise(
      String wasGpu, String gpu, int fee, int budget, boolean fails, String news) {
    String plan =
        "{kind: plan, budget_usd: %d, items: [{usd: %d}, {name: Tests, hours: 100, gpu: %s}]}";
    Labs before = lab(plan.formatted(budget, 400, wasGpu));
    Labs after = lab(plan.formatted(budget, fee, gpu));

    assertThat(news(before, after, "1%")).contains(news);
    assertThat(fails(before, after)).isEqualTo(fails);
  }

  @Test
  void aBudgetForSeveralMonthsIsSetBesideTheirTotal() {
    String plan = "{kind: plan, months: 3, budget_usd: 400, items: [{name: Fee, usd: %d}]}";

    assertThat(news(lab(plan.formatted(100)), lab(plan.formatted(200)), "1%"))
        .isEqualTo("now over its budget of $400, with $600 in all");
  }

  @Test
  void anAmountThatAnotherKindLacksIsNotCalledUnknown() {
    Labs fleet = lab(FLEET.formatted("usd_per_gpu_hour: {on-demand: 3, reserved-1y: 2}"));

    assertThat(news(fleet, lab("{kind: plan, items: [{name: Fee, usd: 5}]}"), "1%"))
        .doesNotContain("unknown");
  }

  /** At €0.80 to the dollar. */
  @Test
  void aBudgetAndItsTotalAreInOneCurrency() {
    String plan = "{kind: plan, months: 2, budget_usd: 1000, items: [{usd: %d}]}";
    List<Labs> sides =
        Stream.of(400, 600)
            .map(
                usd ->
                    lab(plan.formatted(usd))
                        .with("data/lab.yaml", "currency: EUR")
                        .with(
                            "data/exchange-rates.csv",
                            "currency,per_eur,observed_on\nUSD,1.25,2026-11-12"))
            .toList();

    assertThat(news(sides.get(0), sides.get(1), "1%")).contains("budget of €800, with €960 in all");
  }

  @Test
  void aWiderRangeIsNewsThoughTheCostStays() {
    String job = "{kind: training, parameters: 34B, method: lora, tokens: 1B}";
    Labs before =
        lab("{kind: plan, budget_usd: 3000, items: [{scenario: run}]}").scenario("run", job);
    Labs after =
        lab(before.text(JOB))
            .scenario("run", job)
            .with(
                Calibration.FILE,
                Labs.shipped().text(Calibration.FILE).replaceAll("high: [0-9.]+", "high: 40"));

    assertThat(news(before, after, "1%"))
        .contains("its high end is now over its budget of $3,000", "at the high end");
    assertThat(news(after, before, "1%")).contains("its high end is no longer over its budget");
    assertThat(fails(before, after)).isFalse();
  }

  /** Ten GPUs at $2 cost $14,600 a month, of which a cache takes off a tenth and then a half. */
  @Test
  void aFleetsCostAfterItsLeversIsNews() {
    String fleet =
        "{kind: fleet, gpu: MI300X, usd_per_gpu_hour: {on-demand: %d},"
            + " profile: [{hours: 168, gpus: 10}], levers: {caching_and_batching: {share: 1, %s}}}";
    Labs before = lab(fleet.formatted(2, "cache_hit_rate: 10%"));

    assertThat(Edits.text(before, lab(fleet.formatted(2, "cache_hit_rate: 50%"))))
        .contains("$13,140 to $7,300 after its savings");
    assertThat(Edits.text(before, lab(fleet.formatted(3, "cache_hit_rate: 10%"))))
        .doesNotContain("after its savings");
  }
}
