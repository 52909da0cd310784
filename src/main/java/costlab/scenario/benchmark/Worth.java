package costlab.scenario.benchmark;

import static costlab.formula.Formulas.NOTHING;
import static costlab.formula.Formulas.UNDEFINED;
import static costlab.formula.Formulas.condition;
import static costlab.formula.Formulas.constant;
import static costlab.formula.Formulas.input;
import static costlab.formula.Formulas.known;
import static costlab.formula.Formulas.max;
import static costlab.formula.Formulas.min;
import static costlab.formula.Formulas.number;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.HOURS;
import static costlab.formula.Units.NUMBER;
import static costlab.formula.Units.SECONDS_PER_HOUR;
import static costlab.formula.Units.TRUTH;
import static costlab.formula.Units.USD;
import static costlab.formula.Units.USD_PER_HOUR;

import costlab.formula.Constant;
import costlab.formula.Expr;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.scenario.Billing;
import costlab.scenario.Price;

/** From a measured figure and a price to what the work costs. */
final class Worth {
  static final Input GPU_COUNT = BenchmarkKeys.GPU_COUNT.input();
  static final Billing BILLING = new Billing(GPU_COUNT);
  static final Input OWN_PRICE = input("has_own_price", "it has its own price", TRUTH);
  static final Input HAS_PROVIDER = input("has_provider", "it names a provider", TRUTH);
  static final Input IS_BASELINE = input("is_baseline", "it is the baseline", TRUTH);

  static final Step HOURLY =
      step(
              "usd_per_hour",
              "hourly price",
              USD_PER_HOUR,
              when(
                  OWN_PRICE,
                  Price.LISTED,
                  when(
                      Billing.AS_BILLED,
                      BILLING.instances.times(BILLING.instancePrice),
                      GPU_COUNT.times(Price.PER_GPU_HOUR))))
          .noteWhen(OWN_PRICE, "The scenario states this price; it is not from the catalog.")
          .noteWhen(
              BILLING.idleGpus.above(NOTHING),
              "This pays for {} that the result does not use.",
              BILLING.idleGpus);

  private static final Constant FULL_SCORE = number(100);
  private static final Expr IS_ROUNDED = Billing.AS_BILLED.and(HAS_PROVIDER);

  /** All that follows from one end of a result's range. */
  record End(Step figure, Step score, Step scorePerUsd, Step hours, Step cost, Step value) {}

  final Measure measure;
  final Input stated;
  final Input upTo;
  final Input baseline;
  final Input work;
  final Step isRange;
  final Step bottom;
  final Step top;

  /** The end that is ranked, and the only one of a result that is no range. */
  final End slow;

  final End fast;

  Worth(Measure measure) {
    this.measure = measure;
    String words = measure.figure.words();
    stated = input("stated_figure", "measured " + words, measure.unit());
    upTo = input("up_to", "top of the range", measure.unit());
    baseline = input("baseline", "baseline " + words, measure.unit());
    work = measure.work.input();
    isRange = condition("is_range", "it is a range", known(upTo));
    // The baseline's figure is one input for all rows, so that changing it rescales them all.
    Expr given = when(IS_BASELINE, baseline, stated);
    Expr least = when(isRange, min(given, upTo), given);
    Expr most = when(isRange, max(given, upTo), given);
    bottom = step("range_from", "bottom of the range", measure.unit(), least);
    top = step("range_to", "top of the range", measure.unit(), most);
    boolean isTime = measure == Measure.MINUTES;
    slow =
        end(
            step("ranked_figure", words, measure.unit(), isTime ? most : least)
                .noteWhen(
                    isRange,
                    "The figure is a range, {} to {}. The slower end is ranked; nothing is averaged.",
                    bottom,
                    top),
            "",
            "");
    fast =
        end(
            step("best_figure", words + ", at best", measure.unit(), isTime ? least : most),
            "_best",
            ", at best");
  }

  private End end(Step figure, String id, String words) {
    Step score = step("score" + id, "score" + words, NUMBER, score(figure));
    Step scorePerUsd = valueStep(Measure.SCORE, id, words, score.over(HOURLY));
    Step hours = step("wall_hours" + id, "time for the job" + words, HOURS, hours(figure, score));
    Expr billed = id.isEmpty() ? Billing.billedTime(hours) : Billing.billedHours(hours);
    Step cost =
        step(
            id.isEmpty() ? "cost_usd" : "cost_best_usd",
            "cost of the job" + words,
            USD,
            HOURLY.times(when(IS_ROUNDED, billed, hours)));
    Step value =
        switch (measure) {
          case SCORE -> scorePerUsd;
          case MINUTES -> valueStep(measure, id, words, cost.over(work));
          default ->
              valueStep(
                  measure,
                  id,
                  words,
                  when(known(work), cost.over(work), HOURLY.over(figure.times(SECONDS_PER_HOUR)))
                      .times(measure.lot));
        };
    return new End(figure, score, scorePerUsd, hours, cost, value);
  }

  private Expr score(Step figure) {
    Expr speedUp = measure == Measure.MINUTES ? baseline.over(figure) : figure.over(baseline);
    return when(
        known(baseline), speedUp.times(FULL_SCORE), measure == Measure.SCORE ? figure : UNDEFINED);
  }

  private Expr hours(Step figure, Step score) {
    return switch (measure) {
      case SCORE -> work.times(FULL_SCORE).over(score);
      case MINUTES -> work.times(figure).over(constant(60, measure.unit().per(HOURS)));
      default -> work.over(figure).over(SECONDS_PER_HOUR);
    };
  }

  private static Step valueStep(Measure measure, String id, String words, Expr formula) {
    Input value = measure.value;
    return step(value.name() + id, value.words() + words, value.unit(), formula);
  }
}
