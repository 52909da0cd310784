package costlab.review;

import static costlab.review.Edits.JOB;
import static costlab.review.Edits.PRICES;
import static costlab.review.Edits.diff;
import static costlab.review.Edits.edit;
import static costlab.review.Edits.scenario;
import static costlab.review.Edits.text;
import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.files.tools.ToolSamples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** News that no threshold hides: of a fit, a budget or a warning. */
class EventsTest {
  private static Labs lab(String yaml) {
    return Edits.lab().with(JOB, yaml);
  }

  private static Labs oneOffer(String flags) {
    return Edits.lab().prices("Vultr,MI355X,8,on-demand,20.72,2026-11-12," + flags + "\n");
  }

  private static String event(Labs before, Labs after) {
    return scenario(diff(before, after), "job").event().plain();
  }

  @ParameterizedTest
  @CsvSource({
    "'',out-of-stock,new warning: out of stock",
    "out-of-stock,out-of-stock implausible,new warning: implausible price",
    "out-of-stock,'',''",
    "'',confirmed,''"
  })
  void onlyAWarningThatTheHeadlineGainsIsNamed(String was, String is, String news) {
    assertThat(event(oneOffer(was), oneOffer(is))).isEqualTo(news);
  }

  @Test
  void aChargeOfUnknownPriceIsAWarning() {
    String job = Edits.lab().text(JOB);
    Labs before = edit(oneOffer(""), PRICES, "Vultr", "Unlisted Cloud");
    Labs after = edit(oneOffer(""), PRICES, "Vultr", "Unlisted Cloud");

    assertThat(event(before, after.with(JOB, job + "egress_gb: 50000\n")))
        .isEqualTo("new warning: egress not included");
  }

  @Test
  void ageingAloneIsNoWarning() {
    Labs aged = oneOffer("").with("data/lab.yaml", "as_of: 2028-01-01\n");

    assertThat(aged.report("job").results().get("tags").plain()).contains("old");
    assertThat(event(oneOffer(""), aged)).isEmpty();
  }

  /** The lab has no price for an L40S, and an hour of eight MI300X is $16. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "900|L40S|900|MI300X|now has a total; now within its budget of $1,000",
        "990|L40S|990|MI300X|now has a total; now over its budget of $1,000",
        "1100|L40S|1100|MI300X|now has a total; still over its budget of $1,000",
        "900|L40S|1100|L40S|now over its budget of $1,000",
        "1100|L40S|900|L40S|''",
        "1100|MI300X|1100|L40S|the cost of an item is now unknown"
      })
  void aPlanWithNoTotalOnOneSideIsStillSetAgainstItsBudget(
      int wasFee, String wasGpu, int fee, String gpu, String news) {
    String plan = "{kind: plan, budget_usd: 1000, items: [{usd: %d}, {hours: 1, gpu: %s}]}";

    String event = event(lab(plan.formatted(wasFee, wasGpu)), lab(plan.formatted(fee, gpu)));

    assertThat(event.replaceAll("; now uses a price from .*", "")).isEqualTo(news);
  }

  @Test
  void aBenchmarkThatLosesItsJobStillHasAnAnswer() {
    String benchmark =
        "{kind: benchmark, measure: tokens_per_second, %s"
            + " results: [{name: A, usd_per_hour: 3.6, tokens_per_second: 1000}]}";
    Labs sized = lab(benchmark.formatted("tokens: 1B,"));
    Labs unsized = lab(benchmark.formatted(""));

    assertThat(event(sized, unsized)).isEqualTo("still has an answer, but no cost for a whole job");
    assertThat(event(unsized, sized)).isEqualTo("now has a cost for a whole job");
  }

  @Test
  void aBenchmarkWithNoJobMayStillLoseItsAnswer() {
    String benchmark =
        "{kind: benchmark, measure: tokens_per_second, results: [{gpu: %s, tokens_per_second: 9}]}";

    assertThat(event(lab(benchmark.formatted("MI300X")), lab(benchmark.formatted("L40S"))))
        .isEqualTo("no longer fits: nothing can do the job");
  }

  /** At $3.60 an hour, 1,000 minutes are $60 and a million tokens at 1,000 a second are $1. */
  @Test
  void figuresOfTwoMeasuresEachKeepTheirUnit() {
    String benchmark =
        "{kind: benchmark, measure: %1$s, results: [{name: A, usd_per_hour: 3.6, %1$s: 1000}]}";

    assertThat(
            text(
                lab(benchmark.formatted("minutes_per_run")),
                lab(benchmark.formatted("tokens_per_second"))))
        .contains("$60.00 per run", "$1.00 per million tokens");
  }

  @Test
  void aSuspectedSlipIsNamedOnceItAppears() {
    String plan = "{kind: plan, items: [{gpu_count: 8, usd_per_gpu_hour: 3, hours: %d}]}";
    Labs slipped = lab(plan.formatted(1280));

    assertThat(event(lab(plan.formatted(160)), slipped))
        .isEqualTo("new warning: an input is in doubt");
    assertThat(Edits.text(lab(plan.formatted(160)), slipped)).contains("more hours than the month");
    assertThat(Edits.text(lab(plan.formatted(1000)), slipped))
        .doesNotContain("in doubt", "more hours");
  }

