package costlab.scenario.serving;

import static costlab.scenario.serving.Serving.SHEET;

import costlab.formula.Evaluation;
import costlab.formula.Input;
import costlab.formula.Quantity;
import costlab.formula.Units;
import costlab.ranking.Calculation;
import costlab.ranking.Exclusion;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.report.Chart;
import costlab.report.Figure;
import costlab.report.Plot;
import costlab.report.Report;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.BreakEven;
import costlab.scenario.Comparison;
import costlab.scenario.Fit;
import costlab.scenario.Generation;
import costlab.scenario.GpuTables;
import costlab.scenario.Hosted;
import costlab.scenario.Market;
import costlab.scenario.Price;
import costlab.scenario.Scenario;
import costlab.scenario.Sensitivity;
import costlab.scenario.Sources;
import costlab.scenario.TokenOffers;
import costlab.scenario.WhatIfCharts;
import costlab.scenario.Wording;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Lays out the page of a serving scenario that has been ranked. */
final class ServingReport {
  private final Comparison comparison;
  private final Market market;
  private final Optional<Scaling> scaling;
  private final TokenOffers hosted;
  private final Optional<BreakEven> api;
  private final Optional<BatchingAndCaching> savings;

  ServingReport(Scenario scenario, Calculation calculation, Market market) {
    hosted = Hosted.offers(Serving.HOSTED, scenario, calculation);
    comparison = new Comparison(scenario, hosted.calculation());
    this.market = market;
    Optional<Outcome> headline = comparison.headline();
    Wording wording = comparison.wording();
    List<Double> profile = comparison.scenario().values().list(ServingKeys.PROFILE);
    scaling =
        headline.filter(row -> !profile.isEmpty()).map(row -> new Scaling(profile, row, wording));
    api =
        headline.flatMap(
            row -> hosted.seller().map(seller -> breakEven(row, wording.name(row), seller)));
    savings = headline.map(row -> new BatchingAndCaching(comparison, row));
  }

  /** As a profile, the peak grows in step with the average. */
  private static BreakEven breakEven(Outcome row, Text name, Text seller) {
    Input load = ServingKeys.LOAD.input();
    Evaluation now = row.evaluation().with(ServingKeys.PEAK.input(), Double.NaN);
    now.set(Serving.PROFILE_LOAD, row.value(SHEET.step("sized_requests_per_second")));
    now.set(Serving.PROFILE_MEAN, row.value(load));
    return new BreakEven(SHEET, load, now, name, seller);
  }

