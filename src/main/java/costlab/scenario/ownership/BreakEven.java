package costlab.scenario.ownership;

import static costlab.formula.Formulas.NOTHING;
import static costlab.formula.Formulas.ONE;
import static costlab.formula.Formulas.UNDEFINED;
import static costlab.formula.Formulas.ceil;
import static costlab.formula.Formulas.condition;
import static costlab.formula.Formulas.constant;
import static costlab.formula.Formulas.input;
import static costlab.formula.Formulas.not;
import static costlab.formula.Formulas.number;
import static costlab.formula.Formulas.onlyWhen;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.MONTHS;
import static costlab.formula.Units.SHARE;
import static costlab.formula.Units.TRUTH;
import static costlab.formula.Units.USD;
import static costlab.formula.Units.YEARS;

import costlab.formula.Constant;
import costlab.formula.Expr;
import costlab.formula.Input;
import costlab.formula.Sentence;
import costlab.formula.Step;
import costlab.ranking.Outcome;
import costlab.ranking.Search;
import java.util.List;

/**
 * Owning against one rental: the utilisation at which they cost the same, and the payback month.
 */
final class BreakEven {
  static final Input IS_OWNED = input("is_owned", "it is owned", TRUTH);
  static final Expr IS_RENTED = not(IS_OWNED);
  static final Input MONTH = input("month", "month", MONTHS.called(""));

  private static final Constant MONTHS_PER_YEAR = constant(12, MONTHS.per(YEARS));

  static final Step LAST_MONTH =
      step(
          "last_month", "last month", MONTH.unit(), ceil(Owning.YEARS_KEPT.times(MONTHS_PER_YEAR)));

  private static final Expr AT_END = MONTH.atLeast(LAST_MONTH);
  private static final Step ELAPSED =
      step("years_so_far", "time so far", YEARS, MONTH.over(MONTHS_PER_YEAR));

  static final Step RENT_SO_FAR =
      step(
          "rent_so_far_usd",
          "spent on renting by then",
          USD,
          when(AT_END, Renting.TOTAL, Renting.paidIn(ELAPSED)));

  final Step saving;
  final Step crossing;
  final Step utilization;
  final Step ownSoFar;
  final Step payback;
  final Search.Variable paybackSearch;

  /** Exactly one of these four holds for a rental. */
  final Step winsAbove;

  final Step winsBelow;
  final Step alwaysWins;
  final Step neverWins;

  BreakEven(Owning owning) {
    saving = step("saving_usd", "saving from owning", USD, Renting.TOTAL.minus(owning.total));

    // Both costs are straight lines in utilisation, so they cross at most once.
    crossing =
        step(
            "crossing_utilization",
            "utilisation at which both cost the same",
            SHARE,
            when(
                Renting.COMMITTED,
                Renting.EVERY_HOUR.minus(owning.ifIdle).over(Owning.BUSY_POWER),
                owning.ifIdle.over(Renting.EVERY_HOUR.minus(Owning.BUSY_POWER))));
    Step crosses =
        condition(
            "crosses", "there is a break-even", crossing.above(NOTHING).and(crossing.atMost(ONE)));
    utilization =
        step(
            "break_even_utilization",
            "break-even utilisation",
            SHARE,
            when(crosses, crossing, UNDEFINED));
    Expr rentRisesFaster =
        onlyWhen(not(Renting.COMMITTED), Renting.EVERY_HOUR).above(Owning.BUSY_POWER);
    Expr winsAtHalf =
        owning
            .ifIdle
            .plus(Owning.BUSY_POWER.times(number(0.5)))
            .atMost(Renting.EVERY_HOUR.times(when(Renting.COMMITTED, ONE, number(0.5))));
    winsAbove =
        condition("wins_above", "owning wins above the break-even", crosses.and(rentRisesFaster));
    winsBelow =
        condition(
            "wins_below", "owning wins below the break-even", crosses.and(not(rentRisesFaster)));
    alwaysWins =
        condition("always_wins", "owning always wins", IS_RENTED.and(not(crosses)).and(winsAtHalf));
    neverWins =
        condition(
            "never_wins", "renting always wins", IS_RENTED.and(not(crosses)).and(not(winsAtHalf)));

    ownSoFar =
        step(
            "own_so_far_usd",
            "spent on owning by then",
            USD,
            when(
                AT_END,
                owning.total,
                owning.upfront.plus(owning.yearly.times(TimeValue.level(ELAPSED)))));
    Step paidBack = condition("paid_back", "has owning paid back?", ownSoFar.atMost(RENT_SO_FAR));
    payback =
        step("payback_month", "payback month", MONTH.unit(), when(paidBack, MONTH, UNDEFINED))
            .note(
                "The first month by whose end owning has cost no more than renting. Resale counts only in the last month.");
    Step found =
        condition("payback_settled", "no later month matters", IS_OWNED.or(paidBack).or(AT_END));
    Constant oneMonth = constant(1, MONTH.unit());
    paybackSearch =
        new Search.Variable(
            MONTH,
            step("first_month", "first month", MONTH.unit(), oneMonth),
            step("next_month", "next month", MONTH.unit(), MONTH.plus(oneMonth)),
            found);
  }

  /** One of these holds for each rental, and says who wins. */
  List<Sentence> verdicts() {
    return List.of(
        Sentence.of("Owning is cheaper above {} utilisation, and renting below it.", utilization)
            .when(winsAbove),
        Sentence.of(
                "Owning is cheaper below {} utilisation; above it, electricity tips the balance to renting.",
                utilization)
            .when(winsBelow),
        Sentence.of("There is no break-even: owning wins at any utilisation.").when(alwaysWins),
        Sentence.of("There is no break-even: renting wins at any utilisation, even 100%.")
            .when(neverWins));
  }

  Sentence verdict(Outcome rental) {
    return verdicts().stream()
        .filter(verdict -> rental.holds(verdict.condition()))
        .findFirst()
        .orElseThrow();
  }
}
