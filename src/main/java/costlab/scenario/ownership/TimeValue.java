package costlab.scenario.ownership;

import static costlab.formula.Formulas.NOTHING;
import static costlab.formula.Formulas.ONE;
import static costlab.formula.Formulas.ceil;
import static costlab.formula.Formulas.constant;
import static costlab.formula.Formulas.countOf;
import static costlab.formula.Formulas.floor;
import static costlab.formula.Formulas.onlyWhen;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.NUMBER;
import static costlab.formula.Units.YEARS;

import costlab.formula.Constant;
import costlab.formula.Expr;
import costlab.formula.Input;
import costlab.formula.Step;

/**
 * What a run of yearly payments is worth at the start, in years at the first year's price. As in a
 * spreadsheet's NPV, a year's payments are discounted from the end of that year.
 */
final class TimeValue {
  private static final Input RATE = OwnershipKeys.DISCOUNT_RATE.input();
  private static final Input FALL = OwnershipKeys.PRICE_FALL.input();
  private static final Constant YEAR = constant(1, YEARS);

  static final Expr DISCOUNTS = RATE.above(NOTHING);
  static final Expr PRICES_FALL = FALL.above(NOTHING);

  private static final Step FACTOR =
      step(
          "discount_factor",
          "discount factor",
          NUMBER,
          when(DISCOUNTS, ONE.over(ONE.plus(RATE)), ONE));

  private TimeValue() {}

  /** A sum that is received after this many years. */
  static Expr after(Expr years, Expr amount) {
    return when(DISCOUNTS, amount.times(FACTOR.toThe(ceil(countOf(years)))), amount);
  }

  /** Payments that stay the same. */
  static Expr level(Expr years) {
    Expr count = countOf(years);
    Expr isPartYear = count.above(floor(count));
    Expr whole = when(isPartYear, floor(count), count);
    Expr part = onlyWhen(isPartYear, count.minus(whole).times(FACTOR.toThe(floor(count))));
    return when(
        DISCOUNTS, YEAR.times(FACTOR).times(series(FACTOR, floor(count)).plus(part)), years);
  }

  /**
   * Payments whose price is set anew each {@code lock} years.
   *
   * @param name starts the names of the steps
   */
  static Expr falling(String name, Expr years, Expr lock) {
    Step ratio =
        step(
            "renewal_factor",
            "worth of a price period against the one before",
            NUMBER,
            when(
                lock.above(YEAR),
                FACTOR.times(ONE.minus(FALL)).toThe(countOf(lock)),
                FACTOR.times(ONE.minus(FALL))));
    Step first = step("first_period_years", "worth of the first price period", YEARS, level(lock));
    Step periods = step(name + "_periods", "whole price periods", NUMBER, floor(years.over(lock)));
    Step rest = step(name + "_rest", "time beyond them", YEARS, years.minus(periods.times(lock)));
    Expr sum =
        first
            .times(series(ratio, periods))
            .plus(onlyWhen(rest.above(NOTHING), ratio.toThe(periods).times(level(rest))));
    return when(PRICES_FALL, sum, level(years));
  }

  /** 1 + ratio + ratio² + ..., to this many terms. */
  private static Expr series(Expr ratio, Expr terms) {
    return when(ratio.below(ONE), ONE.minus(ratio.toThe(terms)).over(ONE.minus(ratio)), terms);
  }
}
