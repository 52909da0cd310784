package costlab.scenario.serving;

import static costlab.formula.Formulas.NOTHING;
import static costlab.formula.Formulas.ONE;
import static costlab.formula.Formulas.constant;
import static costlab.formula.Formulas.countOf;
import static costlab.formula.Formulas.input;
import static costlab.formula.Formulas.known;
import static costlab.formula.Formulas.not;
import static costlab.formula.Formulas.number;
import static costlab.formula.Formulas.onlyWhen;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.BYTES;
import static costlab.formula.Units.BYTES_PER_GB;
import static costlab.formula.Units.FLOPS;
import static costlab.formula.Units.FLOPS_PER_TERAFLOP;
import static costlab.formula.Units.GB;
import static costlab.formula.Units.GB_PER_SECOND_PER_GPU;
import static costlab.formula.Units.GPUS;
import static costlab.formula.Units.NUMBER;
import static costlab.formula.Units.SECONDS;
import static costlab.formula.Units.SHARE;
import static costlab.scenario.serving.Replica.PRECISION;
import static costlab.scenario.serving.Replica.PROMPT;
import static costlab.scenario.serving.Replica.REPLY;
import static costlab.scenario.serving.Replica.SIZE;
import static costlab.scenario.serving.Replica.TWO;
import static costlab.scenario.serving.Replica.WEIGHTS;
import static costlab.scenario.serving.Replica.WEIGHT_SIZE;
import static costlab.scenario.serving.Replica.cacheFor;

import costlab.formula.Constant;
import costlab.formula.Expr;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.formula.Unit;
import costlab.scenario.Shape;
import costlab.scenario.Specs;

/** The time that each piece of a replica's work takes, before the batch is chosen. */
public final class Timing {
  private static final Unit MICROSECONDS = Unit.base("microsecond", "microseconds");
  private static final Constant MICROSECONDS_PER_SECOND = constant(1e6, MICROSECONDS.per(SECONDS));

  public static final Input COMPUTE_EFFICIENCY =
      input("compute_efficiency", "share of the rated arithmetic reached", SHARE);
  public static final Input BANDWIDTH_EFFICIENCY =
      input("bandwidth_efficiency", "share of the bandwidth reached", SHARE);
  public static final Input LAYER_DELAY =
      input("layer_microseconds", "delay for a layer", MICROSECONDS);
  public static final Input REQUEST_DELAY =
      input("request_microseconds", "delay for a request", MICROSECONDS);
  public static final Input TRAFFIC = input("traffic_bytes", "traffic for each value", BYTES);

  private static final Input PREFIX_HITS = ServingKeys.PREFIX_HITS.input();
  private static final Expr IS_NARROW = PRECISION.is("fp8").or(PRECISION.is("fp4"));
  private static final Expr SEVERAL_GPUS = countOf(SIZE).above(ONE);

  static final Expr SIXTEEN_BIT_RATE = Specs.BF16.orElse(Specs.FP16.orElse(Specs.MATMUL));
  static final Expr LACKS_FP8 = IS_NARROW.and(not(known(Specs.FP8)));
  static final Expr LACKS_FP4 = PRECISION.is("fp4").and(not(known(Specs.FP4)));

  /** NVLink and its rivals start at twice the bandwidth of PCIe 5. */
  static final Expr OVER_PCIE =
      SEVERAL_GPUS.and(not(Specs.LINK.above(constant(128, GB_PER_SECOND_PER_GPU))));

  private static final Step COMPUTE =
      step(
              "replica_flops",
              "arithmetic rate of a replica",
              FLOPS.per(SECONDS),
              SIZE.times(
                      when(
                          PRECISION.is("fp4").and(known(Specs.FP4)),
                          Specs.FP4,
                          when(IS_NARROW.and(known(Specs.FP8)), Specs.FP8, SIXTEEN_BIT_RATE)))
                  .times(FLOPS_PER_TERAFLOP)
                  .times(COMPUTE_EFFICIENCY))
          .note("The shares reached, the traffic and the delays are fitted to published runs.");

  private static final Step BANDWIDTH =
      step(
          "replica_bandwidth",
          "memory bandwidth of a replica",
          GB.per(SECONDS),
          SIZE.times(Specs.BANDWIDTH).times(BANDWIDTH_EFFICIENCY));

  private static final Step VALUES =
      step(
          "values_per_token",
          "values that a token passes on",
          NUMBER,
          Shape.LAYERS.times(Shape.HIDDEN));

  private static final Step EXCHANGE =
      step(
              "exchange_seconds",
              "time to exchange a token between GPUs",
              SECONDS,
              onlyWhen(
                  SEVERAL_GPUS,
                  VALUES
                      .times(constant(8, BYTES))
                      .times(countOf(SIZE).minus(number(1)))
                      .over(SIZE)
                      .over(BYTES_PER_GB)
                      .over(Specs.LINK.orElse(constant(64, GB_PER_SECOND_PER_GPU)).over(TWO))))
          .note("Two all-reduces in each layer, at the link's speed in one direction.")
          .noteWhen(
              not(known(Specs.LINK)),
              "The catalog gives no link for this GPU, so PCIe 4 is assumed.");

  private static final Step MOVING =
      step(
          "moving_seconds",
          "time to move a token's activations",
          SECONDS,
          VALUES
              .times(TRAFFIC)
              .over(BYTES_PER_GB)
              .over(Specs.BANDWIDTH.times(constant(1, GPUS)))
              .plus(EXCHANGE));

  static final Step ARITHMETIC =
      step(
          "arithmetic_seconds",
          "time for a token's arithmetic",
          SECONDS,
          constant(2, FLOPS).times(Shape.ACTIVE).over(COMPUTE));

  private static final Step ATTENTION =
      step(
          "attention_seconds",
          "time for an input token's attention",
          SECONDS,
          constant(2, FLOPS)
              .times(Shape.LAYERS)
              .times(Shape.QUERY_WIDTH)
              .times(countOf(PROMPT))
              .over(COMPUTE));

  static final Step PREFILL =
      step(
              "prefill_seconds",
              "time to read a prompt",
              SECONDS,
              countOf(PROMPT)
                  .times(when(PREFIX_HITS.above(NOTHING), ONE.minus(PREFIX_HITS), ONE))
                  .times(ARITHMETIC.plus(ATTENTION).plus(MOVING)))
          .note(
              "This is GPU time, not the time to the first token, which also depends on queueing.");

  static final Step ALL_WEIGHTS =
      step("weights_seconds", "time to read the weights", SECONDS, WEIGHTS.over(BANDWIDTH));

  static final Step ACTIVE_WEIGHTS =
      step(
          "active_weights_seconds",
          "time to read one token's experts",
          SECONDS,
          Shape.ACTIVE.times(WEIGHT_SIZE).over(BYTES_PER_GB).over(BANDWIDTH));

  static final Step FIXED =
      step(
          "fixed_seconds",
          "fixed time in a step",
          SECONDS,
          Shape.LAYERS.times(LAYER_DELAY).over(MICROSECONDS_PER_SECOND));

  private static final Step CACHE_READ =
      step(
              "cache_seconds",
              "time to read a request's cache",
              SECONDS,
              cacheFor(PROMPT.plus(REPLY.over(TWO))).over(BANDWIDTH))
          .note("On average, half of the reply has been written.");

  static final Step PER_REQUEST =
      step(
          "request_seconds",
          "time for each request in a step",
          SECONDS,
          CACHE_READ.plus(MOVING).plus(REQUEST_DELAY.over(MICROSECONDS_PER_SECOND)));

  private Timing() {}
}
