package costlab.scenario;

import costlab.formula.Evaluation;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.report.Chart;
import costlab.report.Figure;
import costlab.report.Listing;
import costlab.report.Place;
import costlab.report.Plot;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.sheet.FormulaSheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;

/** One row's offer against a price per token, as the load grows with its shape unchanged. */
public final class BreakEven {
  /** Each try adds an instance or more, so this is a larger load than most will run. */
  private static final int MOST_TRIES = 500;

  /** So many times the scenario's load is beyond any real one. */
  private static final double HEAVIEST = 1e9;

  /** From so many times the load, rent is as good as a straight line. */
  private static final double FAR_HEAVIER = 100;

  /** Bills that differ by less, in proportion, are the same. */
  private static final double SAME_WITHIN = 1e-9;

  private static final double PRINTED_ALIKE = 0.005;

  private static final double[] TABLE_FACTORS = {0.01, 0.03, 0.1, 0.3, 1, 3, 10};

  /** The chart's loads grow by this factor, and reach this far past those that it must show. */
  private static final double CHART_STEP = 1.15;

  private static final double CHART_MARGIN = 10;

  private final FormulaSheet sheet;
  private final Input load;
  private final Step rent;
  private final Step api;
  private final Evaluation now;
  private final Text rivals;
  private final double breakEven;
  private final double lastBreakEven;

  /**
   * @param sheet a kind's, with {@code paying_load}, {@code at_the_break_even}, {@code
   *     at_the_last_break_even}, {@code as_the_load_moves} and the columns of {@code
   *     api_comparison}
   * @param now the row's worksheet, in which only the load need change
   * @param name of the row
   * @param seller of the tokens
   */
  BreakEven(FormulaSheet sheet, Input load, Evaluation now, Text name, Text seller) {
    this.sheet = sheet;
    this.load = load;
    this.now = now;
    rent = sheet.step("cost_usd");
    api = sheet.step("api_cost_usd");
    rivals =
        Text.of(
            "For {}, in replicas of {}, against {}.",
            name,
            Figure.of(sheet.quantity("replica_gpus"), now),
            seller);
    breakEven = lowestLoadThatPays();
    lastBreakEven = lowestLoadThatAlwaysPays();
  }

  /** The lowest load at which renting costs no more; unknown where there is none. */
  public static Figure loadOf(Optional<BreakEven> found) {
    return found
        .map(each -> new Figure(each.breakEven, each.load.unit()))
        .orElse(Figure.number(Double.NaN));
  }

  public Text summary() {
    return finding().then(assumption());
  }

  private Text assumption() {
    return Wording.say(now, sheet.phrases("as_the_load_moves"));
  }

  private Text finding() {
    if (breakEven == 0) {
      return Text.of("On this offer, renting beats the API however small the load.");
    }
    return Double.isNaN(breakEven)
        ? Text.of(
            "On this offer, no load was found at which renting beats the API. Only this size of replica was tried.")
        : say("at_the_break_even", breakEven).then(beyond());
  }

  private Text beyond() {
    if (Double.isNaN(lastBreakEven)) {
      return Text.of("Rent rises in steps, so the API may win again above that.");
    }
    return lastBreakEven == breakEven ? Text.EMPTY : say("at_the_last_break_even", lastBreakEven);
  }

  private Text say(String phrase, double at) {
    return Wording.say(now.with(load, at), sheet.phrases(phrase));
  }

  public Table table() {
    List<Evaluation> bills =
        DoubleStream.of(
                withBreakEven(
                    DoubleStream.of(TABLE_FACTORS).map(factor -> factor * now.value(load))))
            .mapToObj(each -> now.with(load, each))
            .toList();
    return new Listing<Evaluation>()
        .outputs(sheet.columns("api_comparison"), Wording::value)
        .words("cheaper", "Cheaper", this::cheaper)
        .table(
            "api_comparison",
            "Renting against a price per token",
            rivals
                .then(assumption())
                .then(Text.of("Rent rises in steps, so the API may win again just after each.")),
            bills);
  }

