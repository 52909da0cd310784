package costlab.scenario.trial;

import static costlab.formula.Formulas.NOTHING;
import static costlab.formula.Formulas.ONE;
import static costlab.formula.Formulas.UNDEFINED;
import static costlab.formula.Formulas.ceil;
import static costlab.formula.Formulas.constant;
import static costlab.formula.Formulas.input;
import static costlab.formula.Formulas.known;
import static costlab.formula.Formulas.min;
import static costlab.formula.Formulas.not;
import static costlab.formula.Formulas.onlyWhen;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.DAYS;
import static costlab.formula.Units.GPUS;
import static costlab.formula.Units.HOURS;
import static costlab.formula.Units.HOURS_PER_DAY;
import static costlab.formula.Units.NUMBER;
import static costlab.formula.Units.SECONDS;
import static costlab.formula.Units.SECONDS_PER_HOUR;
import static costlab.formula.Units.TRUTH;
import static costlab.formula.Units.USD;

import costlab.formula.Expr;
import costlab.formula.Input;
import costlab.formula.Numbers;
import costlab.formula.Step;
import costlab.scenario.Billing;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** What a variant's rental costs. It has a step for each length of package in the scenario. */
final class Commitment {
  static final Input WINDOW = TrialKeys.WINDOW.input();
  static final Input LOTS = TrialKeys.LOTS.input();
  static final Input LOT_GPUS = TrialKeys.GPUS_PER_LOT.input();
  static final Input HOURLY_GPUS = input("needed_gpus", "GPUs needed", GPUS);
  static final Input IS_HOURLY = input("is_hourly", "it is billed by the hour", TRUTH);
  static final Input IS_DATED = input("is_dated", "the window has a start and an end", TRUTH);
  static final Input STARTUP = input("startup_seconds", "start-up time", SECONDS);
  static final Input WARMUP = input("warmup_seconds", "warm-up time", SECONDS);
  static final Billing BILLING = new Billing(HOURLY_GPUS);

  private static final Expr PREPARES = known(STARTUP).or(known(WARMUP));
  private static final Expr PREPARING = STARTUP.orElse(NOTHING).plus(WARMUP.orElse(NOTHING));

  static final Step RENTAL =
      step(
              "rental_hours",
              "time rented",
              HOURS,
              WINDOW.plus(onlyWhen(PREPARES.and(not(IS_DATED)), PREPARING.over(SECONDS_PER_HOUR))))
          .noteWhen(
              PREPARES,
              "Start-up and warm-up, summed over all runs, are rented time but are kept out of the median.");

  static final Step GPUS_RENTED =
      step(
          "gpu_count",
          "GPUs rented",
          GPUS,
          when(IS_HOURLY, BILLING.rentedGpus, LOTS.times(LOT_GPUS)));

  /**
   * One length of package.
   *
   * @param price of one lot; unknown where the variant's provider does not sell this length
   * @param terms how many in a row would cover the rental
   * @param cost unknown where it does not cover the rental
   */
  record Length(double days, Input price, Step terms, Step cost) {}

  final List<Length> lengths;
  final Step cost;
  final Step days;
  final Step terms;

  /** {@code packageDays} runs from the shortest to the longest. */
  Commitment(List<Double> packageDays) {
    lengths =
        IntStream.range(0, packageDays.size())
            .mapToObj(i -> steps(i + 1, packageDays.get(i)))
            .toList();
    Expr cheapest = UNDEFINED;
    for (Length length : lengths) {
      Step next = length.cost();
      cheapest =
          step(
              "cheapest_" + next.name(),
              "cheapest package of up to " + Numbers.withUnit(length.days(), DAYS, Numbers.OPERAND),
              USD,
              when(known(cheapest), when(known(next), min(cheapest, next), cheapest), next));
    }
    cost =
        step(
                "cost_usd",
                "committed cost",
                USD,
                when(
                    IS_HOURLY,
                    BILLING
                        .instances
                        .times(BILLING.instancePrice)
                        .times(Billing.billedTime(RENTAL)),
                    cheapest))
            .noteWhen(
                not(IS_HOURLY),
                "A package is paid in full, however little of it is used. Its price is for a whole lot, whatever the GPUs in it.");
    days =
        step(
            "package_days",
            "length of the package",
            DAYS,
            chosen(length -> constant(length.days(), DAYS)));
    terms = step("package_terms", "packages in a row", NUMBER, chosen(Length::terms));
  }

  Length length(double packageDays) {
    return lengths.stream()
        .filter(length -> length.days() == packageDays)
        .findFirst()
        .orElseThrow();
  }

  /** Of equally cheap packages, the longest. */
  private Expr chosen(Function<Length, Expr> figure) {
    Expr chosen = UNDEFINED;
    for (Length length : lengths) {
      chosen = when(length.cost().equalTo(cost), figure.apply(length), chosen);
    }
    return chosen;
  }

  private static Length steps(int index, double days) {
    String name = "package_" + index;
    String words = Numbers.bare(days, DAYS, Numbers.OPERAND) + "-day package";
    Input price = input(name + "_price", "price of the " + words, USD);
    Step terms =
        step(
            name + "_terms",
            words + "s to cover the rental",
            NUMBER,
            ceil(RENTAL.over(constant(days, DAYS).times(HOURS_PER_DAY))));
    Expr allowed = known(price).and(terms.equalTo(ONE).or(TrialKeys.RENEWALS.input()));
    return new Length(
        days,
        price,
        terms,
        step(
            name + "_usd",
            "cost with the " + words,
            USD,
            when(allowed, price.times(LOTS).times(terms), UNDEFINED)));
  }
}
