package costlab.scenario.serving;

import static costlab.scenario.serving.Serving.SHEET;

import costlab.catalog.Pricing;
import costlab.formula.Evaluation;
import costlab.formula.Step;
import costlab.ranking.Outcome;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Text;
import costlab.scenario.BreakEven;
import costlab.scenario.Comparison;
import costlab.scenario.Fit;
import costlab.scenario.Generation;
import costlab.scenario.Hosted;
import costlab.scenario.InferenceReport;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Lays out the page of a serving scenario that has been ranked. */
final class ServingReport {
  private final InferenceReport page;
  private final Comparison comparison;
  private final Optional<Autoscaling> scaling;
  private final Optional<BreakEven> api;
  private final Optional<BatchingAndCaching> savings;

  ServingReport(InferenceReport page) {
    this.page = page;
    comparison = page.comparison();
    Optional<Outcome> headline = comparison.headline();
    List<Double> profile = comparison.scenario().values().list(ServingKeys.PROFILE);
    // A serverless bill follows the load already.
    scaling =
        headline
            .filter(row -> !profile.isEmpty() && !row.holds(SHEET.formula("is_serverless")))
            .map(row -> new Autoscaling(profile, row, comparison.wording()));
    api = page.breakEven(ServingKeys.LOAD.input(), ServingReport::asProfile);
    savings = headline.map(row -> new BatchingAndCaching(comparison, row));
  }

  /** As a profile, the peak grows in step with the average. */
  private static Evaluation asProfile(Outcome row) {
    Evaluation month = Serving.resizable(row).with(ServingKeys.PEAK.input(), Double.NaN);
    if (!row.holds(SHEET.formula("has_profile"))) {
      month.set(Serving.PROFILE_LOAD, row.value(SHEET.step("sized_requests_per_second")));
      month.set(Serving.PROFILE_MEAN, row.value(ServingKeys.LOAD.input()));
    }
    return month;
  }

  Report build() {
    Optional<Outcome> serverless = page.bestAt(Pricing.SERVERLESS);
    List<Text> caveats =
        Stream.of(
                assumedApi()
                    .map(each -> each.summary().then(Text.of("That is at the assumed API price."))),
                scaling.map(Autoscaling::caveat),
                scaling.flatMap(each -> each.cheaperElsewhere(comparison)),
                serverless.flatMap(this::mention))
            .flatMap(Optional::stream)
            .toList();
    Report.Builder report = page.start("Estimated cost a month", caveats, api);
    report.result(
        "serverless_cost_usd", Figure.usd(serverless.map(Outcome::objective).orElse(Double.NaN)));
    report.result("scaled_cost_usd", Figure.usd(scaling.map(Autoscaling::cost).orElse(Double.NaN)));
    report.result("break_even_requests_per_second", BreakEven.loadOf(api));
    Step signed = Serving.SHEET.step("reservation_usd");
    report.result(
        signed.name(),
        Figure.usd(comparison.headline().map(row -> row.value(signed)).orElse(Double.NaN)));
    comparison.headline().ifPresent(headline -> addQuestions(report, headline.evaluation()));
    scaling.ifPresent(
        each ->
            report
                .exhibit(each.chart())
                .exhibit(each.table())
                .question("What does autoscaling save?", each.summary()));
    savings.ifPresent(
        each ->
            report
                .exhibit(each.table())
                .question("What do batching and caching save?", each.summary()));
    return page.finish(report, loadKey(), usualWhatIfs());
  }

  /** A small load may cost less on a serverless offer, which few scenarios think to rank. */
  private Optional<Text> mention(Outcome serverless) {
    return comparison
        .headline()
        .filter(
            row ->
                serverless.objective() < row.objective()
                    && !row.holds(SHEET.formula("is_serverless")))
        .map(
            row -> {
              Text line =
                  comparison
                      .wording()
                      .say(SHEET.phrase("serverless_is_cheaper"), serverless)
                      .then(
                          Serving.say(
                              serverless
                                  .evaluation()
                                  .with(SHEET.input("always_on_usd"), row.objective()),
                              "serverless_beats_the_api"))
                      .then(comparison.warning(serverless));
              return serverless.penalty() <= row.penalty()
                  ? Serving.weighed(line.decisive(), serverless.objective(), row)
                  : line;
            });
  }

  /** The answer gives the break-even only to an author who asked for it by stating a price. */
  private Optional<BreakEven> assumedApi() {
    return api.filter(unused -> comparison.scenario().values().isStated(Hosted.API_PRICE));
  }

  private void addQuestions(Report.Builder report, Evaluation row) {
    report
        .question("What does a token cost?", Serving.say(row, "cost_of_a_token"))
        .question("How many GPUs does it take?", Serving.say(row, "gpus_taken"))
        .question(
            "How fast is it for a user?",
            Serving.say(
                row, "measured_speed", "estimated_speed", "time_to_first_token", "queueing"))
        .question(
            "What happens when a replica fails?", Serving.say(row, "with_spares", "with_no_spare"));
    if (row.holds(Serving.IS_ESTIMATED)) {
      Fit.Group runs = Generation.comparable(comparison.scenario());
      Text errors =
          Text.of(
              "Over {} runs of such models, the median error in throughput is {}. Most were tuned"
                  + " benchmarks with requests of one length; an older engine or uneven traffic"
                  + " gives less.",
              Figure.number(runs.runs()),
              Figure.share(runs.medianError()));
      report.question("How wrong may this be?", Serving.say(row, "likely_range").then(errors));
    }
  }

  /** The key that decides how many replicas there are. */
  private String loadKey() {
    return (comparison.scenario().values().isStated(ServingKeys.PEAK)
            ? ServingKeys.PEAK
            : ServingKeys.LOAD)
        .name();
  }

  private Map<String, List<Double>> usualWhatIfs() {
    Map<String, List<Double>> usual = page.usualWhatIfs(loadKey());
    comparison
        .featured()
        .ifPresent(
            row -> {
              addWhatIf(usual, row, "target_utilization", 0.5, 0.7, 0.9);
              addWhatIf(usual, row, "cache_hit_rate", 0, 0.25, 0.5, 0.75);
              if (row.holds(Serving.IS_ESTIMATED)) {
                addWhatIf(usual, row, "min_tokens_per_second_per_user", 0, 10, 20, 50);
              }
            });
    return usual;
  }

  /** These values, and the row's own. */
  private static void addWhatIf(
      Map<String, List<Double>> usual, Outcome row, String key, double... values) {
    DoubleStream all =
        DoubleStream.concat(DoubleStream.of(values), DoubleStream.of(row.value(SHEET.input(key))));
    usual.put(key, all.sorted().distinct().boxed().toList());
  }
}
