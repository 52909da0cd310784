package costlab.scenario.training;

import static costlab.scenario.training.Training.SHEET;

import costlab.formula.Input;
import costlab.formula.Units;
import costlab.ranking.Calculation;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.ranking.Output;
import costlab.ranking.Ranking;
import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Place;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Comparison;
import costlab.scenario.OwnPrice;
import costlab.scenario.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a reader asks next: the same job with a deadline, by another method, or on spot. */
final class OtherWays {
  /** Ranking every offer again would double the time of a build. */
  private static final int OFFERS_HURRIED = 8;

  private static final List<Double> USUAL_DEADLINES =
      List.of(720.0, 336.0, 168.0, 72.0, 48.0, 24.0, 12.0, 8.0, 4.0, 2.0, 1.0);

  /** The best offers, ranked again for a deadline of so many hours. */
  record Hurry(double hours, Ranking ranking) {}

  private final Comparison comparison;
  private final Calculation calculation;
  private final Outcome headline;
  private final List<Output> outputs = SHEET.columns("trade_off");
  private final List<List<Value>> rows = new ArrayList<>();

  private OtherWays(Comparison comparison, Outcome headline) {
    this.comparison = comparison;
    this.calculation = comparison.calculation();
    this.headline = headline;
  }

  static Table table(
      Comparison comparison,
      Outcome headline,
      Ranking atAnyCount,
      Optional<Hurry> hurry,
      List<Outcome> frontier,
      Optional<Outcome> spot) {
    OtherWays ways = new OtherWays(comparison, headline);
    ways.add("As estimated", headline);
    hurry.ifPresent(each -> ways.hurried(each, frontier));
    atAnyCount
        .headline()
        .filter(row -> row.objective() < headline.objective())
        .ifPresent(row -> ways.add("On another number of GPUs", row));
    // A measurement holds only for the method measured.
    if (!comparison.scenario().values().isStated(TrainingKeys.MEASURED)) {
      ways.method("full", "Full fine-tuning");
      ways.method("lora", "LoRA");
      ways.method("qlora", "QLoRA");
    }
    spot.ifPresent(row -> ways.add("On spot", row));
    List<Column> columns = new ArrayList<>(List.of(new Column("what_if", "What if")));
    columns.addAll(Wording.columns(ways.outputs));
    columns.add(new Column("reason", "Why not"));
    return new Table(
        "other_ways",
        "A deadline, another method, or spot",
        Text.of(
            "A deadline is tried on the {} best offers, and a method on the answer's own. Spot allows for assumed interruptions.",
            Figure.number(OFFERS_HURRIED)),
        columns,
        ways.rows,
        Place.WHAT_IF);
  }

  /**
   * A stated count passes over offers that suit another, such as those priced per GPU. It is kept
   * where the search finds no headline as sound.
   */
  static Ranking atAnyCount(Comparison comparison, Outcome headline) {
    if (!comparison.scenario().values().isStated(TrainingKeys.GPU_COUNT)) {
      return comparison.ranking();
    }
    Ranking searched =
        comparison
            .ranker()
            .rank(comparison.calculation().with(TrainingKeys.GPU_COUNT.name(), Double.NaN));
    return searched.headline().filter(row -> row.penalty() <= headline.penalty()).isPresent()
        ? searched
        : comparison.ranking();
  }

  /** The longest round deadline that would about halve the time. */
  static Optional<Hurry> hurry(Comparison comparison, Outcome headline, Ranking atAnyCount) {
    double hurried = 0.6 * headline.value(Training.WALL_TIME);
    List<Option> best =
        atAnyCount.outcomes().stream()
            .filter(row -> row.penalty() <= headline.penalty())
            .limit(OFFERS_HURRIED)
            .map(Outcome::option)
            .flatMap(offer -> OwnPrice.isOf(offer) ? everySize(comparison) : Stream.of(offer))
            .toList();
    Calculation anyCount =
        comparison.calculation().among(best).with(TrainingKeys.GPU_COUNT.name(), Double.NaN);
    return USUAL_DEADLINES.stream()
        .filter(hours -> hours <= hurried)
        .findFirst()
        .map(
            hours ->
                new Hurry(
                    hours,
                    comparison.ranker().rank(anyCount.with(TrainingKeys.DEADLINE.name(), hours))));
  }

  /** An own price that names no machine is for any of the usual sizes. */
  private static Stream<Option> everySize(Comparison comparison) {
    return comparison.calculation().options().stream().filter(OwnPrice::isOf);
  }

  /** The trade-offs try more offers at one count, and may have found a cheaper way in time. */
  private void hurried(Hurry hurry, List<Outcome> frontier) {
    String name = "Done in " + new Figure(hurry.hours(), Units.HOURS).plain();
    double found =
        hurry.ranking().headline().map(Outcome::objective).orElse(Double.POSITIVE_INFINITY);
    frontier.stream()
        .filter(way -> way.value(Training.WALL_TIME) <= hurry.hours() && way.objective() < found)
        .findFirst()
        .ifPresentOrElse(way -> add(name, way), () -> add(name, hurry.ranking()));
  }

  private void method(String id, String name) {
    Input method = SHEET.input("method");
    if (headline.value(method) != method.valueOf(id)) {
      add(
          name,
          comparison
              .ranker()
              .rank(
                  calculation
                      .among(List.of(headline.option()))
                      .with("method", method.valueOf(id))));
    }
  }

  private void add(String name, Ranking ranking) {
    ranking
        .headline()
        .ifPresentOrElse(
            row -> add(name, row),
            () ->
                add(
                    name,
                    Collections.nCopies(outputs.size(), Value.BLANK),
                    ranking.exclusions().get(0).reason()));
  }

  private void add(String name, Outcome row) {
    add(name, comparison.wording().cells(outputs, row), "");
  }

  private void add(String name, List<Value> cells, String reason) {
    List<Value> row = new ArrayList<>(List.of(new Value.Words(name)));
    row.addAll(cells);
    row.add(new Value.Words(reason));
    rows.add(row);
  }
}
