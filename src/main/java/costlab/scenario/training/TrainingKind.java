package costlab.scenario.training;

import costlab.formula.Facts;
import costlab.formula.Field;
import costlab.keys.Key;
import costlab.keys.Values;
import costlab.ranking.Calculation;
import costlab.ranking.Output;
import costlab.report.CostPeriod;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.scenario.Calibration;
import costlab.scenario.Comparison;
import costlab.scenario.GpuTables;
import costlab.scenario.Kind;
import costlab.scenario.Market;
import costlab.scenario.Price;
import costlab.scenario.Scenario;
import costlab.scenario.Sensitivity;
import costlab.scenario.Shape;
import costlab.scenario.Sources;
import costlab.scenario.Specs;
import costlab.scenario.Titles;
import costlab.scenario.Uncertainty;
import costlab.scenario.WhatIfCharts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/** The {@code training} kind. */
public final class TrainingKind implements Kind {
  private static final Market.Needs NEEDS =
      new Market.Needs(
          gpu -> gpu.bf16Tflops() > 0 && gpu.vramGb() > 0,
          (context, gpu) -> Uncertainty.of(context.calibration().fit(Speed.FIT), gpu));

  private static final List<Output> BY_GPU =
      List.of(
          Output.shown(Specs.BF16, "BF16 TFLOPS"),
          Output.shown(Speed.GPU_TIME, "GPU-hours"),
          TrainingModel.GPU_COUNT,
          TrainingModel.WALL_TIME,
          Output.shown(Memory.NEEDED, "GB needed"),
          Output.data(Specs.MEMORY),
          Output.data(Speed.TEXTBOOK_HOURS),
          Output.data(Speed.RATE).named("tokens_per_second_per_gpu"),
          Output.data(Bill.COST_LOW),
          Output.data(Bill.COST_HIGH));

  private static final List<Output> WHAT_IF =
      List.of(
          Output.shown(Speed.GPU_TIME, "GPU-hours"),
          TrainingModel.GPU_COUNT,
          TrainingModel.WALL_TIME,
          TrainingModel.COST);

  @Override
  public String id() {
    return "training";
  }

  @Override
  public String name() {
    return "Training";
  }

  @Override
  public String question() {
    return "What will it cost to train or fine-tune this model?";
  }

  @Override
  public CostPeriod period() {
    return CostPeriod.JOB;
  }

  @Override
  public List<Key<?>> keys() {
    return TrainingKeys.ALL;
  }

  @Override
  public String title(Values values) {
    String method =
        values.get(TrainingKeys.METHOD).replace("qlora", "QLoRA").replace("lora", "LoRA");
    return Titles.model(values)
        + " "
        + method
        + " fine-tune on "
        + Titles.amount(values, TrainingKeys.DATASET);
  }

  @Override
  public Report report(Scenario scenario) {
    Market market = new Market(scenario, NEEDS);
    Calibration calibration = scenario.context().calibration();
    Facts facts =
        Facts.builder()
            .putAll(calibration.fit(Speed.FIT).constants())
            .putAll(calibration.fit(Memory.FIT).constants())
            .put(Bill.HOURS_PER_MONTH, scenario.context().policy().hoursPerMonth())
            .build();
    Calculation calculation =
        market
            .calculation(TrainingModel.MODEL, facts, market.adjustments(measurements(scenario)))
            .picking(Shape.picker(scenario));
    Comparison comparison = new Comparison(scenario, calculation);
    Alternatives alternatives = new Alternatives(comparison, market);
    GpuTables gpus = new GpuTables(comparison);
    Sensitivity sensitivity = new Sensitivity(comparison);
    WhatIfCharts charts = new WhatIfCharts(comparison);

    Report.Builder report = comparison.report("Estimated cost", alternatives.caveats());
    report.result(
        Speed.TEXTBOOK_HOURS.name(),
        new Figure(
            comparison.headline().map(row -> row.value(Speed.TEXTBOOK_HOURS)).orElse(Double.NaN),
            Speed.TEXTBOOK_HOURS.unit()));
    Fitting.chart(comparison).ifPresent(report::exhibit);
    gpus.chart(Bill.COST_LOW, Bill.COST_HIGH).ifPresent(report::exhibit);
    report
        .exhibit(gpus.byGpu(BY_GPU))
        .exhibit(comparison.rankingTable("Provider ranking", "cost", market.leftOut(calculation)));
    report
        .exhibits(alternatives.tradeOff())
        .exhibits(sensitivity.tables(usualWhatIfs(comparison, sensitivity), WHAT_IF));
    charts.tornado(Price.LISTED).ifPresent(report::exhibit);
    charts
        .heat(
            TrainingKeys.DATASET.name(),
            (isStated(scenario, TrainingKeys.MFU) ? TrainingKeys.EPOCHS : TrainingKeys.SEQ_LEN)
                .name())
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
    Map<String, List<Double>> usual = sensitivity.usual(TrainingKeys.DATASET.name());
    comparison
        .featured()
        .ifPresent(
            row -> {
              double gpus = row.value(Job.GPUS_USED);
              usual.put(
                  TrainingKeys.GPU_COUNT.name(),
                  DoubleStream.of(0.25, 0.5, 1, 2, 4)
                      .map(factor -> Math.ceil(gpus * factor))
                      .distinct()
                      .boxed()
                      .toList());
              if (row.holds(Speed.IS_TEXTBOOK)) {
                usual.put(
                    TrainingKeys.MFU.name(),
                    DoubleStream.of(0.2, 0.35, 0.5, row.value(TrainingKeys.MFU.input()))
                        .sorted()
                        .distinct()
                        .boxed()
                        .toList());
              } else if (row.holds(Speed.IS_CALIBRATED)) {
                double batch = row.value(TrainingKeys.MICRO_BATCH.input());
                usual.put(
                    TrainingKeys.MICRO_BATCH.name(),
                    List.of(batch, 2 * batch, 4 * batch, 8 * batch));
              }
            });
    if (comparison.featured().filter(row -> row.holds(Price.IS_SPOT)).isPresent()) {
      usual.put(
          TrainingKeys.SPOT.name() + "." + TrainingKeys.INTERRUPTIONS.name(),
          List.of(0.0, 2.0, 6.0, 12.0, 24.0));
    }
    return usual;
  }

  private static boolean isStated(Scenario scenario, Key<?> key) {
    return scenario.values().isStated(key);
  }
}
