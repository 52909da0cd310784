package costlab.scenario.benchmark;

import costlab.formula.Step;
import costlab.keys.Key;
import costlab.keys.Values;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.ranking.Output;
import costlab.report.CostPeriod;
import costlab.report.Exhibit;
import costlab.report.Report;
import costlab.report.Source;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.CommonKeys;
import costlab.scenario.Comparison;
import costlab.scenario.Kind;
import costlab.scenario.NamedFiles;
import costlab.scenario.Scenario;
import costlab.scenario.Sensitivity;
import costlab.scenario.Sources;
import costlab.scenario.Supplied;
import costlab.scenario.Titles;
import costlab.sheet.Chapter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The {@code benchmark} kind. */
public final class BenchmarkKind implements Kind {
  private static final double LEAST_SAVING_USD = 0.005;

  @Override
  public String id() {
    return "benchmark";
  }

  @Override
  public String name() {
    return "Benchmark";
  }

  @Override
  public String question() {
    return "I measured these; which is the best value?";
  }

  @Override
  public CostPeriod period() {
    return CostPeriod.JOB;
  }

  @Override
  public List<Key<?>> keys() {
    return BenchmarkKeys.ALL;
  }

  @Override
  public String title(Values values) {
    return values
        .find(CommonKeys.TITLE)
        .orElse("A benchmark of " + Titles.count(values.list(BenchmarkKeys.RESULTS), "result"));
  }

  /** The results are given in one measure, and have no figure in another. */
  @Override
  public boolean isEditable(String path, Values values) {
    return !path.equals(BenchmarkKeys.MEASURE.name());
  }

  @Override
  public Supplied changedFrom(Supplied written, Supplied changed) {
    List<Key<?>> measured =
        new ArrayList<>(List.of(BenchmarkKeys.GPU, BenchmarkKeys.GPU_COUNT, BenchmarkKeys.UP_TO));
    Stream.of(Metric.values()).forEach(measure -> measured.add(measure.figure));
    boolean isRemeasured =
        NamedFiles.items(written, BenchmarkKeys.RESULTS).stream()
            .flatMap(result -> measured.stream().map(key -> result + "." + key.name()))
            .anyMatch(path -> changed.differsAt(path, written));
    return isRemeasured
        ? changed.saying(
            Text.of(
                    "You have changed a result, so it is no longer the work of whoever is credited with it.")
                .decisive())
        : changed;
  }

  @Override
  public List<Chapter> formulas() {
    return BenchmarkKeys.SHEET.chapters();
  }

  @Override
  public Report report(Scenario scenario) {
    Benchmark benchmark = Benchmark.read(scenario);
    BenchmarkModel model = BenchmarkModel.of(benchmark, scenario.context());
    Candidates candidates = new Candidates(scenario, benchmark, model);
    Comparison comparison = new Comparison(scenario, candidates.calculation());
    Standings standings = new Standings(benchmark, model, comparison);
    CheaperGpus cheaper = new CheaperGpus(benchmark, comparison, candidates, standings.best());
    Optional<Outcome> unrankedOnDemand = unrankedOnDemand(comparison, candidates);

    List<Text> caveats =
        Stream.of(
                unrankedOnDemand.map(
                    row -> comparison.wording().say(model.sheet.phrase("best_on_demand"), row)),
                onSeveralMachines(comparison, standings, model),
                smallerBill(comparison, model),
                tokensCounted(benchmark),
                cheaper.caveat(),
                unpriced(standings))
            .flatMap(Optional::stream)
            .toList();
    Report.Builder report = comparison.report("Best value", caveats);
    standings.chart().ifPresent(report::exhibit);
    if (comparison.ranking().rows().size() > standings.best().size()) {
      report.exhibit(standings.table());
    }
    report.exhibit(
        comparison.rankingTable(
            "Value ranking",
            comparison.scenario().context().policy().money().reword(model.value.words()),
            besideOtherPricing(comparison, model, unrankedOnDemand)
                .then(candidates.market().narrowing())));
    cheaper.table().ifPresent(report::exhibit);
    report.exhibits(whatIfs(benchmark, model, comparison));
    standings.excluded().ifPresent(report::exhibit);
    report.exhibit(comparison.inputsTable());
    new BenchmarkQuestions(benchmark, model, comparison, standings.best()).addTo(report);

    List<Option> unranked = new ArrayList<>(cheaper.options());
    unrankedOnDemand.ifPresent(row -> unranked.add(row.option()));
    return report
        .sources(measurementSources(benchmark))
        .sources(Sources.of(comparison))
        .sources(Sources.credits(scenario.catalog(), unranked))
        .build();
  }

