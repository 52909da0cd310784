package costlab.scenario.serving;

import static costlab.formula.Formulas.ONE;
import static costlab.formula.Formulas.condition;
import static costlab.formula.Formulas.constant;
import static costlab.formula.Formulas.input;
import static costlab.formula.Formulas.known;
import static costlab.formula.Formulas.min;
import static costlab.formula.Formulas.not;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.GPUS;
import static costlab.formula.Units.NUMBER;
import static costlab.formula.Units.TOKENS;
import static costlab.scenario.serving.Throughput.FLOOR_BATCH;
import static costlab.scenario.serving.Throughput.HAS_FLOOR;
import static costlab.scenario.serving.Throughput.IS_MEASURED;
import static costlab.scenario.serving.Throughput.USER_RATE;

import costlab.catalog.Attention;
import costlab.catalog.Model;
import costlab.formula.Constant;
import costlab.formula.Expr;
import costlab.formula.Facts;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.ranking.CostModel;
import costlab.ranking.Search;
import costlab.scenario.Billing;
import costlab.scenario.Price;
import costlab.scenario.Shape;
import costlab.scenario.Specs;
import java.util.stream.Stream;

/** What rules an offer out, and the sizes of replica to try on one that is not. */
final class Eligibility {
  private static final Input ATTENTION =
      new Input(
          "attention",
          "attention",
          NUMBER,
          Stream.of(Attention.values()).map(Attention::id).toList());
  static final Input LONGEST = input("max_context", "longest context", TOKENS);
  static final Input MEASURED_SIZE =
      input("measured_replica_gpus", "GPUs in the measured replica", GPUS);

  private static final Input STATED_SIZE = ServingKeys.REPLICA_GPUS.input();
  private static final Constant LARGEST_SIZE = constant(8, GPUS);

  static final Step NOT_LATENT =
      unlessMeasured("is_not_latent", not(ATTENTION.is(Attention.LATENT.id())));
  static final Step HAS_WINDOW =
      unlessMeasured(
          "has_window",
          not(ATTENTION.is(Attention.SLIDING_WINDOW.id())).or(known(ServingKeys.WINDOW.input())));
  private static final Step LISTED = unlessMeasured("is_listed", Specs.LISTED);
  private static final Step ADMITTED = unlessMeasured("is_admitted", Specs.ADMITTED);
  private static final Step HAS_MEMORY =
      unlessMeasured("has_memory", known(Specs.MEMORY).and(known(Specs.BANDWIDTH)));
  private static final Step HAS_RATE = unlessMeasured("has_rate", known(Timing.SIXTEEN_BIT_RATE));
  private static final Step RUNS_PRECISION =
      unlessMeasured(
          "runs_precision",
          known(Specs.BF16)
              .or(not(known(Specs.FP16)))
              .or(not(Replica.PRECISION.is("bf16").or(Timing.LACKS_FP8))));
  private static final Step PEAK_IS_PEAK =
      condition(
          "peak_is_peak",
          "the peak is not below the average",
          not(Demand.STATED_PEAK.below(Demand.AVERAGE)));

  private static final Step INSTANCE_LIMIT =
      step(
          "instance_limit",
          "most GPUs in one instance",
          GPUS,
          when(Billing.AS_BILLED.and(not(Price.PER_GPU_RATE)), Price.LISTED_GPUS, LARGEST_SIZE));
  static final Step SPANS =
      condition(
          "spans_instances",
          "a replica spans instances",
          Billing.AS_BILLED.and(Replica.SIZE.above(INSTANCE_LIMIT)));

  private static final Step IN_ONE_INSTANCE = unlessMeasured("is_in_one_instance", not(SPANS));
  static final Step HOLDS_A_REQUEST = unlessMeasured("holds_a_request", Replica.FITS);
  static final Step MEETS_FLOOR =
      unlessMeasured("meets_floor", not(HAS_FLOOR).or(FLOOR_BATCH.atLeast(ONE)));

  static final Step CAN_ESTIMATE =
      condition(
          "can_estimate",
          "it can be estimated",
          NOT_LATENT
              .and(HAS_WINDOW)
              .and(LISTED)
              .and(ADMITTED)
              .and(HAS_MEMORY)
              .and(HAS_RATE)
              .and(RUNS_PRECISION));
  static final Step CAN_SERVE =
      condition(
          "can_serve",
          "it can serve the load",
          PEAK_IS_PEAK
              .and(CAN_ESTIMATE)
              .and(IN_ONE_INSTANCE)
              .and(HOLDS_A_REQUEST)
              .and(MEETS_FLOOR));

  private static final Step NEXT_SIZE =
      step("next_size", "next size to try", GPUS, Replica.SIZE.times(Replica.TWO));
  private static final Search.Variable SIZES =
      new Search.Variable(
          Replica.SIZE,
          step(
              "first_size",
              "first size to try",
              GPUS,
              MEASURED_SIZE.orElse(STATED_SIZE.orElse(constant(1, GPUS)))),
          NEXT_SIZE,
          condition(
              "search_done",
              "there is no larger size to try",
              IS_MEASURED
                  .or(known(STATED_SIZE))
                  .or(not(CAN_ESTIMATE))
                  .or(NEXT_SIZE.above(min(INSTANCE_LIMIT, LARGEST_SIZE)))));

  private Eligibility() {}

  /** What serving needs to know of a model beyond its {@link Shape}. */
  static Facts of(Model model) {
    return Facts.builder()
        .put(ATTENTION, model.attention().id())
        .put(LONGEST, model.maxContext())
        .build();
  }

  static CostModel.Builder addTo(CostModel.Builder model) {
    return model
        .search(SIZES)
        .prefer(CAN_SERVE)
        .require(Shape.POSSIBLE)
        .require(
            PEAK_IS_PEAK,
            "The peak of {} is below the average of {}. Raise it or remove it.",
            Demand.STATED_PEAK,
            Demand.AVERAGE)
        .require(
            NOT_LATENT,
            "The model uses latent attention, whose KV cache is not modelled. Give a measured rate.")
        .require(
            HAS_WINDOW,
            "The model uses sliding-window attention. Give sliding_window and, unless every layer"
                + " has it, sliding_window_layers; or give a measured rate.")
        .require(LISTED, Specs.NOT_LISTED)
        .require(ADMITTED, Specs.NOT_ADMITTED)
        .require(HAS_MEMORY, "The catalog does not give both its memory and its memory bandwidth.")
        .require(HAS_RATE, "The catalog gives no dense BF16 rate for it.")
        .require(RUNS_PRECISION, "It has no BF16 arithmetic. With precision fp16 it is estimated.")
        .require(
            IN_ONE_INSTANCE,
            "A replica of {} must be within one instance, which has {}.",
            Replica.SIZE,
            INSTANCE_LIMIT)
        .require(
            HOLDS_A_REQUEST,
            "The weights and one request need {}. On {} in one instance, {} is usable.",
            Replica.LEAST_MEMORY,
            Replica.SIZE,
            Replica.USABLE)
        .require(
            MEETS_FLOOR,
            "On {} in one instance, even a single user gets only {}, and the floor is {}.",
            Replica.SIZE,
            USER_RATE,
            ServingKeys.FLOOR.input());
  }

  /** A replica that was measured needs no figures, and has shown that it runs. */
  private static Step unlessMeasured(String name, Expr holds) {
    return condition(name, "it " + name.replace('_', ' '), IS_MEASURED.or(holds));
  }
}
