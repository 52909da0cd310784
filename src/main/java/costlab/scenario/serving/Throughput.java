package costlab.scenario.serving;

import static costlab.formula.Formulas.NOTHING;
import static costlab.formula.Formulas.ONE;
import static costlab.formula.Formulas.UNDEFINED;
import static costlab.formula.Formulas.condition;
import static costlab.formula.Formulas.constant;
import static costlab.formula.Formulas.countOf;
import static costlab.formula.Formulas.floor;
import static costlab.formula.Formulas.input;
import static costlab.formula.Formulas.known;
import static costlab.formula.Formulas.max;
import static costlab.formula.Formulas.min;
import static costlab.formula.Formulas.not;
import static costlab.formula.Formulas.number;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.NUMBER;
import static costlab.formula.Units.SECONDS;
import static costlab.formula.Units.SHARE;
import static costlab.formula.Units.TOKENS;
import static costlab.scenario.serving.Timing.ACTIVE_WEIGHTS;
import static costlab.scenario.serving.Timing.ALL_WEIGHTS;
import static costlab.scenario.serving.Timing.ARITHMETIC;
import static costlab.scenario.serving.Timing.FIXED;
import static costlab.scenario.serving.Timing.PER_REQUEST;
import static costlab.scenario.serving.Timing.PREFILL;

import costlab.catalog.Gpu;
import costlab.formula.Constant;
import costlab.formula.Expr;
import costlab.formula.Facts;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.scenario.Fit;
import costlab.scenario.Shape;
import costlab.scenario.Specs;
import costlab.scenario.Uncertainty;

/** The batch that a replica runs, and the output tokens that it then gives each second. */
public final class Throughput {
  /** The name of its constants in the calibration. */
  public static final String FIT = "serving";

  static final Input MEASURED =
      input("measured_output_rate", "measured throughput", ServingKeys.OUTPUT_RATE);
  static final Step IS_MEASURED = condition("is_measured", "the rate is measured", known(MEASURED));
  static final Step IS_ESTIMATED =
      condition("is_estimated", "the rate is estimated", not(IS_MEASURED));

  private static final Input FLOOR = ServingKeys.FLOOR.input();
  private static final Input CAP = ServingKeys.MAX_BATCH.input();
  private static final Expr HAS_EXPERTS = Shape.ACTIVE.below(Shape.TOTAL);
  private static final Constant TOKEN = constant(1, TOKENS);
  static final Expr HAS_FLOOR = FLOOR.above(NOTHING);

  private static final Step PAUSE =
      step(
          "pause_seconds",
          "prompt time for each output token",
          SECONDS,
          PREFILL.over(countOf(Replica.REPLY)));

  private static final Step ALLOWANCE =
      step(
              "allowance_seconds",
              "time that the floor leaves in a step",
              SECONDS,
              TOKEN.over(FLOOR).minus(FIXED).plus(PAUSE))
          .note("A reply pauses while other users' prompts are read, but not for its own.");

  private static final Step MARGINAL =
      step("marginal_seconds", "time that one more request adds", SECONDS, PER_REQUEST.plus(PAUSE));

  private static final Expr BY_WEIGHTS = ALLOWANCE.minus(ALL_WEIGHTS).over(MARGINAL);

  /** {@link #USER_RATE} solved for the batch, once for each thing that a step may wait for. */
  static final Step FLOOR_BATCH =
      step(
              "floor_batch",
              "batch that the floor allows",
              ServingKeys.REQUESTS,
              floor(
                  min(
                      when(
                          HAS_EXPERTS,
                          max(BY_WEIGHTS, ALLOWANCE.over(MARGINAL.plus(ACTIVE_WEIGHTS))),
                          BY_WEIGHTS),
                      ALLOWANCE.over(MARGINAL.plus(ARITHMETIC)))))
          .note("The largest batch that still gives each user {}.", FLOOR);

  private static final Expr ALLOWED =
      when(HAS_FLOOR, min(Replica.MEMORY_BATCH, FLOOR_BATCH), Replica.MEMORY_BATCH);

