package costlab.scenario;

import costlab.catalog.Gpu;
import costlab.formula.Facts;
import costlab.formula.Input;
import costlab.sheet.FormulaSheet;

/** Fills in the inputs of uncertainty.sheet from the calibration. */
public final class Uncertainty {
  private static final FormulaSheet SHEET = FormulaSheet.named("uncertainty");

  public static final Input RUNS = SHEET.input("comparable_runs");
  public static final Input MEDIAN_ERROR = SHEET.input("hardware_median_error");
  private static final Input FITTED_LOW = SHEET.input("range_low");
  private static final Input FITTED_HIGH = SHEET.input("range_high");

  private Uncertainty() {}

  public static Facts of(Fit fit, Gpu gpu) {
    Fit.Group hardware = fit.on(gpu.name());
    return of(new Fit.Group(hardware.runs(), hardware.medianError(), fit.low(), fit.high()));
  }

  public static Facts of(Fit.Group runs) {
    return Facts.builder()
        .put(RUNS, runs.runs())
        .put(MEDIAN_ERROR, runs.medianError())
        .put(FITTED_LOW, runs.low())
        .put(FITTED_HIGH, runs.high())
        .build();
  }
}
