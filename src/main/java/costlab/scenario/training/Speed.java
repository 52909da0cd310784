package costlab.scenario.training;

import static costlab.formula.Formulas.ONE;
import static costlab.formula.Formulas.UNDEFINED;
import static costlab.formula.Formulas.condition;
import static costlab.formula.Formulas.constant;
import static costlab.formula.Formulas.countOf;
import static costlab.formula.Formulas.input;
import static costlab.formula.Formulas.known;
import static costlab.formula.Formulas.not;
import static costlab.formula.Formulas.onlyWhen;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.BYTES;
import static costlab.formula.Units.BYTES_PER_GB;
import static costlab.formula.Units.FLOPS;
import static costlab.formula.Units.FLOPS_PER_TERAFLOP;
import static costlab.formula.Units.GB;
import static costlab.formula.Units.GB_PER_SECOND_PER_GPU;
import static costlab.formula.Units.GPU_HOURS;
import static costlab.formula.Units.NUMBER;
import static costlab.formula.Units.SECONDS_PER_HOUR;
import static costlab.formula.Units.SHARE;
import static costlab.formula.Units.TERAFLOPS;
import static costlab.formula.Units.TFLOPS_PER_GPU;
import static costlab.formula.Units.TOKENS;
import static costlab.scenario.Shape.ACTIVE;
import static costlab.scenario.Shape.EMBEDDING_MATRICES;
import static costlab.scenario.Shape.EXPERTS_PER_TOKEN;
import static costlab.scenario.Shape.HIDDEN;
import static costlab.scenario.Shape.LAYERS;
import static costlab.scenario.Shape.QUERY_WIDTH;
import static costlab.scenario.Shape.TOTAL;
import static costlab.scenario.training.Job.BATCH_TOKENS;
import static costlab.scenario.training.Job.CHECKPOINTING;
import static costlab.scenario.training.Job.EMBEDDING;
import static costlab.scenario.training.Job.IS_FULL;
import static costlab.scenario.training.Job.IS_QLORA;
import static costlab.scenario.training.Job.PRECISION;
import static costlab.scenario.training.Job.SEQUENCE;
import static costlab.scenario.training.Job.TOKENS_SEEN;
import static costlab.scenario.training.Job.TWO;

import costlab.formula.Expr;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.formula.Unit;
import costlab.scenario.Specs;
import costlab.scenario.Uncertainty;

/** The GPU time that a job takes: measured, by the textbook formula, or by the calibrated model. */
public final class Speed {
  /** The name of its constants in the calibration. */
  public static final String FIT = "training";

  public static final Input MATRIX_EFFICIENCY =
      input("matrix_efficiency", "share reached in large batches", SHARE);
  public static final Input ATTENTION_EFFICIENCY =
      input("attention_efficiency", "share reached in attention", SHARE);
  public static final Input FP8_SPEEDUP = input("fp8_speedup", "FP8 speed-up", NUMBER);
  public static final Input HALF_SPEED_TOKENS =
      input("half_speed_tokens", "micro-batch that runs at half speed", TOKENS);
  public static final Input TRAFFIC =
      input("traffic_bytes", "traffic for each value", BYTES.per(TOKENS));
  public static final Input UNPACKING =
      input("unpacking_bytes", "traffic to unpack a weight", BYTES);

  private static final Unit FLOPS_EACH = FLOPS.per(TOKENS).called("FLOPs per parameter per token");
  private static final Unit PASSES = Unit.count("pass", "passes");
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

  /** The dense 16-bit rate, of which the oldest GPUs have only FP16. */
  private static final Expr PEAK = Specs.BF16.orElse(Specs.FP16);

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

  // The calibrated model.

  private static final Step MATRIX_RATE =
      step(
              "matrix_tflops",
              "matrix rate",
              TFLOPS_PER_GPU,
              Specs.MATMUL
                  .orElse(PEAK.times(constant(0.75, SHARE)))
                  .over(when(PRECISION.is("fp32"), TWO, ONE)))
          .noteWhen(
              known(Specs.MATMUL),
              "The best large matrix multiply measured on this GPU, which is a surer guide than its"
                  + " rated peak.")
          .noteWhen(
              not(known(Specs.MATMUL)),
              "No matrix multiply has been measured on this GPU, so a typical share of its rated"
                  + " peak is assumed.");

  public static final Step BANDWIDTH =
      step(
              "bandwidth",
              "memory bandwidth",
              GB_PER_SECOND_PER_GPU,
              Specs.BANDWIDTH.orElse(MATRIX_RATE.times(constant(5, GB.per(TERAFLOPS)))))
          .noteWhen(
              not(known(Specs.BANDWIDTH)),
              "The catalog has no bandwidth for this GPU, so one typical for its speed is"
                  + " assumed.");