  private String cheaper(Evaluation bills) {
    if (bills.value(load) == breakEven || bills.value(load) == lastBreakEven) {
      return "equal";
    }
    return bills.value(rent) < bills.value(api) ? "renting" : "API";
  }

  public Chart chart() {
    double own = now.value(load);
    double other = breakEven > 0 ? breakEven : own;
    List<Plot.Point> renting = new ArrayList<>();
    List<Plot.Point> buying = new ArrayList<>();
    double last = Math.max(own, other) * CHART_MARGIN;
    for (double each = Math.min(own, other) / CHART_MARGIN; each <= last; each *= CHART_STEP) {
      Evaluation bills = now.with(load, each);
      renting.add(Plot.Point.at(each, bills.value(rent)));
      buying.add(Plot.Point.at(each, bills.value(api)));
    }
    List<Plot.Point> marks = new ArrayList<>(List.of(mark(own, "This scenario")));
    if (breakEven > 0) {
      marks.add(mark(breakEven, "Break-even"));
    }
    return new Chart(
        "api_break_even",
        "Renting or tokens, as the load grows",
        rivals.then(summary()),
        new Plot.Graph(
            Plot.Axis.log(load.heading(), load.unit()),
            Plot.Axis.log(rent.heading(), rent.unit()),
            List.of(
                new Plot.Series(new Value.Words("Renting"), Plot.Mark.LINE, renting),
                new Plot.Series(
                    new Value.Words("By the token"),
                    Plot.Mark.LINE,
                    List.of(buying.get(0), buying.get(buying.size() - 1))),
                new Plot.Series(Value.BLANK, Plot.Mark.DOTS, marks))),
        Place.CHOICE);
  }

  private Plot.Point mark(double at, String label) {
    return new Plot.Point(at, now.with(load, at).value(rent), new Value.Words(label));
  }

  private double[] withBreakEven(DoubleStream loads) {
    return DoubleStream.concat(loads, DoubleStream.of(breakEven, lastBreakEven))
        .filter(each -> each > 0)
        .sorted()
        .distinct()
        .toArray();
  }

  /**
   * From the smallest bill, moves to the load that would pay for it. If that costs no more it is
   * the answer, and no load that was skipped could have been.
   */
  private double lowestLoadThatPays() {
    Step loadThatPays = sheet.step("paying_load");
    Evaluation bills = now.with(load, now.value(load) * 1e-12);
    for (int tries = 0; tries < MOST_TRIES; tries++) {
      double next = bills.value(loadThatPays);
      if (!(next < HEAVIEST * Math.max(1, now.value(load)))) {
        break;
      }
      if (tries == 0 && next <= bills.value(load)) {
        return 0;
      }
      Evaluation grown = now.with(load, next);
      if (grown.value(rent) <= bills.value(rent) * (1 + SAME_WITHIN)) {
        return next;
      }
      bills = grown;
    }
    return Double.NaN;
  }

  /**
   * The same from above: a load that pays for its bill pays for it down to {@code paying_load}, so
   * renting wins at every load that was skipped. Unknown where the API wins at a far heavier load.
   */
  private double lowestLoadThatAlwaysPays() {
    if (!(breakEven > 0)) {
      return breakEven;
    }
    Step loadThatPays = sheet.step("paying_load");
    double from = Math.max(breakEven, now.value(load)) * FAR_HEAVIER;
    for (int tries = 0; tries < MOST_TRIES; tries++) {
      double next = now.with(load, from).value(loadThatPays);
      if (!(next < from * (1 - SAME_WITHIN))) {
        boolean isFirst = from < breakEven * (1 + PRINTED_ALIKE);
        return tries == 0 ? Double.NaN : isFirst ? breakEven : from;
      }
      from = next;
    }
    return Double.NaN;
  }
}
