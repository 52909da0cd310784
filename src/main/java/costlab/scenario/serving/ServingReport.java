package costlab.scenario.serving;

import costlab.formula.Expr;
import costlab.formula.Quantity;
import costlab.formula.Units;
import costlab.keys.Key;
import costlab.keys.Values;
import costlab.ranking.Exclusion;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.ranking.Output;
import costlab.report.Chart;
import costlab.report.Figure;
import costlab.report.Plot;
import costlab.report.Report;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Billing;
import costlab.scenario.Comparison;
import costlab.scenario.GpuTables;
import costlab.scenario.Market;
import costlab.scenario.Price;
import costlab.scenario.Scenario;
import costlab.scenario.Sensitivity;
import costlab.scenario.Shape;
import costlab.scenario.Sources;
import costlab.scenario.WhatIfCharts;
import costlab.scenario.Wording;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Lays out the page of a serving scenario that has been ranked. */
final class ServingReport {
  private static final List<Output> BY_GPU =
      List.of(
          ServingModel.SIZE,
          ServingModel.BATCH_SIZE,
          ServingModel.THROUGHPUT,
          ServingModel.REPLICAS,
          Output.data(Deployment.CHEAPEST.cost),
          Output.data(Deployment.DEAREST.cost));
  private static final List<Output> WHAT_IF =
      List.of(
          ServingModel.REPLICAS,
          ServingModel.SIZE,
          ServingModel.BATCH_SIZE,
          ServingModel.COST,
          ServingModel.PER_OUTPUT);

  private final Comparison comparison;
  private final Market market;
  private final Optional<Scaling> scaling;
  private final Optional<ApiComparison> api;
  private final Optional<Savings> savings;

  ServingReport(Comparison comparison, Market market, Optional<Profile> profile) {
    this.comparison = comparison;
    this.market = market;
    Optional<Outcome> headline = comparison.headline();
    Wording wording = comparison.wording();
    scaling = profile.flatMap(day -> headline.map(row -> new Scaling(day, row, wording)));
    api =
        headline
            .filter(row -> row.holds(UnitCosts.HAS_API))
            .map(row -> new ApiComparison(row, wording));
    savings = headline.map(row -> new Savings(comparison, row));
  }

