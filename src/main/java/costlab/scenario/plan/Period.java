package costlab.scenario.plan;

import static costlab.formula.Formulas.constant;
import static costlab.formula.Formulas.countOf;
import static costlab.formula.Formulas.input;
import static costlab.formula.Formulas.step;
import static costlab.formula.Units.MONTHS;
import static costlab.formula.Units.USD;
import static costlab.formula.Units.YEARS;

import costlab.formula.Expr;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.formula.Unit;
import costlab.report.Report;
import java.util.Objects;

/** How another scenario's {@code cost_usd} becomes a month's cost. */
enum Period {
  JOB("cost of the job", "for the job"),
  MONTH("cost of a month", "a month"),
  TERM("cost of the whole term", "over the whole term");

  static final Input YEARS_KEPT = input("years", "term", YEARS);

  private static final Input COPIES =
      input(PlanKeys.RUNS.name(), "copies running all month", Unit.count("copy", "copies"));

  /** Follows a figure. */
  final String words;

  private final String costWords;

  Period(String costWords, String words) {
    this.costWords = costWords;
    this.words = words;
  }

  static Period of(Report scenario) {
    return switch (Objects.requireNonNull(scenario.heading().period())) {
      case JOB -> JOB;
      case MONTH -> MONTH;
      case TERM -> TERM;
    };
  }

  Input times() {
    return this == JOB ? PlanKeys.RUNS.input() : COPIES;
  }

  /** One of the used scenario's results, as an input. */
  Input given(String result, String qualifier) {
    return input("its_" + result, costWords + qualifier, USD);
  }

  Step monthly(String result, Input given) {
    Expr once =
        this == TERM
            ? given.over(countOf(YEARS_KEPT.times(constant(12, MONTHS.per(YEARS)))))
            : given;
    return step(result, "cost", USD, times().times(once));
  }

  Step explained(Step monthly) {
    return switch (this) {
      case JOB ->
          monthly.note("The scenario prices one job, so runs is how often it runs a month.");
      case MONTH ->
          monthly.note("The scenario already prices a month, so runs counts copies side by side.");
      case TERM ->
          monthly.note(
              "The scenario prices a whole term, which is spread evenly over its months. This is not"
                  + " cash flow: a purchase is paid at the start.");
    };
  }
}
