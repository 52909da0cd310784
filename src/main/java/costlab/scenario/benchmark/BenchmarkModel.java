package costlab.scenario.benchmark;

import static costlab.scenario.benchmark.BenchmarkKeys.SHEET;

import costlab.formula.Step;
import costlab.ranking.CostModel;
import costlab.ranking.Option;
import costlab.ranking.Output;
import costlab.scenario.Context;
import costlab.sheet.FormulaSheet;
import costlab.sheet.ModelFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The benchmark sheets in a measure's words, with the columns that are worth showing. */
final class BenchmarkModel {
  static final Step ON_DEMAND = SHEET.step("is_on_demand");
  static final Step HOURLY = SHEET.step("usd_per_hour");

  /** What decides the columns that are worth showing. Scenarios that agree share a model. */
  private record Layout(
      Metric measure, boolean job, boolean scaled, boolean ranges, boolean sellers) {}

  final FormulaSheet sheet;
  final Step value;
  final CostModel model;
  private final Layout layout;

  private BenchmarkModel(Layout layout) {
    this.layout = layout;
    sheet = SHEET.with(Map.of(), layout.measure()::naming);
    value = sheet.step("value");
    List<Output> outputs = summary();
    outputs.addAll(sheet.columns("details"));
    for (Output source : FormulaSheet.named("price").columns("ranking")) {
      outputs.add(layout.sellers() ? source : new Output(source.id(), "", source.slot()));
    }
    boolean highestFirst = layout.measure() == Metric.SCORE;
    model = sheet.model(new ModelFrame(value, highestFirst, List.of(), outputs, List.of()));
  }

  static BenchmarkModel of(Benchmark benchmark, Context context) {
    Layout layout =
        new Layout(
            benchmark.measure(),
            benchmark.keys().isStated(benchmark.measure().work),
            benchmark.keys().isStated(BenchmarkKeys.BASELINE),
            benchmark.results().stream().anyMatch(Result::isRange),
            benchmark.results().stream()
                .anyMatch(result -> !result.hasOwnPrice() || !result.provider().isEmpty()));
    return context.shared(layout, () -> new BenchmarkModel(layout));
  }

  /** The columns that say which row it is and how it did. */
  List<Output> summary() {

    List<Output> outputs =
        new ArrayList<>(
            List.of(
                Output.shown(Option.NAME, "Result"),
                Output.shown(value, value.heading()),
                Output.shown(sheet.step("value_best"), layout.ranges() ? "At best" : ""),
                Output.shown(Option.PROVIDER, layout.sellers() ? "Provider" : "")));
    outputs.addAll(job());
    String slowEnd = layout.ranges() ? " (slower end)" : "";
    if (layout.measure() == Metric.SCORE) {
      outputs.add(Output.shown(sheet.step("score"), "Score" + slowEnd));
    } else {
      outputs.add(
          Output.shown(sheet.step("ranked_figure"), layout.measure().heading() + slowEnd)
              .named(layout.measure().id()));
      outputs.add(Output.shown(sheet.step("score"), layout.scaled() ? "Score" : ""));
      outputs.add(Output.data(sheet.step("score_per_usd")));
    }
    outputs.add(Output.shown(HOURLY, "Per hour"));
    return outputs;
  }

  /** The job's cost and time, shown where the scenario sizes a job. */
  List<Output> job() {
    return List.of(
        Output.shown(sheet.step("cost_usd"), layout.job() ? "Cost of the job" : ""),
        Output.shown(sheet.step("wall_hours"), layout.job() ? "Hours" : ""));
  }
}