  private static final Step REDO =
      step(
          "recomputed_passes",
          "recomputation",
          PASSES,
          when(
              CHECKPOINTING.is("full"),
              constant(1, PASSES),
              onlyWhen(CHECKPOINTING.is("selective"), constant(1.0 / 3, PASSES))));

  private static final Step MATRIX_WORK =
      step(
              "matrix_flops",
              "work in the weight matrices",
              FLOPS,
              constant(2, FLOPS_EACH)
                  .times(
                      ACTIVE.minus(
                          onlyWhen(
                              EMBEDDING_MATRICES.above(ONE).and(ACTIVE.above(EMBEDDING)),
                              EMBEDDING)))
                  .times(when(IS_FULL, constant(3, PASSES), constant(2, PASSES)).plus(REDO))
                  .times(TOKENS_SEEN))
          .note(
              "Forward and backward, and forward again for what checkpointing did not keep. Looking"
                  + " up an embedding takes no arithmetic.");

  private static final Step BATCH_SHARE =
      step(
              "batch_efficiency",
              "share reached at this micro-batch",
              SHARE,
              MATRIX_EFFICIENCY.times(BATCH_TOKENS).over(BATCH_TOKENS.plus(HALF_SPEED_TOKENS)))
          .note(
              "Small batches leave the GPU partly idle. Both constants are fitted to published"
                  + " runs.");

  static final Step LACKS_FP8 =
      condition(
          "lacks_fp8",
          "it has no FP8",
          IS_CALIBRATED.and(PRECISION.is("fp8")).and(not(known(Specs.FP8))));

  private static final Step MATRIX_HOURS =
      step(
          "matrix_gpu_hours",
          "time in the weight matrices",
          GPU_HOURS,
          hoursAt(
              MATRIX_WORK,
              MATRIX_RATE
                  .times(BATCH_SHARE)
                  .times(when(PRECISION.is("fp8").and(known(Specs.FP8)), FP8_SPEEDUP, ONE))));

  private static final Step ATTENTION_WORK =
      step(
          "attention_flops",
          "work in attention",
          FLOPS,
          constant(2, FLOPS.per(TOKENS).called("FLOPs"))
              .times(LAYERS)
              .times(QUERY_WIDTH)
              .times(countOf(SEQUENCE))
              .times(constant(3.5, PASSES).plus(REDO))
              .times(TOKENS_SEEN));

  private static final Step ATTENTION_HOURS =
      step(
          "attention_gpu_hours",
          "time in attention",
          GPU_HOURS,
          hoursAt(ATTENTION_WORK, MATRIX_RATE.times(ATTENTION_EFFICIENCY)));

  private static final Step TRAFFIC_HOURS =
      step(
              "traffic_gpu_hours",
              "time moving activations",
              GPU_HOURS,
              hoursToMove(
                  TRAFFIC
                      .times(LAYERS)
                      .times(HIDDEN)
                      .times(EXPERTS_PER_TOKEN)
                      .times(constant(3, PASSES).plus(REDO))
                      .times(TOKENS_SEEN)))
          .note("Norms, activation functions and additions wait for memory, not for arithmetic.");

  private static final Step UNPACKING_HOURS =
      step(
          "unpacking_gpu_hours",
          "time unpacking 4-bit weights",
          GPU_HOURS,
          onlyWhen(
              IS_QLORA,
              hoursToMove(
                  UNPACKING
                      .times(TOTAL)
                      .times(constant(2, PASSES).plus(REDO))
                      .times(TOKENS_SEEN)
                      .over(BATCH_TOKENS))));

  // Whichever applies.

  public static final Step GPU_TIME =
      step(
              "gpu_hours",
              "GPU time",
              GPU_HOURS,
              when(
                  IS_MEASURED,
                  TOKENS_SEEN.over(MEASURED).over(SECONDS_PER_HOUR),
                  when(
                      IS_TEXTBOOK,
                      TEXTBOOK_HOURS,
                      MATRIX_HOURS
                          .plus(ATTENTION_HOURS)
                          .plus(TRAFFIC_HOURS)
                          .plus(UNPACKING_HOURS))))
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

  private Speed() {}

  private static Expr hoursAt(Expr work, Expr teraflops) {
    return work.over(teraflops.times(FLOPS_PER_TERAFLOP)).over(SECONDS_PER_HOUR);
  }

  private static Expr hoursToMove(Expr bytes) {
    return bytes.over(BYTES_PER_GB).over(BANDWIDTH).over(SECONDS_PER_HOUR);
  }
}