  Report build() {
    List<Text> caveats =
        Stream.of(
                api.map(ApiComparison::summary),
                scaling.map(Scaling::summary),
                smallMachines(),
                measuredFamily(),
                refusal())
            .flatMap(Optional::stream)
            .toList();
    Report.Builder report = comparison.report("Estimated cost a month", caveats);
    report.result("scaled_cost_usd", Figure.usd(scaling.map(Scaling::cost).orElse(Double.NaN)));
    report.result(
        "break_even_requests_per_second",
        api.map(ApiComparison::breakEven).orElse(Figure.number(Double.NaN)));
    addExhibits(report);
    comparison
        .headline()
        .ifPresent(headline -> ServingQuestions.addTo(report, comparison, headline));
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

  private void addExhibits(Report.Builder report) {
    GpuTables gpus = new GpuTables(comparison);
    WhatIfCharts charts = new WhatIfCharts(comparison);
    Sensitivity sensitivity = new Sensitivity(comparison);
    gpus.chart(Deployment.CHEAPEST.cost, Deployment.DEAREST.cost).ifPresent(report::exhibit);
    report
        .exhibit(gpus.byGpu(BY_GPU))
        .exhibit(
            comparison.rankingTable(
                "Provider ranking", "cost", market.leftOut(comparison.calculation())));
    comparison
        .featured()
        .filter(row -> row.holds(Throughput.IS_ESTIMATED))
        .map(this::memory)
        .ifPresent(report::exhibit);
    scaling.ifPresent(each -> report.exhibit(each.chart()).exhibit(each.table()));
    api.map(ApiComparison::table).ifPresent(report::exhibit);
    savings.map(Savings::table).ifPresent(report::exhibit);
    report.exhibits(sensitivity.tables(usualWhatIfs(sensitivity), WHAT_IF));
    charts.tornado(Price.LISTED).ifPresent(report::exhibit);
    charts.heat(loadKey(), ServingKeys.OUTPUT.name()).ifPresent(report::exhibit);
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
    Map<String, List<Double>> usual = sensitivity.usual(loadKey(), ServingKeys.OUTPUT.name());
    comparison
        .featured()
        .ifPresent(
            row -> {
              usual.put(
                  ServingKeys.UTILISATION.name(),
                  including(row, ServingKeys.UTILISATION, 0.5, 0.7, 0.9));
              usual.put(
                  ServingKeys.CACHE_HITS.name(),
                  including(row, ServingKeys.CACHE_HITS, 0, 0.25, 0.5, 0.75));
              if (row.holds(Throughput.IS_ESTIMATED)) {
                usual.put(
                    ServingKeys.FLOOR.name(), including(row, ServingKeys.FLOOR, 0, 10, 20, 50));
              }
            });
    return usual;
  }

  private static List<Double> including(Outcome row, Key<Double> key, double... values) {
    return DoubleStream.concat(DoubleStream.of(values), DoubleStream.of(row.value(key.input())))
        .sorted()
        .distinct()
        .boxed()
        .toList();
  }

  private Chart memory(Outcome row) {
    Expr cache = Throughput.BATCH.times(Replica.REQUEST_CACHE);
    return new Chart(
        "memory",
        "Memory of a replica",
        comparison
            .wording()
            .say(
                row,
                "On {} of the {}, {} is usable. The weights take {}, and each of {} in a batch takes {} of KV cache.",
                Replica.SIZE,
                Option.GPU,
                Replica.USABLE,
                Replica.WEIGHTS,
                Throughput.BATCH,
                Replica.REQUEST_CACHE),
        new Plot.Stack(
            Plot.Axis.linear("Memory", Units.GB),
            List.of(
                new Plot.Part("Weights", row.value(Replica.WEIGHTS)),
                new Plot.Part("KV cache", row.value(cache))),
            new Plot.Part("Usable", row.value(Replica.USABLE))));
  }

  /** The range's low end, scaling down and breaking even may rent fewer GPUs than the headline. */
  private Optional<Text> smallMachines() {
    return comparison
        .headline()
        .filter(row -> row.holds(Billing.AS_BILLED.and(Price.PER_GPU_RATE)))
        .filter(
            row ->
                api.isPresent()
                    || scaling.isPresent()
                    || row.holds(
                        Deployment.CHEAPEST.instanceGpus.below(Deployment.EXPECTED.instanceGpus)))
        .map(
            row ->
                Text.of(
                    "Any figure for fewer than 8 GPUs assumes that so few can be rented, which the price does not say."));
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

  /** Where nothing has a cost, why the nearest try failed. A model that is refused is a warning. */
  private Optional<Text> refusal() {
    return comparison
        .nearestMiss()
        .filter(miss -> comparison.headline().isEmpty())
        .map(
            miss -> {
              if (List.of(Eligibility.NOT_LATENT, Eligibility.HAS_WINDOW)
                  .contains(miss.unmet().condition())) {
                Values values = comparison.scenario().values();
                comparison
                    .scenario()
                    .problems()
                    .warning(
                        values.location(Shape.MODEL),
                        values.text(Shape.MODEL) + " is not estimated. " + miss.reason());
                return Text.of("{}", miss.reason());
              }
              return Text.of(
                  "The {} comes nearest. {}",
                  miss.option().label(Option.GPU),
                  (miss.reason() + " " + wayOut(miss)).strip());
            });
  }

  private static String wayOut(Exclusion miss) {
    Quantity unmet = miss.unmet().condition();
    if (unmet.equals(Eligibility.HOLDS_A_REQUEST)) {
      return "It needs a larger instance or a narrower precision.";
    }
    return unmet.equals(Eligibility.MEETS_FLOOR)
        ? "It needs a larger instance or a lower floor."
        : "";
  }
}