  Report build() {
    List<Text> caveats =
        Stream.of(
                hosted.verdict(comparison),
                assumedApi().map(BreakEven::summary),
                scaling.map(Scaling::summary),
                smallMachines(),
                measuredFamily(),
                refusal())
            .flatMap(Optional::stream)
            .toList();
    Report.Builder report = comparison.report("Estimated cost a month", caveats);
    report.result(
        "weights_gb",
        Figure.of(SHEET.step("replica_weights_gb"), comparison.calculation().evaluation()));
    report.result("scaled_cost_usd", Figure.usd(scaling.map(Scaling::cost).orElse(Double.NaN)));
    report.result(
        "break_even_requests_per_second",
        api.map(BreakEven::load).orElse(Figure.number(Double.NaN)));
    addExhibits(report);
    comparison.headline().ifPresent(headline -> addQuestions(report, headline.evaluation()));
    savings.ifPresent(
        each -> report.question("What do batching and caching save?", each.summary()));
    scaling.ifPresent(each -> report.question("What does autoscaling save?", each.summary()));
    api.ifPresent(
        each -> report.question("When does renting beat paying by the token?", each.summary()));
    return report
        .note(
            Text.of(
                "Every request is taken to be of average length. Narrower weights or a narrower cache may"
                    + " change the model's answers, which is not weighed here."))
        .sources(Sources.of(comparison))
        .build();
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
                  + " benchmarks with requests of one length; an older engine or uneven traffic gives less.",
              Figure.number(runs.runs()),
              Figure.share(runs.medianError()));
      report.question("How wrong may this be?", Serving.say(row, "likely_range").then(errors));
    }
  }

  private void addExhibits(Report.Builder report) {
    GpuTables gpus = new GpuTables(comparison);
    WhatIfCharts charts = new WhatIfCharts(comparison);
    Sensitivity sensitivity = new Sensitivity(comparison);
    gpus.chart(SHEET.step("cost_low_usd"), SHEET.step("cost_high_usd")).ifPresent(report::exhibit);
    report
        .exhibit(gpus.byGpu(SHEET.columns("by_gpu")))
        .exhibit(
            comparison.rankingTable(
                "Provider ranking", "cost", market.leftOut(comparison.calculation())));
    hosted.addTo(report);
    api.ifPresent(each -> report.exhibit(each.chart()).exhibit(each.table()));
    comparison
        .featured()
        .filter(row -> row.holds(Serving.IS_ESTIMATED))
        .map(this::memory)
        .ifPresent(report::exhibit);
    scaling.ifPresent(each -> report.exhibit(each.chart()).exhibit(each.table()));
    savings.map(BatchingAndCaching::table).ifPresent(report::exhibit);
    report.exhibits(sensitivity.tables(usualWhatIfs(sensitivity), SHEET.columns("what_if")));
    charts.tornado(Price.LISTED).ifPresent(report::exhibit);
    charts.heat(loadKey(), "output_tokens").ifPresent(report::exhibit);
    report.exhibit(gpus.excluded(ServingReport::wayOut)).exhibit(comparison.inputsTable());
  }

  /** The key that decides how many replicas there are. */
  private String loadKey() {
    return (comparison.scenario().values().isStated(ServingKeys.PEAK)
            ? ServingKeys.PEAK
            : ServingKeys.LOAD)
        .name();
  }

  private Map<String, List<Double>> usualWhatIfs(Sensitivity sensitivity) {
    Map<String, List<Double>> usual = sensitivity.usual(loadKey(), "output_tokens");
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

  private Chart memory(Outcome row) {
    return new Chart(
        "memory",
        "Memory of a replica",
        comparison.wording().say(SHEET.phrase("memory_taken"), row),
        new Plot.Stack(
            Plot.Axis.linear("Memory", Units.GB),
            List.of(
                new Plot.Part("Weights", row.value(SHEET.step("replica_weights_gb"))),
                new Plot.Part("KV cache", row.value(SHEET.step("batch_cache_gb")))),
            new Plot.Part("Usable", row.value(SHEET.step("usable_gb")))));
  }

  /** The range's low end, scaling down and breaking even may rent fewer GPUs than the headline. */
  private Optional<Text> smallMachines() {
    boolean resizes = assumedApi().isPresent() || scaling.isPresent();
    return comparison
        .headline()
        .filter(row -> resizes || row.holds(SHEET.formula("low_end_has_smaller_machines")))
        .map(row -> Serving.say(row.evaluation(), "small_machines"))
        .filter(text -> !text.isEmpty());
  }

  /** A rate from the fastest of a family would flatter the rest, which are often the cheapest. */
  private Optional<Text> measuredFamily() {
    Scenario scenario = comparison.scenario();
    List<Value.Words> families =
        scenario.values().list(ServingKeys.MEASURED).stream()
            .map(entry -> entry.get(ServingKeys.MEASURED_GPU))
            .filter(gpu -> scenario.catalog().variants(gpu).size() > 1)
            .map(Value.Words::new)
            .toList();
    return families.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Text.of(
                "A rate measured on the {} is taken for every variant, though some may be slower than the one measured.",
                Text.list(families)));
  }

  /** Where nothing has a cost, why the nearest try failed. */
  private Optional<Text> refusal() {
    return comparison
        .nearestMiss()
        .filter(miss -> comparison.headline().isEmpty())
        .map(
            miss ->
                Text.of(
                    "The {} comes nearest. {}",
                    miss.option().label(Option.GPU),
                    (miss.reason() + " " + wayOut(miss)).strip()));
  }

  private static String wayOut(Exclusion miss) {
    Quantity unmet = miss.unmet().condition();
    if (unmet.equals(SHEET.step("holds_a_request"))) {
      return "It needs a larger instance or a narrower precision.";
    }
    return unmet.equals(SHEET.step("meets_floor"))
        ? "It needs a larger instance or a lower floor."
        : "";
  }
}