  /** One where none is allowed: the ranking leaves that out, but a published run did happen. */
  static final Step BATCH =
      step(
          "batch_size",
          "batch",
          ServingKeys.REQUESTS,
          when(
              ALLOWED.below(ONE),
              constant(1, ServingKeys.REQUESTS),
              when(known(CAP), min(ALLOWED, CAP), ALLOWED)));

  private static final Step STEP =
      step(
              "step_seconds",
              "time for a step",
              SECONDS,
              max(
                      when(HAS_EXPERTS, min(ALL_WEIGHTS, BATCH.times(ACTIVE_WEIGHTS)), ALL_WEIGHTS),
                      BATCH.times(ARITHMETIC))
                  .plus(FIXED)
                  .plus(BATCH.times(PER_REQUEST)))
          .note(
              "A step writes one token for each request. Reading the weights overlaps the arithmetic.");

  static final Step USER_RATE =
      step(
              "user_rate",
              "speed for each user",
              ServingKeys.OUTPUT_RATE,
              when(
                  IS_MEASURED,
                  UNDEFINED,
                  TOKEN.over(STEP.plus(BATCH.minus(number(1)).times(PAUSE)))))
          .note("At a full batch, once the reply has started.");

  public static final Step RATE =
      step(
              "replica_rate",
              "throughput of a replica",
              ServingKeys.OUTPUT_RATE,
              MEASURED.orElse(BATCH.times(TOKEN).over(STEP.plus(BATCH.times(PAUSE)))))
          .noteWhen(
              IS_MEASURED,
              "Measured by the scenario's author. The floor for each user is not applied to it.");

  static final Step IS_MISSED =
      condition(
          "is_missed",
          "the model misses this GPU",
          IS_ESTIMATED.and(Uncertainty.MEDIAN_ERROR.above(constant(0.5, SHARE))));
  static final Step IS_UNTESTED =
      condition(
          "is_untested",
          "the model is untested on this GPU's software",
          IS_ESTIMATED.and(Specs.NOT_CUDA).and(Uncertainty.FEW_RUNS));

  private static final Input OWN_LOW =
      input("hardware_low", "10th percentile of measured against estimated on this GPU", NUMBER);
  private static final Input WORST_LOW =
      input(
          "worst_hardware_low",
          "10th percentile of measured against estimated on the worst GPU",
          NUMBER);

  public static final Step RATE_LOW =
      step(
              "replica_rate_low",
              "throughput, low end",
              ServingKeys.OUTPUT_RATE,
              when(
                  IS_MEASURED,
                  UNDEFINED,
                  RATE.times(
                      when(
                          IS_UNTESTED.and(WORST_LOW.below(Uncertainty.LOW)),
                          WORST_LOW,
                          when(
                              IS_MISSED.and(OWN_LOW.below(Uncertainty.LOW)),
                              OWN_LOW,
                              Uncertainty.LOW)))))
          .note(
              "The percentiles come from published runs, each estimated with constants fitted"
                  + " without its own organisation's runs.");

  public static final Step RATE_HIGH =
      step(
          "replica_rate_high",
          "throughput, high end",
          ServingKeys.OUTPUT_RATE,
          when(IS_MEASURED, UNDEFINED, RATE.times(Uncertainty.HIGH)));

  private Throughput() {}

  /** Whether the catalog has what an estimate needs. A family stands for a variant that does. */
  public static boolean hasFigures(Gpu gpu) {
    return gpu.bf16Tflops() > 0 && gpu.vramGb() > 0 && gpu.memoryGbPerS() > 0;
  }

  /** What the range of an estimate on this GPU rests on. */
  public static Facts range(Fit fit, Gpu gpu) {
    return Facts.builder()
        .putAll(Uncertainty.of(fit, gpu))
        .put(OWN_LOW, fit.on(gpu.name()).low())
        .put(
            WORST_LOW,
            fit.hardware().values().stream()
                .mapToDouble(Fit.Hardware::low)
                .filter(low -> low > 0)
                .min()
                .orElse(Double.NaN))
        .build();
  }
}
