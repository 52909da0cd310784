package costlab.scenario.training;

import static costlab.scenario.training.Training.SHEET;

import costlab.catalog.Provider;
import costlab.formula.Evaluation;
import costlab.formula.Facts;
import costlab.formula.Step;
import costlab.keys.Key;
import costlab.ranking.Calculation;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Text;
import costlab.scenario.Comparison;
import costlab.scenario.Context;
import costlab.scenario.GpuTables;
import costlab.scenario.Market;
import costlab.scenario.Scenario;
import costlab.scenario.Sensitivity;
import costlab.scenario.Shape;
import costlab.scenario.Sources;
import costlab.scenario.TokenOffers;
import costlab.scenario.UnaskedQuote;
import costlab.scenario.WhatIfCharts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** Ranks a training scenario and lays out its page. */
final class TrainingReport {
  private TrainingReport() {}

  static Report of(Scenario scenario) {
    TrainingKeys.check(scenario);
    Facts shape = Shape.of(scenario);
    scenario.problems().throwIfErrors();
    Facts facts =
        Facts.builder()
            .putAll(Training.constants(scenario.context().calibration()))
            .put(SHEET.input("hours_per_month"), scenario.context().policy().hoursPerMonth())
            .put(
                SHEET.input("highest_storage_price"),
                highest(scenario, Provider::storageUsdPerGbMonth))
            .put(SHEET.input("highest_egress_price"), highest(scenario, Provider::egressUsdPerGb))
            .putAll(shape)
            .build();
    Evaluation own =
        Calculation.of(Training.MODEL, facts, scenario.values().fields(), List.of()).evaluation();
    RunKind kind =
        new RunKind(!own.holds(SHEET.step("is_full")), own.holds(SHEET.formula("has_experts")));
    Market market =
        new Market(
            scenario, needs(scenario.context(), kind, TrainingKeys.generates(scenario.values())));
    Calculation job = market.calculation(Training.MODEL, facts, List.of());
    Pilots pilots = new Pilots(scenario, job);
    TokenOffers managed = Managed.offers(scenario, pilots.applyTo(job, market));
    Calculation calculation = managed.calculation();
    Comparison comparison = new Comparison(scenario, calculation);
    MoreTime moreTime = new MoreTime(comparison);
    Alternatives alternatives = new Alternatives(comparison, market, moreTime);
    GpuTables gpus = new GpuTables(comparison);
    Sensitivity sensitivity = new Sensitivity(comparison);
    WhatIfCharts charts = new WhatIfCharts(comparison);

    SpotPool pool = new SpotPool(comparison, market);
    List<Text> caveats = new ArrayList<>(pilots.caveats());
    caveats.addAll(alternatives.caveats());
    UnaskedQuote.caveat(comparison, market.unaskedQuotes()).ifPresent(caveats::add);
    caveats.addAll(pool.caveats());
    caveats.addAll(managed.verdict(comparison));
    Report.Builder report = comparison.report("Estimated cost", caveats);
    pool.addTo(report);
    report.result(Report.UNHURRIED, moreTime.unhurriedCost());
    for (Step step : List.of(SHEET.step("textbook_gpu_hours"), SHEET.step(Report.UNPRICED))) {
      double value = comparison.headline().map(row -> row.value(step)).orElse(Double.NaN);
      report.result(step.name(), new Figure(value, step.unit()));
    }
    Fitting.chart(comparison).ifPresent(report::exhibit);
    gpus.chart(SHEET.step("cost_low_usd"), SHEET.step("cost_high_usd")).ifPresent(report::exhibit);
    report
        .exhibit(gpus.byGpu(SHEET.columns("by_gpu")))
        .exhibit(comparison.rankingTable("Provider ranking", "cost", market.leftOut(calculation)));
    managed.addTo(report);
    report
        .exhibits(alternatives.tradeOff())
        .exhibits(Scaling.charts(comparison))
        .exhibits(
            sensitivity.tables(usualWhatIfs(comparison, sensitivity), SHEET.columns("what_if")));
    charts.tornado().ifPresent(report::exhibit);
    charts
        .heat(
            TrainingKeys.size(scenario.values()).name(),
            isStated(scenario, TrainingKeys.MFU) || isStated(scenario, TrainingKeys.MEASURED)
                ? "epochs"
                : "seq_len")
        .ifPresent(report::exhibit);
    report.exhibit(gpus.excluded(Fitting::wayOut)).exhibit(comparison.inputsTable());
    new TrainingQuestions(comparison, alternatives).addTo(report);
    return report.sources(Sources.of(comparison)).build();
  }

  /** Unknown where no provider is known to charge, since free ones say nothing of the rest. */
  private static double highest(Scenario scenario, ToDoubleFunction<Provider> price) {
    return scenario.catalog().providers().stream()
        .mapToDouble(price)
        .filter(usd -> usd > 0)
        .max()
        .orElse(Double.NaN);
  }

  /** Of a family, GRPO takes a variant whose bandwidth is known, as serving does. */
  private static Market.Needs needs(Context context, RunKind kind, boolean generates) {
    record NeedsOf(RunKind kind, boolean generates) {}
    return context.shared(
        new NeedsOf(kind, generates),
        () ->
            new Market.Needs(
                gpu ->
                    gpu.bf16Tflops() > 0
                        && gpu.vramGb() > 0
                        && (!generates || gpu.memoryGbPerS() > 0),
                (lab, gpu) -> kind.range(lab.calibration().fit(Training.SPEED_FIT), gpu)));
  }

  private static Map<String, List<Double>> usualWhatIfs(
      Comparison comparison, Sensitivity sensitivity) {
    Map<String, List<Double>> usual = sensitivity.usual("tokens", "examples");
    comparison
        .featured()
        .ifPresent(
            row -> {
              double gpus = row.value(Training.GPUS_USED);
              usual.put(
                  TrainingKeys.GPU_COUNT.name(),
                  DoubleStream.of(0.25, 0.5, 1, 2, 4)
                      .map(factor -> Math.ceil(gpus * factor))
                      .distinct()
                      .boxed()
                      .toList());
              if (row.holds(SHEET.step("is_textbook"))) {
                usual.put(
                    TrainingKeys.MFU.name(),
                    DoubleStream.of(0.2, 0.35, 0.5, row.value(TrainingKeys.MFU.input()))
                        .sorted()
                        .distinct()
                        .boxed()
                        .toList());
              } else if (row.holds(Training.IS_CALIBRATED)) {
                double batch = row.value(SHEET.input("micro_batch_used"));
                usual.put(
                    "micro_batch",
                    DoubleStream.of(1, Math.ceil(batch / 2), batch, 2 * batch)
                        .distinct()
                        .boxed()
                        .toList());
              }
            });
    if (comparison.featured().filter(row -> row.holds(SHEET.step("is_spot"))).isPresent()) {
      usual.put("spot.interruptions_per_day", List.of(0.0, 2.0, 6.0, 12.0, 24.0));
    }
    return usual;
  }

  private static boolean isStated(Scenario scenario, Key<?> key) {
    return scenario.values().isStated(key);
  }
}
