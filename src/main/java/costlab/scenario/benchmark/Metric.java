package costlab.scenario.benchmark;

import static costlab.formula.Units.NUMBER;
import static costlab.formula.Units.SECONDS;
import static costlab.formula.Units.TOKENS;
import static costlab.formula.Units.USD;

import costlab.formula.Quantity;
import costlab.formula.Range;
import costlab.formula.Substitution.Naming;
import costlab.formula.Unit;
import costlab.keys.Key;
import costlab.sheet.FormulaSheet;
import java.util.stream.Stream;

/** What the results of a benchmark measure, and in what its work is counted. */
@SuppressWarnings("ImmutableEnumChecker") // No field can be changed, though none is annotated so.
enum Metric {
  SCORE(
      Key.number(
          "score", "score", NUMBER, Range.POSITIVE, "A score that rises in step with speed."),
      FormulaSheet.named("benchmark/worth").number("baseline_hours"),
      Naming.of(FormulaSheet.named("benchmark/worth").step("score_per_usd"))),
  MINUTES(
      Key.number(
          "minutes_per_run",
          "time for a run",
          Unit.base("minute", "minutes"),
          Range.POSITIVE,
          "How long one run takes."),
      FormulaSheet.named("benchmark/worth").number("runs"),
      costPer("run")),
  TOKENS_PER_SECOND(TOKENS, "million"),
  IMAGES_PER_SECOND(Unit.base("image", "images").styled(Unit.Style.LARGE), "thousand"),
  ITERATIONS_PER_SECOND(Unit.base("iteration", "iterations").styled(Unit.Style.LARGE), "thousand");

  /** A result's figure. */
  final Key<Double> figure;

  /** The size of the whole job. */
  final Key<Double> work;

  /** What results are ranked by. */
  private final Naming value;

  Metric(Key<Double> figure, Key<Double> work, Naming value) {
    this.figure = figure;
    this.work = work;
    this.value = value;
  }

  Metric(Unit things, String lot) {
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
        costPer(lot + " " + things.plural()));
  }

  private static Naming costPer(String lot) {
    return new Naming(
        "usd_per_" + lot.replace(' ', '_'), "cost per " + lot, USD.called("per " + lot));
  }

  /** What this measure calls a quantity of the sheets, which serve every measure. */
  Naming naming(Quantity written) {
    String name = written.name();
    Unit unit = figure.input().unit();
    Naming own =
        switch (name) {
          case "stated_figure" -> new Naming(name, "measured " + figure.words(), unit);
          case "baseline" -> new Naming(name, "baseline " + figure.words(), unit);
          case "ranked_figure" -> new Naming(name, figure.words(), unit);
          case "best_figure" -> new Naming(name, figure.words() + ", at best", unit);
          case "up_to", "baseline_up_to", "range_from", "range_to" ->
              new Naming(name, written.words(), unit);
          case "job_size" -> Naming.of(this == SCORE || this == MINUTES ? written : work.input());
          case "value" -> value;
          case "value_best" ->
              new Naming(value.name() + "_best", value.words() + ", at best", value.unit());
          default -> Naming.of(written);
        };
    // Only the unit's words change: the sheets have these as plain numbers.
    Unit words = written.unit().lookingLike(own.unit());
    return new Naming(
        own.name(), own.words(), words.equals(written.unit()) ? written.unit() : words);
  }

  String id() {
    return figure.name();
  }

  /** As a column's heading: "Tokens per second". */
  String heading() {
    return Character.toUpperCase(id().charAt(0)) + id().substring(1).replace('_', ' ');
  }

  static Metric withId(String id) {
    return Stream.of(values()).filter(each -> each.id().equals(id)).findFirst().orElseThrow();
  }
}