  /** Where no ranked row is on demand, the best that the catalog has to set beside them. */
  private static Optional<Outcome> unrankedOnDemand(Comparison comparison, Candidates candidates) {
    return rankedOnDemand(comparison).isPresent()
        ? Optional.empty()
        : comparison.calculation().among(candidates.onDemand()).rank().headline();
  }

  private static Optional<Outcome> rankedOnDemand(Comparison comparison) {
    return comparison.ranking().best(row -> row.holds(BenchmarkModel.ON_DEMAND));
  }

  private static Text besideOtherPricing(
      Comparison comparison, BenchmarkModel model, Optional<Outcome> unranked) {
    boolean allOnDemand =
        comparison.ranking().outcomes().stream()
            .allMatch(row -> row.holds(BenchmarkModel.ON_DEMAND));
    return rankedOnDemand(comparison)
        .or(() -> unranked)
        .filter(row -> !allOnDemand)
        .map(row -> comparison.wording().say(model.sheet.phrase("best_on_demand"), row))
        .orElse(Text.EMPTY);
  }

  /** A result measured on several machines is a second choice at any price, and may still lead. */
  private static Optional<Text> onSeveralMachines(
      Comparison comparison, Standings standings, BenchmarkModel model) {
    Optional<Outcome> headline = comparison.headline();
    return standings.best().stream()
        .takeWhile(row -> !row.equals(headline.orElseThrow()))
        .filter(row -> row.isSecondChoiceTo(headline.orElseThrow()))
        .filter(row -> !row.equals(comparison.ranking().outcomes().get(0)))
        .findFirst()
        .map(
            row ->
                comparison
                    .wording()
                    .say(model.sheet.phrase("on_several_machines"), row)
                    .then(comparison.warning(row)));
  }

  /** A score is ranked by the hourly price, and a short job may pay for more than its hours. */
  private static Optional<Text> smallerBill(Comparison comparison, BenchmarkModel model) {
    Step cost = model.sheet.step("cost_usd");
    return comparison
        .headline()
        .flatMap(
            best ->
                comparison.ranking().outcomes().stream()
                    .filter(row -> row.penalty() <= best.penalty())
                    .filter(row -> row.value(cost) < best.value(cost) - LEAST_SAVING_USD)
                    .min(Comparator.comparingDouble(row -> row.value(cost))))
        .map(
            row ->
                Text.of(
                        "For this job {} has a smaller bill, {}, once time is rounded up as each provider does.",
                        comparison.wording().name(row),
                        comparison.wording().value(cost, row))
                    .decisive());
  }

  private static Optional<Text> tokensCounted(Benchmark benchmark) {
    if (benchmark.measure() != Metric.TOKENS_PER_SECOND) {
      return Optional.empty();
    }
    return Optional.of(
        switch (benchmark.keys().text(BenchmarkKeys.TOKENS_COUNTED)) {
          case "output" -> Text.of("Every token figure counts output tokens only.");
          case "input" -> Text.of("Every token figure counts input tokens only.");
          case "all" -> Text.of("Every token figure counts input and output tokens together.");
          default ->
              Text.of(
                  "The scenario does not say whether its rates count output tokens or all tokens.");
        });
  }

  private static Optional<Text> unpriced(Standings standings) {
    List<Value.Words> names =
        standings.unpriced().stream().map(result -> new Value.Words(result.name())).toList();
    return names.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Text.of("Not ranked: {}. The results left out give the reason.", Text.list(names)));
  }

  private static List<? extends Exhibit> whatIfs(
      Benchmark benchmark, BenchmarkModel model, Comparison comparison) {
    Sensitivity sensitivity = new Sensitivity(comparison);
    Metric measure = benchmark.measure();
    Map<String, List<Double>> usual =
        comparison
            .featured()
            .map(row -> benchmark.resultOf(row))
            .map(
                result ->
                    sensitivity.usual(
                        // Halving one end of a range would only turn it round.
                        result.isRange() ? "" : result.keys().path(measure.figure),
                        result.keys().path(BenchmarkKeys.PRICE),
                        measure.work.name()))
            .orElse(Map.of());
    Step value = model.value;
    List<Output> outputs = new ArrayList<>(List.of(Output.shown(value, value.heading())));
    outputs.addAll(model.job());
    return sensitivity.tables(usual, outputs);
  }

  private static List<Source> measurementSources(Benchmark benchmark) {
    return benchmark.results().stream()
        .filter(result -> !result.source().isEmpty())
        .map(
            result ->
                Sources.cite(
                    result.measuredBy().isEmpty()
                        ? "Measurements (third-party, unverified)"
                        : "Measurements",
                    result.source()))
        .toList();
  }
}
