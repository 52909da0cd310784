package costlab.scenario.fleet;

import static costlab.formula.Formulas.NOTHING;
import static costlab.formula.Formulas.ONE;
import static costlab.formula.Formulas.UNDEFINED;
import static costlab.formula.Formulas.ceil;
import static costlab.formula.Formulas.condition;
import static costlab.formula.Formulas.constant;
import static costlab.formula.Formulas.input;
import static costlab.formula.Formulas.known;
import static costlab.formula.Formulas.not;
import static costlab.formula.Formulas.onlyWhen;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.GPUS;
import static costlab.formula.Units.GPU_HOURS;
import static costlab.formula.Units.HOURS;
import static costlab.formula.Units.HOURS_PER_YEAR;
import static costlab.formula.Units.SHARE;
import static costlab.formula.Units.TRUTH;
import static costlab.formula.Units.USD;
import static costlab.formula.Units.USD_PER_GPU_HOUR;
import static costlab.formula.Units.YEARS;

import costlab.formula.Expr;
import costlab.formula.Input;
import costlab.formula.Step;

/** What one mix costs in a month. */
final class FleetModel {
  static final Input MONTH = input("hours_per_month", "hours in a month", HOURS);
  static final Input MEAN = input("mean_gpus", "mean demand", GPUS);
  static final Input PEAK = input("peak_gpus", "peak demand", GPUS);
  static final Input ALL_RENTED =
      input("all_rented_gpus", "mean GPUs rented with no commitment", GPUS);

  static final Input ON_DEMAND = price("on_demand", "on-demand price");
  static final Input RESERVED_1Y = price("reserved_1y", "price reserved for a year");
  static final Input RESERVED_3Y = price("reserved_3y", "price reserved for three years");
  static final Input SPOT = price("spot", "spot price");
  static final Input OWN_IDLE = price("own_idle", "cost of an idle owned GPU");
  static final Input OWN_BUSY = price("own_busy", "cost of a busy owned GPU");
  static final Input OVERHEAD = FleetKeys.SPOT_OVERHEAD.input();

  static final Input OWNED = input("owned_gpus", "GPUs owned", GPUS);
  static final Input RESERVED = input("reserved_gpus", "GPUs reserved", GPUS);
  static final Input OWNED_BUSY = input("owned_busy_gpus", "mean owned GPUs in use", GPUS);
  static final Input BUSY = input("committed_busy_gpus", "mean committed GPUs in use", GPUS);
  static final Input RENTED = input("rented_gpus", "mean GPUs rented by the hour", GPUS);
  static final Input TOLERANT =
      input("tolerant_gpus", "mean rented GPUs that tolerate interruption", GPUS);

  /** Puts the optimum above a rule of thumb that comes to the same. */
  static final Input IS_RULE = input("is_rule", "it follows a rule of thumb", TRUTH);

  static final Step OWNS = condition("owns", "it owns GPUs", OWNED.above(NOTHING));
  static final Step RESERVES = condition("reserves", "it reserves GPUs", RESERVED.above(NOTHING));
  static final Step COMMITTED =
      step("committed_gpus", "GPUs committed", GPUS, OWNED.plus(RESERVED));

  private static final Expr FOR_3_YEARS =
      known(RESERVED_3Y).and(not(RESERVED_1Y.atMost(RESERVED_3Y)));
  static final Step TERM =
      step(
          "reserved_years",
          "length of the reservation",
          YEARS,
          when(RESERVES, when(FOR_3_YEARS, constant(3, YEARS), constant(1, YEARS)), UNDEFINED));

  static final Step RESERVED_PRICE =
      step(
          "reserved_usd_per_gpu_hour",
          "reserved price",
          USD_PER_GPU_HOUR,
          when(FOR_3_YEARS, RESERVED_3Y, RESERVED_1Y));

  static final Step SPOT_PRICE =
      step(
              "spot_with_overhead_usd_per_gpu_hour",
              "spot price with overhead",
              USD_PER_GPU_HOUR,
              SPOT.times(ONE.plus(OVERHEAD)))
          .note("The overhead is an assumption, and leaves out waiting for a new machine.");

  static final Step USES_SPOT =
      condition(
          "uses_spot", "it uses spot", TOLERANT.above(NOTHING).and(SPOT_PRICE.below(ON_DEMAND)));

  static final Step GPU_TIME =
      step("gpu_hours", "demand in a month", GPU_HOURS, MEAN.times(MONTH))
          .note("The mean hour of the demand is scaled to a month.");

  static final Step SPOT_GPUS =
      step("spot_gpus", "mean GPUs on spot", GPUS, onlyWhen(USES_SPOT, TOLERANT));
  static final Step ON_DEMAND_GPUS =
      step("on_demand_gpus", "mean GPUs on demand", GPUS, RENTED.minus(SPOT_GPUS));

