package costlab.scenario.training;

import static costlab.formula.Formulas.UNDEFINED;
import static costlab.formula.Formulas.condition;
import static costlab.formula.Formulas.constant;
import static costlab.formula.Formulas.known;
import static costlab.formula.Formulas.not;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.FLOPS;
import static costlab.formula.Units.GPU_HOURS;
import static costlab.formula.Units.SECONDS_PER_HOUR;
import static costlab.formula.Units.SHARE;
import static costlab.scenario.Shape.ACTIVE;
import static costlab.scenario.training.CalibratedSpeed.FLOPS_EACH;
import static costlab.scenario.training.CalibratedSpeed.PEAK;
import static costlab.scenario.training.CalibratedSpeed.hoursAt;
import static costlab.scenario.training.Job.IS_FULL;
import static costlab.scenario.training.Job.PRECISION;
import static costlab.scenario.training.Job.TOKENS_SEEN;

import costlab.formula.Input;
import costlab.formula.Step;
import costlab.scenario.Specs;
import costlab.scenario.Uncertainty;

/** The GPU time that a job takes: measured, by the textbook formula, or by the calibrated model. */
public final class Speed {
  /** The name of its constants in the calibration. */
  public static final String FIT = "training";

  private static final Input STATED_MFU = TrainingKeys.MFU.input();
  private static final Input MEASURED = TrainingKeys.MEASURED_RATE.input();

  static final Step IS_MEASURED = condition("is_measured", "the rate is measured", known(MEASURED));
  static final Step IS_TEXTBOOK =
      condition("is_textbook", "the MFU is stated", known(STATED_MFU).and(not(IS_MEASURED)));
  static final Step IS_CALIBRATED =
      condition("is_calibrated", "the rate is calibrated", not(known(STATED_MFU).or(IS_MEASURED)));

  // The textbook formula.

  static final Step WORK =
      step(
              "flops",
              "work",
              FLOPS,
              when(IS_FULL, constant(6, FLOPS_EACH), constant(4, FLOPS_EACH))
                  .times(ACTIVE)
                  .times(TOKENS_SEEN))
          .noteWhen(
              IS_FULL,
              "Two FLOPs forward and four backward. Leaves out attention and recomputation.")
          .noteWhen(
              not(IS_FULL),
              "Two FLOPs forward and two backward, as frozen weights need no gradients. Leaves out"
                  + " attention, recomputation and the adapters themselves.");

  static final Step TEXTBOOK_HOURS =
      step(
              "textbook_gpu_hours",
              "GPU time by the textbook formula",
              GPU_HOURS,
              hoursAt(WORK, PEAK.times(STATED_MFU.orElse(constant(0.35, SHARE)))))
          .noteWhen(
              IS_TEXTBOOK,
              "The share of peak is the scenario's own assumption, and has no error range.")
          .noteWhen(
              not(IS_TEXTBOOK),
              "For comparison only: 35% is the usual guess, and the cost does not use it.");

  // Whichever applies.

  public static final Step GPU_TIME =
      step(
              "gpu_hours",
              "GPU time",
              GPU_HOURS,
              when(
                  IS_MEASURED,
                  TOKENS_SEEN.over(MEASURED).over(SECONDS_PER_HOUR),
                  when(IS_TEXTBOOK, TEXTBOOK_HOURS, CalibratedSpeed.HOURS)))
          .noteWhen(IS_MEASURED, "The rate was measured by the scenario's author.")
          .noteWhen(
              IS_CALIBRATED,
              "Leaves out waiting for the link between GPUs, so sharding over PCIe or between"
                  + " machines may be slower.");

  public static final Step RATE =
      step(
          "tokens_per_second_per_gpu_used",
          "training rate",
          TrainingKeys.TOKENS_PER_GPU_SECOND,
          TOKENS_SEEN.over(GPU_TIME).over(SECONDS_PER_HOUR));

  public static final Step GPU_TIME_LOW =
      step(
              "gpu_hours_low",
              "GPU time, low end",
              GPU_HOURS,
              when(IS_CALIBRATED, GPU_TIME.times(Uncertainty.LOW), UNDEFINED))
          .note(
              "The percentiles come from published runs, each estimated with constants fitted"
                  + " without its own organisation's runs.");

  public static final Step GPU_TIME_HIGH =
      step(
          "gpu_hours_high",
          "GPU time, high end",
          GPU_HOURS,
          when(IS_CALIBRATED, GPU_TIME.times(Uncertainty.HIGH), UNDEFINED));

  /** Whether the catalog has a rate to estimate from. */
  static final Step HAS_RATE =
      condition(
          "has_rate",
          "it has a rate",
          IS_MEASURED.or(known(PEAK)).or(IS_CALIBRATED.and(known(Specs.MATMUL))));

  static final Step RUNS_PRECISION =
      condition(
          "runs_precision",
          "it runs this precision",
          IS_MEASURED
              .or(known(Specs.BF16))
              .or(not(known(Specs.FP16)))
              .or(PRECISION.is("fp16"))
              .or(PRECISION.is("fp32")));

  static final Step LACKS_FP8 =
      condition(
          "lacks_fp8",
          "it has no FP8",
          IS_CALIBRATED.and(PRECISION.is("fp8")).and(not(known(Specs.FP8))));

  private Speed() {}
}