  @Test
  void aBenchmarkOfAnotherModelIsNamed() {
    String service =
        "{kind: serving, model: Llama-3.1-70B, requests_per_second: 1, input_tokens: 512,"
            + " output_tokens: 128, measured: [{gpu: MI300X, file: run.json}]}";
    String models = "name,total_params\nLlama-3.1-70B,70e9\nLlama-3.1-8B,8e9\n";
    Labs before =
        lab(service).with("data/models.csv", models).with("data/run.json", ToolSamples.VLLM_RESULT);
    Labs after =
        lab(service)
            .with("data/models.csv", models)
            .with("data/run.json", ToolSamples.VLLM_RESULT.replace("70B", "8B"));

    assertThat(Edits.text(before, after))
        .contains("1 scenario changed", "ran another model, Llama-3.1-8B");
  }

  @Test
  void aModelThatLosesADigitIsAFigureToCheck() {
    Labs slipped = edit(Edits.lab(), "data/models.csv", "70553706496", "7055370649");

    assertThat(Edits.text(Edits.lab(), slipped))
        .containsPattern("Figures to check.*models.csv:.*total_params");
    assertThat(Edits.text(slipped, slipped)).doesNotContain("Figures to check");
  }

  @Test
  void aSecondModelWithTheSameSlipIsOneToo() {
    String models =
        """
        name,total_params,layers,hidden,intermediate,heads,kv_heads,head_dim,vocab
        Twin,7e9,80,8192,28672,64,8,128,128256
        Llama-3.1-70B,%s,80,8192,28672,64,8,128,128256
        """;
    Labs one = Edits.lab().with("data/models.csv", models.formatted("70e9"));
    Labs two = Edits.lab().with("data/models.csv", models.formatted("7e9"));

    assertThat(Edits.text(one, two)).contains("models.csv:3").doesNotContain("models.csv:2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "kind: plan, items: [{gpu: MI300X, hours: 9%s}] | , pricing: spot | new warning: spot",
        "kind: plan, items: [{gpu: MI355X, hours: 9%s}] | , provider: Oracle Cloud | now uses a price from Oracle Cloud",
        "kind: ownership, gpu: MI300X, gpu_count: 8, years: 3, utilization: 0.7, upfront_usd: {Server: 100000}%s | , discount_rate: 0.1 | now a present value"
      })
  void whatChangesTheMeaningOfACostIsNews(String keys, String edit, String news) {
    String prices = Edits.lab().text(PRICES) + "Example Cloud,MI300X,8,spot,15.9,2026-11-12,\n";
    Labs before = lab("{" + keys.formatted("") + "}").with(PRICES, prices);
    Labs after = lab("{" + keys.formatted(edit) + "}").with(PRICES, prices);

    assertThat(event(before, after)).contains(news);
    assertThat(event(before, before)).isEmpty();
  }

  @Test
  void aBudgetThatIsRemovedIsNews() {
    String plan = "{kind: plan, items: [{usd: 900}]%s}";

    assertThat(event(lab(plan.formatted(", budget_usd: 1000")), lab(plan.formatted(""))))
        .isEqualTo("no longer has a budget, which was $1,000");
  }

  @Test
  void aMoveToSpotIsSaidOnce() {
    Labs spot = edit(oneOffer(""), PRICES, "on-demand", "spot");
    String job = Edits.lab().text(JOB) + "pricing: [on-demand, spot]\n";

    assertThat(event(oneOffer("").with(JOB, job), spot.with(JOB, job))).containsOnlyOnce("spot");
  }

  /** A year at $1 an hour is $8,760. */
  @Test
  void aReservationThatPassesTheBudgetIsNews() {
    String plan =
        "{kind: plan, budget_usd: %d, items: [{usd_per_gpu_hour: 1, hours: always, pricing: reserved-1y}]}";

    assertThat(event(lab(plan.formatted(9000)), lab(plan.formatted(8000))))
        .isEqualTo("now signs for more than its budget of $8,000");
  }

  @ParameterizedTest
  @CsvSource({
    "'kind: training, parameters: 34B, method: lora, tokens: 1B, gpu_count: 8'",
    "'kind: batch, parameters: 7B, requests: 1M, input_tokens: 500, output_tokens: 500'"
  })
  void aSlowEndThatPassesTheDeadlineIsNamed(String keys) {
    Labs roomy = lab("{" + keys + ", deadline_hours: 2000}");
    double justInTime = roomy.report("job").number("wall_hours") * 1.01;
    Labs tight = lab("{" + keys + ", deadline_hours: " + justInTime + "}");

    assertThat(event(roomy, tight)).isEqualTo("its slow end now misses the deadline");
    assertThat(event(tight, roomy)).isEmpty();
  }
}