  static final Step OWNED_COST =
      step(
          "owned_usd",
          "owned",
          USD,
          onlyWhen(
              OWNS,
              when(
                      OWN_IDLE.equalTo(OWN_BUSY),
                      OWNED.times(OWN_BUSY),
                      OWNED_BUSY.times(OWN_BUSY).plus(OWNED.minus(OWNED_BUSY).times(OWN_IDLE)))
                  .times(MONTH)));
  static final Step RESERVED_COST =
      step(
              "reserved_usd",
              "reserved",
              USD,
              onlyWhen(RESERVES, RESERVED.times(RESERVED_PRICE).times(MONTH)))
          .note("Reserved GPUs are paid for every hour, used or not.");
  static final Step ON_DEMAND_COST =
      step("on_demand_usd", "on demand", USD, ON_DEMAND_GPUS.times(ON_DEMAND).times(MONTH))
          .note(
              "At each time, the demand above the {} committed is rounded up to whole instances. The mean of that is {}.",
              COMMITTED,
              RENTED);
  static final Step SPOT_COST =
      step("spot_usd", "spot", USD, onlyWhen(USES_SPOT, SPOT_GPUS.times(SPOT_PRICE).times(MONTH)));

  static final Step COST =
      step(
          "cost_usd",
          "cost of a month",
          USD,
          OWNED_COST.plus(RESERVED_COST).plus(ON_DEMAND_COST).plus(SPOT_COST));
  static final Step ALL_ON_DEMAND =
      step(
          "all_on_demand_usd",
          "cost if all on demand",
          USD,
          ALL_RENTED.times(ON_DEMAND).times(MONTH));
  static final Step SAVING = step("saving_usd", "saving", USD, ALL_ON_DEMAND.minus(COST));
  static final Step PER_GPU_HOUR =
      step(
          "usd_per_used_gpu_hour", "cost per GPU-hour used", USD_PER_GPU_HOUR, COST.over(GPU_TIME));

  private static final Step IDLE_OWNED =
      step(
          "idle_owned_gpus",
          "mean owned GPUs idle",
          GPUS,
          onlyWhen(OWNS, spare(OWNED, OWNED_BUSY)));
  private static final Step RESERVED_BUSY =
      step(
          "reserved_busy_gpus",
          "mean reserved GPUs in use",
          GPUS,
          BUSY.minus(onlyWhen(OWNS, OWNED_BUSY)));
  private static final Step IDLE_RESERVED =
      step(
          "idle_reserved_gpus",
          "mean reserved GPUs idle",
          GPUS,
          onlyWhen(RESERVES, spare(RESERVED, RESERVED_BUSY)));

  static final Step IDLE_TIME =
      step("idle_gpu_hours", "idle time", GPU_HOURS, IDLE_OWNED.plus(IDLE_RESERVED).times(MONTH));
  static final Step IDLE_COST =
      step(
          "idle_usd",
          "cost of idle capacity",
          USD,
          onlyWhen(OWNS, IDLE_OWNED.times(OWN_IDLE))
              .plus(onlyWhen(RESERVES, IDLE_RESERVED.times(RESERVED_PRICE)))
              .times(MONTH));

  static final Step BREAK_EVEN =
      step(
              "reserve_above_share",
              "share of the time that a GPU must be needed",
              SHARE,
              RESERVED_PRICE.over(ON_DEMAND))
          .note(
              "Reserving one more GPU beats renting it on demand only if it is needed for more of the time than this.");

  static final Step PROMISED =
      step(
          "reservation_usd",
          "whole reservation",
          USD,
          onlyWhen(RESERVES, RESERVED.times(RESERVED_PRICE).times(HOURS_PER_YEAR).times(TERM)));

  /** Work that right-sizing has moved to a smaller GPU, which is rented on demand. */
  static final Input SMALLER = input("smaller_gpus", "mean smaller GPUs", GPUS);

  static final Input SMALLER_PRICE = price("smaller", "price of the smaller GPU");
  static final Step WITH_SMALLER =
      step(
          "with_smaller_usd",
          "cost with the smaller GPUs",
          USD,
          COST.plus(onlyWhen(SMALLER.above(NOTHING), SMALLER.times(SMALLER_PRICE).times(MONTH))));

  private FleetModel() {}

  private static Input price(String name, String words) {
    return input(name + "_usd_per_gpu_hour", words, USD_PER_GPU_HOUR);
  }

  /** Shares of time add up to 1 only nearly, which must not show as a sliver of idle capacity. */
  private static Expr spare(Expr held, Expr busy) {
    return when(ceil(held.over(busy)).equalTo(ONE), constant(0, GPUS), held.minus(busy));
  }
}
