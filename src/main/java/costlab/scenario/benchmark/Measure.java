package costlab.scenario.benchmark;

import static costlab.formula.Formulas.constant;
import static costlab.formula.Formulas.input;
import static costlab.formula.Units.HOURS;
import static costlab.formula.Units.NUMBER;
import static costlab.formula.Units.SECONDS;
import static costlab.formula.Units.TOKENS;
import static costlab.formula.Units.USD;
import static costlab.formula.Units.USD_PER_HOUR;

import costlab.formula.Constant;
import costlab.formula.Input;
import costlab.formula.Range;
import costlab.formula.Unit;
import costlab.keys.Key;
import java.util.stream.Stream;

/** What the results of a benchmark measure, and in what its work is counted. */
@SuppressWarnings("ImmutableEnumChecker") // No field can be changed, though none is annotated so.
enum Measure {
  SCORE(
      Key.number(
          "score", "score", NUMBER, Range.POSITIVE, "A score that rises in step with speed."),
      Key.number(
          "baseline_hours",
          "time at a score of 100",
          HOURS,
          Range.POSITIVE,
          "With score: the hours that the whole job takes at a score of 100."),
      "score_per_usd",
      "score per dollar-hour",
      NUMBER.per(USD_PER_HOUR).called("point per dollar-hour", "points per dollar-hour"),
      100),
  MINUTES(
      Key.number(
          "minutes_per_run",
          "time for a run",
          Unit.base("minute", "minutes"),
          Range.POSITIVE,
          "How long one run takes."),
      Key.number(
              "runs",
              "runs",
              Unit.count("run", "runs"),
              Range.COUNT,
              "With minutes_per_run: the runs in the whole job, back to back in one rental.")
          .byDefault("1"),
      "usd_per_run",
      "cost per run",
      USD.called("per run"),
      1),
  TOKENS_PER_SECOND(TOKENS, "million", 1e6),
  IMAGES_PER_SECOND(Unit.base("image", "images").styled(Unit.Style.LARGE), "thousand", 1e3),
  ITERATIONS_PER_SECOND(
      Unit.base("iteration", "iterations").styled(Unit.Style.LARGE), "thousand", 1e3);

  /** A result's figure. */
  final Key<Double> figure;

  /** The size of the whole job. */
  final Key<Double> work;

  /** What results are ranked by. */
  final Input value;

  /** The amount of work that {@link #value} is quoted for. */
  final Constant lot;

  Measure(Key<Double> figure, Key<Double> work, String id, String words, Unit unit, double lot) {
    this.figure = figure;
    this.work = work;
    this.value = input(id, words, unit);
    this.lot = constant(lot, work.input().unit());
  }

  Measure(Unit things, String lotWord, double lot) {
    this(
        Key.number(
            things.plural() + "_per_second",
            "speed",
            things.per(SECONDS),
            Range.POSITIVE,
            "The " + things.plural() + " a second, of all the result's GPUs together."),
        Key.number(
            things.plural(),
            things.plural() + " in the job",
            things,
            Range.POSITIVE,
            "With " + things.plural() + "_per_second: the size of the whole job."),
        "usd_per_" + lotWord + "_" + things.plural(),
        "cost per " + lotWord + " " + things.plural(),
        USD.called("per " + lotWord + " " + things.plural()),
        lot);
  }

  String id() {
    return figure.name();
  }

  Unit unit() {
    return figure.input().unit();
  }

  /** As a column's heading: "Tokens per second". */
  String heading() {
    return Character.toUpperCase(id().charAt(0)) + id().substring(1).replace('_', ' ');
  }

  static Measure withId(String id) {
    return Stream.of(values()).filter(each -> each.id().equals(id)).findFirst().orElseThrow();
  }
}
