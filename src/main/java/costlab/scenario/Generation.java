package costlab.scenario;

import costlab.catalog.Gpu;
import costlab.catalog.Model;
import costlab.formula.Facts;
import costlab.keys.Values;
import costlab.sheet.FormulaSheet;
import java.util.Optional;
import java.util.stream.DoubleStream;

/** Fills in the inputs of generation.sheet from the catalog and the calibration. */
public final class Generation {
  /** The name of its constants in the calibration. */
  public static final String FIT = "serving";

  public static final FormulaSheet SHEET = FormulaSheet.named("generation");

  private static final Market.Needs DENSE = needs(false);
  private static final Market.Needs EXPERTS = needs(true);

  private Generation() {}

  /** Whether the catalog has all that an estimate on this GPU needs. */
  public static boolean hasFigures(Gpu gpu) {
    return gpu.bf16Tflops() > 0 && gpu.vramGb() > 0 && gpu.memoryGbPerS() > 0;
  }

  /** What the scenario's model asks of a GPU. Mixtures of experts have a range of their own. */
  public static Market.Needs needs(Scenario scenario) {
    return hasExperts(scenario) ? EXPERTS : DENSE;
  }

  /** The published runs of models like the scenario's. */
  public static Fit.Group comparable(Scenario scenario) {
    return runsOf(scenario.context().calibration().fit(FIT), hasExperts(scenario));
  }

  private static Fit.Group runsOf(Fit fit, boolean experts) {
    Fit.Group kind = fit.ofKind(kind(experts));
    return kind.low() > 0
        ? kind
        : new Fit.Group(fit.runs(), fit.medianError(), fit.low(), fit.high());
  }

  private static boolean hasExperts(Scenario scenario) {
    Values values = scenario.values();
    return Shape.modelOf(scenario)
        .map(Model::hasExperts)
        .orElse(values.number(Shape.STATED_ACTIVE) < values.number(Shape.STATED_PARAMETERS));
  }

  private static Market.Needs needs(boolean experts) {
    return new Market.Needs(
        Generation::hasFigures,
        (context, gpu) -> range(context.calibration().fit(FIT), gpu, experts));
  }

  /** The calibration's name for the runs of dense models, or of mixtures of experts. */
  public static String kind(boolean experts) {
    return experts ? "experts" : "dense";
  }

  /** Its name for those on one GPU. */
  public static String kindOn(String gpu, boolean experts) {
    return gpu + ", " + kind(experts);
  }

  /** What the range of an estimate on this GPU rests on, and any factor that its runs show. */
  public static Facts range(Fit fit, Gpu gpu, boolean experts) {
    Fit.Group all = fit.on(gpu.name());
    Fit.Group own =
        all.factor() > 0 || fit.kinds().isEmpty() ? all : fit.ofKind(kindOn(gpu.name(), experts));
    Fit.Group kind = runsOf(fit, experts);
    DoubleStream lows =
        fit.hardware().values().stream()
            .filter(runs -> Double.isNaN(runs.factor()))
            .mapToDouble(Fit.Group::low);
    return Facts.builder()
        .putAll(
            Uncertainty.of(new Fit.Group(own.runs(), own.medianError(), kind.low(), kind.high())))
        .put(SHEET.input("hardware_low"), own.low())
        .put(SHEET.input("stack_factor"), own.factor())
        .put(
            SHEET.input("worst_hardware_low"), lows.filter(low -> low > 0).min().orElse(Double.NaN))
        .build();
  }

  /** The model's shape and cache, and the precision that it is published in. */
  public static Facts of(Scenario scenario) {
    Optional<Model> model = Shape.modelOf(scenario);
    String precision = model.map(Model::precision).filter(id -> !id.isEmpty()).orElse("bf16");
    return Facts.builder()
        .putAll(Shape.of(scenario))
        .put(FormulaSheet.named("checkpoint").input("published_precision"), precision)
        .build();
  }
}
