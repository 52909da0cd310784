package costlab.scenario.benchmark;

import costlab.formula.Step;
import costlab.ranking.Exclusion;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.ranking.Output;
import costlab.report.Chart;
import costlab.report.Column;
import costlab.report.Plot;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Comparison;
import costlab.scenario.Wording;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The ranking summed up result by result, each at its best price. */
final class Standings {
  /** More bars than this are a table, not a picture. */
  private static final int BARS = 15;

  private final Benchmark benchmark;
  private final BenchmarkModel model;
  private final Comparison comparison;
  private final Wording wording;
  private final List<Outcome> best;

  Standings(Benchmark benchmark, BenchmarkModel model, Comparison comparison) {
    this.benchmark = benchmark;
    this.model = model;
    this.comparison = comparison;
    this.wording = comparison.wording();
    List<Outcome> rows = comparison.ranking().outcomes();
    this.best =
        benchmark.results().stream()
            .flatMap(
                result ->
                    comparison.ranking().best(row -> result.isPricedBy(row.option())).stream())
            .sorted(Comparator.comparingInt(rows::indexOf))
            .toList();
  }

  /** Each priced result's best row, best first. */
  List<Outcome> best() {
    return best;
  }

  List<Result> unpriced() {
    Set<Integer> priced =
        best.stream().map(row -> benchmark.resultOf(row).number()).collect(Collectors.toSet());
    return benchmark.results().stream().filter(each -> !priced.contains(each.number())).toList();
  }

  /** Absent where there are not two results to compare. */
  Optional<Chart> chart() {
    if (best.size() < 2) {
      return Optional.empty();
    }
    Step value = model.value;
    List<Outcome> shown = best.subList(0, Math.min(BARS, best.size()));
    Outcome last = shown.get(shown.size() - 1);
    Text intro =
        Text.of(
                "Each result at its best price, from {} for {} to {} for {}.",
                wording.value(value, shown.get(0)),
                wording.name(shown.get(0)),
                wording.value(value, last),
                wording.name(last))
            .then(
                shown.stream().anyMatch(row -> row.holds(model.sheet.step("is_range")))
                    ? Text.of("A thin line spans a result that is a range.")
                    : Text.EMPTY);
    return Optional.of(
        new Chart(
            "value_by_result",
            value.heading(),
            intro,
            new Plot.Bars(
                Plot.Axis.linear(value.heading(), value.unit()),
                shown.stream().map(this::bar).toList())));
  }

  Table table() {
    List<Output> outputs = model.summary();
    outputs.addAll(model.sheet.columns("by_result"));
    Text intro =
        Text.of("Each result once, at its best price, preferring one that no warning rules out.");
    return wording.table("by_result", "The results", intro, outputs, best);
  }

  /** Absent where every result is ranked at every offer. */
  Optional<Table> excluded() {
    Set<List<Value>> rows = new LinkedHashSet<>();
    List<Exclusion> exclusions = comparison.ranking().exclusions();
    for (Exclusion miss : exclusions) {
      rows.add(
          words(miss.option().label(Option.NAME), miss.option().label(Option.GPU), miss.reason()));
    }
    for (Result result : unpriced()) {
      if (exclusions.stream().noneMatch(miss -> result.isPricedBy(miss.option()))) {
        rows.add(
            words(
                result.name(),
                result.gpu(),
                "No offer of this GPU has the pricing, provider and region asked for. Give the"
                    + " result a usd_per_hour to rank it."));
      }
    }
    return rows.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Table(
                "excluded",
                "Results left out",
                Text.of("These have no cost here, which is not the same as costing nothing."),
                List.of(
                    new Column("name", "Result"),
                    new Column("gpu", "GPU"),
                    new Column("reason", "Reason")),
                List.copyOf(rows)));
  }

  private Plot.Bar bar(Outcome row) {
    String pricing = row.holds(BenchmarkModel.ON_DEMAND) ? "" : row.label(Option.PRICING);
    String name = row.label(Option.NAME);
    return new Plot.Bar(
        new Value.Words(name.contains(pricing) ? name : name + " (" + pricing + ")"),
        row.objective(),
        row.value(model.sheet.step("least_value")),
        row.value(model.sheet.step("greatest_value")),
        comparison.headline().filter(row::equals).isPresent());
  }

  private static List<Value> words(String... cells) {
    return Stream.of(cells).<Value>map(Value.Words::new).toList();
  }
}
