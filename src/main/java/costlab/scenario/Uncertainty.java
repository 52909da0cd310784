package costlab.scenario;

import static costlab.formula.Formulas.ONE;
import static costlab.formula.Formulas.condition;
import static costlab.formula.Formulas.input;
import static costlab.formula.Formulas.known;
import static costlab.formula.Formulas.number;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.NUMBER;
import static costlab.formula.Units.SHARE;

import costlab.catalog.Gpu;
import costlab.formula.Expr;
import costlab.formula.Facts;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.formula.Unit;
import costlab.ranking.TagRule;

/**
 * The 80% range of a calibrated estimate. Its ends are measured; how much to widen it for
 * little-known hardware is a judgement, which the working says.
 */
public final class Uncertainty {
  public static final Input RUNS =
      input("comparable_runs", "measured runs on this GPU", Unit.count("run", "runs"));
  public static final Input MEDIAN_ERROR =
      input("hardware_median_error", "median error on this GPU", SHARE);
  private static final Input FITTED_LOW =
      input("range_low", "10th percentile of measured against estimated", NUMBER);
  private static final Input FITTED_HIGH =
      input("range_high", "90th percentile of measured against estimated", NUMBER);

  public static final Step FEW_RUNS =
      condition("has_few_runs", "it has few measured runs", RUNS.below(number(10)));

  private static final Step WIDENING =
      step(
              "range_widening",
              "widening for little-known hardware",
              NUMBER,
              when(
                  FEW_RUNS,
                  when(known(Specs.MATMUL).and(known(Specs.BANDWIDTH)), number(1.15), number(1.5)),
                  ONE))
          .note(
              "With only {} measured on this GPU, the range is widened. By how much is a judgement,"
                  + " not a measurement.",
              RUNS);

  /** What the fitted quantity is multiplied by for each end of its range. */
  public static final Expr LOW = FITTED_LOW.over(WIDENING);

  public static final Expr HIGH = FITTED_HIGH.times(WIDENING);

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
    return TagRule.of(
            "few-runs",
            condition("is_little_measured", "it is little measured", calibrated.and(FEW_RUNS)),
            "",
            "Fewer than ten published runs on this GPU stand behind the estimate, so its range is"
                + " wider.")
        .saying("few benchmarks ({})", RUNS);
  }
}
