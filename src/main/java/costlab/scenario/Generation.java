package costlab.scenario;

import costlab.catalog.Gpu;
import costlab.formula.Facts;
import costlab.sheet.FormulaSheet;
import java.util.stream.DoubleStream;

/** Fills in the inputs of generation.sheet from the catalog and the calibration. */
public final class Generation {
  /** The name of its constants in the calibration. */
  public static final String FIT = "serving";

  public static final FormulaSheet SHEET = FormulaSheet.named("generation");

  public static final Market.Needs NEEDS =
      new Market.Needs(
          gpu -> gpu.bf16Tflops() > 0 && gpu.vramGb() > 0 && gpu.memoryGbPerS() > 0,
          (context, gpu) -> range(context.calibration().fit(FIT), gpu));

  private Generation() {}

  /** What the range of an estimate on this GPU rests on. */
  public static Facts range(Fit fit, Gpu gpu) {
    DoubleStream lows = fit.hardware().values().stream().mapToDouble(Fit.Group::low);
    return Facts.builder()
        .putAll(Uncertainty.of(fit, gpu))
        .put(SHEET.input("hardware_low"), fit.on(gpu.name()).low())
        .put(
            SHEET.input("worst_hardware_low"), lows.filter(low -> low > 0).min().orElse(Double.NaN))
        .build();
  }

  /** The model's shape, with its attention. */
  public static Facts of(Scenario scenario) {
    Facts.Builder facts = Facts.builder().putAll(Shape.of(scenario));
    Shape.modelOf(scenario)
        .ifPresent(model -> facts.put(SHEET.input("attention"), model.attention().id()));
    return facts.build();
  }
}
