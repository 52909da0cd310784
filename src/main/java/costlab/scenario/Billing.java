package costlab.scenario;

import static costlab.formula.Formulas.NOTHING;
import static costlab.formula.Formulas.ONE;
import static costlab.formula.Formulas.UNDEFINED;
import static costlab.formula.Formulas.ceil;
import static costlab.formula.Formulas.condition;
import static costlab.formula.Formulas.constant;
import static costlab.formula.Formulas.known;
import static costlab.formula.Formulas.max;
import static costlab.formula.Formulas.min;
import static costlab.formula.Formulas.not;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.GPUS;
import static costlab.formula.Units.HOURS;
import static costlab.formula.Units.INSTANCES;
import static costlab.formula.Units.SECONDS_PER_HOUR;
import static costlab.formula.Units.USD_PER_HOUR;

import costlab.formula.Constant;
import costlab.formula.Expr;
import costlab.formula.Quantity;
import costlab.formula.Step;
import costlab.keys.Key;
import costlab.ranking.TagRule;
import java.util.List;

/** What a provider charges for some GPUs over some time: whole instances, whole increments. */
public final class Billing {
  public static final Key<String> MODE =
      Key.choice(
              "billing",
              "billing",
              List.of("as-billed", "pro-rata"),
              "as-billed pays for whole instances at the provider's increment and minimum; pro-rata"
                  + " pays for GPU-hours at its lowest price per GPU-hour.")
          .byDefault("as-billed");

  public static final Step AS_BILLED =
      condition("as_billed", "it is as billed", MODE.input().is("as-billed"));

  /** For a job that stands alone, as against a month or a term of use. */
  public static final TagRule TERM_NOT_INCLUDED =
      TagRule.of(
              "term-not-included",
              Price.IS_RESERVED,
              "rest of the term not included",
              "The cost counts only this job's hours of a reservation, so it holds only for someone who has one already.")
          .passedOver();

  /** What a price per GPU is taken to be for, at most. */
  private static final Constant FULL_MACHINE = constant(8, GPUS);

  private final Quantity gpus;
  public final Step instanceGpus;
  public final Step instances;
  public final Step instancePrice;
  public final Step rentedGpus;
  public final Step idleGpus;

  /** Billing for a job that uses this many GPUs at once. */
  public Billing(Quantity gpus) {
    this.gpus = gpus;
    instanceGpus =
        step(
                "instance_gpus",
                "GPUs in an instance",
                GPUS,
                when(Price.PER_GPU_RATE, min(gpus, FULL_MACHINE), Price.LISTED_GPUS))
            .noteWhen(
                Price.PER_GPU_RATE,
                "The price is for one GPU and the machine's size is unknown, so it is taken as one"
                    + " machine of up to 8.");
    instances =
        step(
            "instances",
            "instances",
            INSTANCES,
            when(AS_BILLED, ceil(gpus.over(instanceGpus)), UNDEFINED));
    instancePrice =
        step(
            "usd_per_instance_hour",
            "price of an instance",
            USD_PER_HOUR,
            when(
                Price.PER_GPU_RATE,
                Price.PER_GPU_HOUR.times(instanceGpus),
                Price.LISTED.times(Price.SHARE_PAID)));
    rentedGpus =
        step(
            "rented_gpus",
            "GPUs rented",
            GPUS,
            when(AS_BILLED, instances.times(instanceGpus), gpus));
    idleGpus = step("idle_gpus", "idle GPUs", GPUS, rentedGpus.minus(gpus));
  }

  /** A length of time, rounded up to the provider's increment and minimum where those are known. */
  public static Expr billedHours(Expr hours) {
    Expr rounded =
        when(
            Price.INCREMENT.above(NOTHING),
            ceil(hours.times(SECONDS_PER_HOUR).over(Price.INCREMENT))
                .times(Price.INCREMENT)
                .over(SECONDS_PER_HOUR),
            hours);
    Expr minimum = Price.MINIMUM.over(SECONDS_PER_HOUR);
    return when(minimum.above(rounded), max(rounded, minimum), rounded);
  }

  /** {@link #billedHours} as a step of its own. */
  public static Step billedTime(Expr hours) {
    return step("billed_hours", "time billed", HOURS, billedHours(hours))
        .noteWhen(
            not(known(Price.INCREMENT)),
            "This provider's billing increment is not known, so the time is not rounded up.");
  }

  /** The rent: of whole instances for the billed hours or, pro rata, of the GPU-hours alone. */
  public Expr rent(Expr billedHours, Expr gpuHours) {
    return when(
        AS_BILLED,
        instances.times(instancePrice).times(billedHours),
        gpuHours.times(Price.PER_GPU_HOUR));
  }

  public List<TagRule> tags() {
    Step unknownSize =
        condition(
            "machine_size_unknown",
            "the machine's size is unknown",
            AS_BILLED.and(Price.PER_GPU_RATE).and(gpus.below(FULL_MACHINE)));
    return List.of(
        TagRule.of(
                "spans-instances",
                condition("spans_instances", "it spans instances", instances.above(ONE)),
                "",
                "The job needs a fast network between its instances, which the listed price may not"
                    + " include.")
            .saying("spans {}", instances)
            .secondChoice(),
        TagRule.of(
                "machine-size-unknown",
                unknownSize,
                "machine size unknown",
                "The price is per GPU, and fewer than 8 may not be for rent.")
            .passedOver(),
        TagRule.of(
                "idle-gpus",
                condition("has_idle_gpus", "some GPUs are idle", idleGpus.above(NOTHING)),
                "",
                "The instance has more GPUs than the job uses, and all are paid for.")
            .saying("{} idle", idleGpus));
  }
}
