package costlab.scenario.training;

import static costlab.formula.Formulas.ONE;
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

/** The model of GPU time whose constants are fitted to published runs. */
public final class CalibratedSpeed {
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

  static final Unit FLOPS_EACH = FLOPS.per(TOKENS).called("FLOPs per parameter per token");
  private static final Unit PASSES = Unit.count("pass", "passes");

  /** The dense 16-bit rate, of which the oldest GPUs have only FP16. */
  static final Expr PEAK = Specs.BF16.orElse(Specs.FP16);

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

  static final Expr HOURS =
      MATRIX_HOURS.plus(ATTENTION_HOURS).plus(TRAFFIC_HOURS).plus(UNPACKING_HOURS);

  private CalibratedSpeed() {}

  static Expr hoursAt(Expr work, Expr teraflops) {
    return work.over(teraflops.times(FLOPS_PER_TERAFLOP)).over(SECONDS_PER_HOUR);
  }

  private static Expr hoursToMove(Expr bytes) {
    return bytes.over(BYTES_PER_GB).over(BANDWIDTH).over(SECONDS_PER_HOUR);
  }
}
