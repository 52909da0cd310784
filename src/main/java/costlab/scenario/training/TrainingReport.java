package costlab.scenario.training;

import static costlab.scenario.training.Training.SHEET;

import costlab.formula.Facts;
import costlab.formula.Field;
import costlab.formula.Step;
import costlab.keys.Key;
import costlab.keys.Values;
import costlab.ranking.Calculation;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.scenario.Calibration;
import costlab.scenario.Comparison;
import costlab.scenario.GpuTables;
import costlab.scenario.Market;
import costlab.scenario.Price;
import costlab.scenario.Scenario;
import costlab.scenario.Sensitivity;
import costlab.scenario.Shape;
import costlab.scenario.Sources;
import costlab.scenario.Uncertainty;
import costlab.scenario.WhatIfCharts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/** Ranks a training scenario and lays out its page. */
final class TrainingReport {
  private static final Market.Needs NEEDS =
      new Market.Needs(
          gpu -> gpu.bf16Tflops() > 0 && gpu.vramGb() > 0,
          (context, gpu) -> Uncertainty.of(context.calibration().fit(Training.SPEED_FIT), gpu));

  private TrainingReport() {}

  static Report of(Scenario scenario) {
    Market market = new Market(scenario, NEEDS);
    Calibration calibration = scenario.context().calibration();
    Facts facts =
        Facts.builder()
            .putAll(calibration.fit(Training.SPEED_FIT).constants())
            .putAll(calibration.fit(Training.MEMORY_FIT).constants())
            .put(SHEET.input("hours_per_month"), scenario.context().policy().hoursPerMonth())
            .build();
    Calculation calculation =
        market
            .calculation(Training.MODEL, facts, market.adjustments(measurements(scenario)))
            .given(Shape.of(scenario));
    Comparison comparison = new Comparison(scenario, calculation);
    Alternatives alternatives = new Alternatives(comparison, market);
    GpuTables gpus = new GpuTables(comparison);
    Sensitivity sensitivity = new Sensitivity(comparison);
    WhatIfCharts charts = new WhatIfCharts(comparison);

    Report.Builder report = comparison.report("Estimated cost", alternatives.caveats());
    Step textbook = SHEET.step("textbook_gpu_hours");
    report.result(
        textbook.name(),
        new Figure(
            comparison.headline().map(row -> row.value(textbook)).orElse(Double.NaN),
            textbook.unit()));
    Fitting.chart(comparison).ifPresent(report::exhibit);
    gpus.chart(SHEET.step("cost_low_usd"), SHEET.step("cost_high_usd")).ifPresent(report::exhibit);
    report
        .exhibit(gpus.byGpu(SHEET.columns("by_gpu")))
        .exhibit(comparison.rankingTable("Provider ranking", "cost", market.leftOut(calculation)));
    report
        .exhibits(alternatives.tradeOff())
        .exhibits(
            sensitivity.tables(usualWhatIfs(comparison, sensitivity), SHEET.columns("what_if")));
    charts.tornado(Price.LISTED).ifPresent(report::exhibit);
    charts
        .heat("tokens", isStated(scenario, TrainingKeys.MFU) ? "epochs" : "seq_len")
        .ifPresent(report::exhibit);
    report.exhibit(gpus.excluded(Fitting::wayOut)).exhibit(comparison.inputsTable());
    new TrainingQuestions(comparison, alternatives).addTo(report);
    return report.sources(Sources.of(comparison)).build();
  }

  private static Map<String, List<Field>> measurements(Scenario scenario) {
    Map<String, List<Field>> byGpu = new LinkedHashMap<>();
    for (Values entry : scenario.values().list(TrainingKeys.MEASURED)) {
      String gpu = entry.get(TrainingKeys.MEASURED_GPU);
      List<Field> fields =
          entry.fields().stream().filter(Field::stated).map(field -> field.about(gpu)).toList();
      if (byGpu.put(gpu, fields) != null) {
        scenario.problems().error(entry.location(), gpu + " is measured twice; keep one entry");
      } else if (fields.isEmpty()) {
        scenario
            .problems()
            .error(
                entry.location(),
                "this entry measures nothing; add tokens_per_second_per_gpu or peak_memory_gb");
      } else if (entry.isStated(TrainingKeys.MEASURED_MEMORY)
          && !isStated(scenario, TrainingKeys.GPU_COUNT)) {
        scenario
            .problems()
            .error(
                entry.location(TrainingKeys.MEASURED_MEMORY),
                "peak_memory_gb depends on the number of GPUs; add the gpu_count that it was"
                    + " measured with");
      }
    }
    return byGpu;
  }

  private static Map<String, List<Double>> usualWhatIfs(
      Comparison comparison, Sensitivity sensitivity) {
    Map<String, List<Double>> usual = sensitivity.usual("tokens");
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
                double batch = row.value(SHEET.input("micro_batch"));
                usual.put("micro_batch", List.of(batch, 2 * batch, 4 * batch, 8 * batch));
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
