package costlab.scenario.ownership;

import static costlab.formula.Formulas.NOTHING;
import static costlab.formula.Formulas.ONE;
import static costlab.formula.Formulas.input;
import static costlab.formula.Formulas.known;
import static costlab.formula.Formulas.not;
import static costlab.formula.Formulas.onlyWhen;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.sum;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.GPU_HOURS;
import static costlab.formula.Units.HOURS_PER_YEAR;
import static costlab.formula.Units.USD;
import static costlab.formula.Units.USD_PER_GPU_HOUR;
import static costlab.formula.Units.YEARS;
import static costlab.scenario.ownership.OwnershipKeys.BUSY_KW;
import static costlab.scenario.ownership.OwnershipKeys.ELECTRICITY;
import static costlab.scenario.ownership.OwnershipKeys.GPUS_PER_PERSON;
import static costlab.scenario.ownership.OwnershipKeys.GPU_COUNT;
import static costlab.scenario.ownership.OwnershipKeys.IDLE_KW;
import static costlab.scenario.ownership.OwnershipKeys.KW;
import static costlab.scenario.ownership.OwnershipKeys.PUE;
import static costlab.scenario.ownership.OwnershipKeys.RESALE;
import static costlab.scenario.ownership.OwnershipKeys.SALARY;
import static costlab.scenario.ownership.OwnershipKeys.TERM;
import static costlab.scenario.ownership.OwnershipKeys.USD_PER_YEAR;
import static costlab.scenario.ownership.OwnershipKeys.UTILIZATION;

import costlab.formula.Expr;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.formula.Unit;
import costlab.scenario.OwnedMachine;
import java.util.List;
import java.util.stream.IntStream;

/** What owning costs. Its sums depend on the names that a scenario gives its costs. */
final class Owning {
  static final Input COUNT = GPU_COUNT.input();
  static final Input YEARS_KEPT = TERM.input();
  static final Input USE = UTILIZATION.input();

  private static final Input BUSY = BUSY_KW.input();
  private static final Input IDLE = IDLE_KW.input();

  static final Expr IDLES_LOWER = known(IDLE);

  private static final Step DRAW =
      step(
              "mean_kw",
              "mean draw",
              KW,
              when(IDLES_LOWER, BUSY.times(USE).plus(IDLE.times(ONE.minus(USE))), BUSY))
          .noteWhen(
              not(IDLES_LOWER),
              "The scenario gives no idle draw, so idle hardware is taken to draw as much as busy.");

  static final Step POWER_COST =
      step("power_usd_per_year", "electricity", USD_PER_YEAR, onlyWhen(known(BUSY), yearOf(DRAW)));

  static final Step STAFF_COST =
      step(
              "staff_usd_per_year",
              "staff",
              USD_PER_YEAR,
              onlyWhen(
                  known(SALARY.input()), COUNT.over(GPUS_PER_PERSON.input()).times(SALARY.input())))
          .note("A share of a person counts as that share of the cost.");

  static final Step YEARS_COUNTED =
      step("own_years", "years of running costs", YEARS, TimeValue.level(YEARS_KEPT))
          .noteWhen(
              TimeValue.DISCOUNTS,
              "Each year's costs are discounted from the end of that year, so the total is a present value.");

  static final Step RESALE_CREDIT =
      step(
          "resale_credit_usd",
          "credit for resale",
          USD,
          onlyWhen(RESALE.input().above(NOTHING), TimeValue.after(YEARS_KEPT, RESALE.input())));

  static final Step GPU_TIME =
      step(
          "gpu_hours", "GPU-hours owned", GPU_HOURS, COUNT.times(YEARS_KEPT).times(HOURS_PER_YEAR));
  static final Step USED_TIME =
      step("used_gpu_hours", "GPU-hours used", GPU_HOURS, GPU_TIME.times(USE));

  static final Step BUSY_POWER =
      step(
          "busy_power_usd",
          "extra electricity if always busy",
          USD,
          onlyWhen(IDLES_LOWER, yearOf(BUSY.minus(IDLE)).times(YEARS_COUNTED)));

  final List<Input> upfrontItems;
  final List<Input> yearlyItems;
  final Step upfront;
  final Step yearly;
  final Step total;
  final Step perGpuHour;
  final Step perUsedGpuHour;
  final Step ifIdle;

  /** The hourly rents that are worth the same as owning, for a fleet to set beside real ones. */
  final Step idleRate;

  final Step busyRate;

  Owning(List<String> upfrontNames, List<String> yearlyNames) {
    upfrontItems = items("upfront", upfrontNames, USD);
    yearlyItems = items("yearly", yearlyNames, USD_PER_YEAR);
    upfront = step("own_upfront_usd", "upfront cost", USD, sum(upfrontItems));
    yearly =
        step(
            "own_usd_per_year",
            "running cost",
            USD_PER_YEAR,
            sum(yearlyItems).plus(POWER_COST).plus(STAFF_COST));
    total =
        step(
            "own_usd",
            "cost of owning",
            USD,
            upfront.plus(yearly.times(YEARS_COUNTED)).minus(RESALE_CREDIT));
    perGpuHour =
        step(
            "own_usd_per_gpu_hour",
            "cost per GPU-hour owned",
            USD_PER_GPU_HOUR,
            total.over(GPU_TIME));
    perUsedGpuHour =
        step(
            "own_usd_per_used_gpu_hour",
            "cost per GPU-hour used",
            USD_PER_GPU_HOUR,
            total.over(USED_TIME));
    ifIdle =
        step(
            "own_if_idle_usd",
            "cost of owning if never used",
            USD,
            when(IDLES_LOWER, total.minus(BUSY_POWER.times(USE)), total));
    Expr hours = COUNT.times(YEARS_COUNTED).times(HOURS_PER_YEAR);
    idleRate =
        step(
            OwnedMachine.IDLE_RATE,
            "level cost of an idle GPU",
            USD_PER_GPU_HOUR,
            ifIdle.over(hours));
    busyRate =
        step(
            OwnedMachine.BUSY_RATE,
            "level cost of a busy GPU",
            USD_PER_GPU_HOUR,
            ifIdle.plus(BUSY_POWER).over(hours));
  }

  private static Expr yearOf(Expr draw) {
    return draw.times(PUE.input()).times(HOURS_PER_YEAR).times(ELECTRICITY.input());
  }

  private static List<Input> items(String when, List<String> names, Unit unit) {
    return IntStream.range(0, names.size())
        .mapToObj(i -> input(when + "_" + (i + 1), names.get(i) + " (" + when + ")", unit))
        .toList();
  }
}
