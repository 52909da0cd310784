package costlab.scenario.training;

import static costlab.formula.Formulas.NOTHING;
import static costlab.formula.Formulas.ONE;
import static costlab.formula.Formulas.UNDEFINED;
import static costlab.formula.Formulas.condition;
import static costlab.formula.Formulas.constant;
import static costlab.formula.Formulas.input;
import static costlab.formula.Formulas.known;
import static costlab.formula.Formulas.max;
import static costlab.formula.Formulas.not;
import static costlab.formula.Formulas.onlyWhen;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.DAYS;
import static costlab.formula.Units.GB;
import static costlab.formula.Units.HOURS;
import static costlab.formula.Units.MONTHS;
import static costlab.formula.Units.NUMBER;
import static costlab.formula.Units.SHARE;
import static costlab.formula.Units.USD;
import static costlab.scenario.training.Job.GPUS_USED;
import static costlab.scenario.training.Job.TWO;

import costlab.formula.Expr;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.ranking.Output;
import costlab.ranking.TagRule;
import costlab.scenario.Billing;
import costlab.scenario.Price;
import java.util.List;

/** From GPU time to time on the clock, and from that to the bill. */
final class Bill {
  static final Billing BILLING = new Billing(GPUS_USED);
  static final Input HOURS_PER_MONTH =
      input("hours_per_month", "length of a month", HOURS.per(MONTHS));
  static final Input SETUP = TrainingKeys.SETUP.input();

  private static final Input SAVE_INTERVAL = TrainingKeys.SAVE_INTERVAL.input();
  private static final Input STORED = TrainingKeys.STORAGE.input();
  private static final Input MOVED = TrainingKeys.EGRESS.input();
  private static final Expr HAS_SETUP = SETUP.above(NOTHING);

  static final Step LOST_SHARE =
      step(
              "lost_share",
              "time lost to interruptions",
              SHARE,
              TrainingKeys.INTERRUPTIONS
                  .input()
                  .times(SAVE_INTERVAL.over(TWO).plus(TrainingKeys.RESTART.input()))
                  .over(constant(1440, TrainingKeys.MINUTES.per(DAYS))))
          .note(
              "Each one loses half an interval's work on average, and a restart. These are"
                  + " assumptions, and leave out waiting for a new machine.");

  static final Step SPOT_FACTOR =
      step(
          "spot_factor",
          "slowdown on spot",
          NUMBER,
          when(
              Price.IS_SPOT,
              ONE.plus(TrainingKeys.SAVE_TIME.input().over(SAVE_INTERVAL))
                  .over(ONE.minus(LOST_SHARE)),
              ONE));

  static final Step WALL_TIME =
      step("wall_hours", "wall-clock time", HOURS, wallHours(Speed.GPU_TIME))
          .noteWhen(
              not(known(TrainingKeys.GPU_COUNT.input())),
              "The scenario gives no number of GPUs; {} is the cheapest that fits and meets the"
                  + " deadline.",
              GPUS_USED);

  static final Step BILLED_TIME = Billing.billedTime(WALL_TIME);

  static final Step RENT =
      step(
              "rent_usd",
              "rent",
              USD,
              BILLING.rent(BILLED_TIME, paidGpuHours(Speed.GPU_TIME, WALL_TIME)))
          .noteWhen(
              BILLING.idleGpus.above(NOTHING),
              "This pays for {} that the job leaves idle.",
              BILLING.idleGpus)
          .noteWhen(
              not(Billing.AS_BILLED),
              "Pro rata: leaves out machine sizes and billing increments, so the real bill can be"
                  + " higher.");

  private static final Step STORAGE_UNKNOWN =
      condition(
          "storage_unknown",
          "the storage price is unknown",
          STORED.above(NOTHING).and(not(known(Price.STORAGE))));
  private static final Step EGRESS_UNKNOWN =
      condition(
          "egress_unknown",
          "the egress price is unknown",
          MOVED.above(NOTHING).and(not(known(Price.EGRESS))));

  private static final Step STORAGE =
      step("storage_charge", "storage charge", USD, storage(WALL_TIME));

  private static final Step EGRESS =
      step(
              "egress_charge",
              "egress charge",
              USD,
              onlyWhen(
                  MOVED.above(NOTHING).and(known(Price.EGRESS)),
                  when(
                          Price.FREE_EGRESS.above(NOTHING),
                          max(MOVED.minus(Price.FREE_EGRESS), constant(0, GB)),
                          MOVED)
                      .times(Price.EGRESS)))
          .noteWhen(
              Price.FREE_EGRESS.above(NOTHING),
              "Assumes that nothing else uses the month's free allowance.");

  static final Step COST =
      step("cost_usd", "cost", USD, RENT.plus(STORAGE).plus(EGRESS))
          .note(
              "For one run, before tax. Leaves out failed runs, tuning, evaluation and people's"
                  + " time.")
          .noteWhen(
              STORAGE_UNKNOWN,
              "Storage is not included, as this provider's price for it is unknown.")
          .noteWhen(
              EGRESS_UNKNOWN,
              "Egress is not included, as this provider's price for it is unknown.");

  static final Step COST_LOW = costAt("low", Speed.GPU_TIME_LOW);
  static final Step COST_HIGH = costAt("high", Speed.GPU_TIME_HIGH);

  /** The charges as outputs, where one that is not included is unknown and not zero. */
  static final List<Output> PARTS =
      List.of(
          Output.data(
              step(
                  "storage_usd", "storage charge", USD, when(STORAGE_UNKNOWN, UNDEFINED, STORAGE))),
          Output.data(
              step("egress_usd", "egress charge", USD, when(EGRESS_UNKNOWN, UNDEFINED, EGRESS))));

  static final List<TagRule> TAGS =
      List.of(
          TagRule.of(
              "storage-not-included",
              STORAGE_UNKNOWN,
              "storage not included",
              "The provider's price for storage is unknown, so the real bill may be higher."),
          TagRule.of(
              "egress-not-included",
              EGRESS_UNKNOWN,
              "egress not included",
              "The provider's price for moving data out is unknown, so the real bill may be"
                  + " higher."));

  private Bill() {}

  private static Expr wallHours(Expr gpuHours) {
    return gpuHours.over(GPUS_USED).times(SPOT_FACTOR).plus(onlyWhen(HAS_SETUP, SETUP));
  }

  private static Expr paidGpuHours(Expr gpuHours, Expr wallHours) {
    return when(HAS_SETUP.or(Price.IS_SPOT), wallHours.times(GPUS_USED), gpuHours);
  }

  private static Expr storage(Expr wallHours) {
    return onlyWhen(
        STORED.above(NOTHING).and(known(Price.STORAGE)),
        STORED.times(Price.STORAGE).times(wallHours).over(HOURS_PER_MONTH));
  }

  /** The whole bill again, for one end of the range of GPU time. */
  private static Step costAt(String end, Step gpuHours) {
    Step wall =
        step("wall_hours_" + end, "wall-clock time, " + end + " end", HOURS, wallHours(gpuHours));
    return step(
        "cost_" + end + "_usd",
        "cost, " + end + " end",
        USD,
        BILLING
            .rent(Billing.billedHours(wall), paidGpuHours(gpuHours, wall))
            .plus(storage(wall))
            .plus(EGRESS));
  }
}
