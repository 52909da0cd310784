package costlab.scenario.serving;

import static costlab.formula.Formulas.ONE;
import static costlab.formula.Formulas.condition;
import static costlab.formula.Formulas.constant;
import static costlab.formula.Formulas.countOf;
import static costlab.formula.Formulas.floor;
import static costlab.formula.Formulas.input;
import static costlab.formula.Formulas.known;
import static costlab.formula.Formulas.min;
import static costlab.formula.Formulas.number;
import static costlab.formula.Formulas.onlyWhen;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.BYTES;
import static costlab.formula.Units.BYTES_PER_GB;
import static costlab.formula.Units.GB;
import static costlab.formula.Units.GPUS;
import static costlab.formula.Units.SHARE;
import static costlab.formula.Units.TOKENS;

import costlab.formula.Constant;
import costlab.formula.Expr;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.scenario.Shape;
import costlab.scenario.Specs;

/** One copy of the model on some GPUs, and how many requests its memory holds. */
public final class Replica {
  /** Set by the search. */
  public static final Input SIZE = input("replica_gpus", "GPUs in a replica", GPUS);

  static final Input PROMPT = ServingKeys.INPUT.input();
  static final Input REPLY = ServingKeys.OUTPUT.input();
  static final Input PRECISION = ServingKeys.PRECISION.input();
  static final Constant TWO = number(2);

  private static final Input WINDOW = ServingKeys.WINDOW.input();
  private static final Input WINDOWED = ServingKeys.WINDOWED_LAYERS.input();

  static final Step WEIGHT_SIZE =
      step("bytes_per_weight", "size of a weight", BYTES, size(PRECISION));
  private static final Step VALUE_SIZE =
      step(
          "bytes_per_cached_value",
          "size of a cached value",
          BYTES,
          size(ServingKeys.KV_PRECISION.input()));

  static final Step WEIGHTS =
      step("weights_gb", "weights", GB, Shape.TOTAL.times(WEIGHT_SIZE).over(BYTES_PER_GB))
          .noteWhen(
              Shape.ACTIVE.below(Shape.TOTAL),
              "Every expert must be held in memory, though a token uses only some.");

  private static final Step TOKEN_CACHE =
      step(
              "kv_bytes_per_token",
              "KV cache for a token",
              BYTES,
              TWO.times(Shape.LAYERS).times(Shape.KV_WIDTH).times(VALUE_SIZE))
          .note("A key and a value in every layer.");

  static final Step LENGTH =
      step("request_tokens", "input and output tokens", TOKENS, PROMPT.plus(REPLY));

  static final Step REQUEST_CACHE =
      step("kv_gb_per_request", "KV cache for a request", GB, cacheFor(LENGTH))
          .noteWhen(known(WINDOW), "A layer with a sliding window keeps only its last {}.", WINDOW);

  static final Step USABLE =
      step(
              "usable_gb",
              "usable memory",
              GB,
              countOf(SIZE).times(Specs.MEMORY).times(constant(0.9, SHARE)))
          .note("The rest is left for activations and the engine.");

  static final Step LEAST_MEMORY =
      step("least_gb", "memory for the weights and one request", GB, WEIGHTS.plus(REQUEST_CACHE));

  static final Step MEMORY_BATCH =
      step(
          "memory_batch",
          "batch that memory allows",
          ServingKeys.REQUESTS,
          floor(USABLE.minus(WEIGHTS).over(REQUEST_CACHE)));

  static final Step FITS = condition("fits", "does it fit?", LEAST_MEMORY.atMost(USABLE));

  private Replica() {}

  /** The KV cache of a request that has reached this length. */
  static Expr cacheFor(Expr length) {
    Expr kept =
        when(
            known(WINDOW),
            WINDOWED
                .times(min(length, WINDOW))
                .plus(onlyWhen(WINDOWED.below(ONE), ONE.minus(WINDOWED).times(length))),
            length);
    return TOKEN_CACHE.times(countOf(kept)).over(BYTES_PER_GB);
  }

  private static Expr size(Input precision) {
    return when(
        precision.is("fp4").or(precision.is("int4")),
        constant(0.5, BYTES),
        when(
            precision.is("fp8").or(precision.is("int8")),
            constant(1, BYTES),
            when(precision.is("fp32"), constant(4, BYTES), constant(2, BYTES))));
  }
}
