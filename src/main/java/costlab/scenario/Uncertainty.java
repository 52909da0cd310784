package costlab.scenario;

import costlab.catalog.Gpu;
import costlab.formula.Expr;
import costlab.formula.Facts;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.ranking.TagRule;
import costlab.sheet.FormulaSheet;
import java.util.Map;

/** Fills in the inputs of uncertainty.sheet from the calibration. */
public final class Uncertainty {
  private static final FormulaSheet SHEET = FormulaSheet.named("uncertainty");

  public static final Input RUNS = SHEET.input("comparable_runs");
  public static final Input MEDIAN_ERROR = SHEET.input("hardware_median_error");
  private static final Input FITTED_LOW = SHEET.input("range_low");
  private static final Input FITTED_HIGH = SHEET.input("range_high");

  // For the kinds whose formulas are still written in Java.
  public static final Step FEW_RUNS = SHEET.step("has_few_runs");
  public static final Expr LOW = SHEET.formula("low_end_factor");
  public static final Expr HIGH = SHEET.formula("high_end_factor");

  private Uncertainty() {}

  public static Facts of(Fit fit, Gpu gpu) {
    Fit.Hardware hardware = fit.on(gpu.name());
    return Facts.builder()
        .put(RUNS, hardware.runs())
        .put(MEDIAN_ERROR, hardware.medianError())
        .put(FITTED_LOW, fit.low())
        .put(FITTED_HIGH, fit.high())
        .build();
  }

  /** The tag for little-known hardware, on rows whose estimate is calibrated. */
  public static TagRule tag(Expr calibrated) {
    return SHEET.with(Map.of("has_a_range", calibrated)).tags().get(0);
  }
}
