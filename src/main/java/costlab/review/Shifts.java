package costlab.review;

import costlab.formula.Money;
import costlab.formula.Units;
import costlab.report.CostPeriod;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Text;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the amounts of a scenario, other than its cost, whose move a reviewer should see. */
final class Shifts {
  /** The usual drift of an amount that nobody pays is no news. */
  private static final Threshold MATERIAL = new Threshold(0.05, true);

  private final Snapshot before;
  private final Snapshot after;
  private final Stakes was;
  private final Stakes is;
  private final Money money;

  Shifts(Snapshot before, Snapshot after, Money money) {
    this.before = before;
    this.after = after;
    this.was = before.stakes();
    this.is = after.stakes();
    this.money = money;
  }

  List<Shift> all() {
    Stream<Shift> moved =
        Stream.of(
                total(),
                knownItems(),
                unitCost(),
                commitments(),
                losingSide(),
                afterLevers(),
                range())
            .flatMap(Function.identity())
            .filter(Shift::hasMoved);
    return Stream.concat(yearly(), moved).toList();
  }

  /** Costs for terms of two lengths say little until each is given for a year. */
  private Stream<Shift> yearly() {
    if (!(Math.abs(is.years() - was.years()) > 0)) {
      return Stream.empty();
    }
    Text what =
        Text.of(
            "a year, as the term goes from {} to {}",
            new Figure(was.years(), Units.YEARS).bare(),
            new Figure(is.years(), Units.YEARS));
    return Stream.of(Shift.of(before.usd() / was.years(), after.usd() / is.years(), what, money));
  }

  private Stream<Shift> total() {
    boolean isMoreThanCost =
        Cause.differ(before.usd(), was.totalUsd()) || Cause.differ(after.usd(), is.totalUsd());
    String what = after.heading().period() == CostPeriod.MONTH ? "over all its months" : "in all";
    return isMoreThanCost && !lacksATotal()
        ? Stream.of(shift(was.totalUsd(), is.totalUsd(), what))
        : Stream.empty();
  }

  private boolean lacksATotal() {
    return before.isPlan() && after.isPlan() && !(before.hasCost() && after.hasCost());
  }

  /**
   * An item that gains or loses its price moves the known sum by nature, and may hide a rise of the
   * rest, so they are also added up without it. To give a plan its total is no rise, unless that
   * total is over the budget.
   */
  private Stream<Shift> knownItems() {
    if (!lacksATotal()) {
      return Stream.empty();
    }
    Shift known =
        shift(was.knownUsd(), is.knownUsd(), "in the items whose cost is known")
            .limitedIf(!after.hasCost() || after.decision().budget().isOver());
    Set<String> unpriced = new TreeSet<>();
    Stream.of(was, is)
        .flatMap(side -> side.items().entrySet().stream())
        .filter(item -> item.getValue().isNaN())
        .forEach(item -> unpriced.add(item.getKey()));
    Text names =
        Phrases.few(unpriced.stream().map(name -> Text.of("“{}”", Phrases.clipped(name))).toList());
    Shift rest =
        Shift.of(
            sum(was.items(), unpriced),
            sum(is.items(), unpriced),
            Text.of("without {}", names),
            money);
    boolean isSame =
        !Cause.differ(known.beforeUsd(), rest.beforeUsd())
            && !Cause.differ(known.afterUsd(), rest.afterUsd());
    return isSame ? Stream.of(known.limitedIf(true)) : Stream.of(known, rest);
  }

  private static double sum(Map<String, Double> items, Set<String> without) {
    return items.entrySet().stream()
        .filter(item -> !without.contains(item.getKey()))
        .mapToDouble(Map.Entry::getValue)
        .sum();
  }

  /** What a benchmark or a trial is ranked by, where both sides count it in the same way. */
  private Stream<Shift> unitCost() {
    String id = after.answer().resultId();
    Figure now = after.answer().figure();
    // In today's currency, and at today's rate.
    Figure earlier = now.at(before.answer().figure().value());
    if (Set.of("", "cost_usd", Report.TOTAL).contains(id)
        || !id.equals(before.answer().resultId())
        || Cause.differ(was.scoreBaseline(), is.scoreBaseline())
        || earlier.plain().equals(now.plain())
        || !(before.hasAnswer() && after.hasAnswer())) {
      return Stream.empty();
    }
    // A score for a dollar is better when higher, so it is judged as the cost of a point.
    boolean isScore = id.equals(Stakes.SCORE);
    double from = isScore ? 1 / earlier.value() : earlier.value();
    double to = isScore ? 1 / now.value() : now.value();
    Text words =
        Text.of("{} to {}", now.isKnown() ? earlier.bare() : earlier, now)
            .then(Shift.percent(from, to, isScore ? " in cost" : ""));
    return Stream.of(new Shift(from, to, words, true));
  }

  /** Not limited, since the cost already counts each month of them. */
  private Stream<Shift> commitments() {
    return Stream.of(
            shift(was.signedUsd(), is.signedUsd(), "signed for"),
            shift(was.upfrontUsd(), is.upfrontUsd(), "paid up front"))
        .filter(Shift::isKnown)
        .map(shift -> shift.limitedIf(false));
  }

  /** Of buying and renting, one that wins on neither side. */
  private Stream<Shift> losingSide() {
    String what = is.owningWins() ? "for the best rental, which loses" : "for owning, which loses";
    return Stream.of(shift(was.losingUsd(), is.losingUsd(), what))
        .filter(side -> side.isKnown() && was.owningWins() == is.owningWins())
        .filter(side -> !MATERIAL.isAboveChange(side.beforeUsd(), side.afterUsd()))
        .map(side -> side.limitedIf(false));
  }

  /** Only where it parts from the cost, which it follows as prices move. */
  private Stream<Shift> afterLevers() {
    return Stream.of(shift(was.afterLeversUsd(), is.afterLeversUsd(), "after its savings"))
        .filter(Shift::isKnown)
        .filter(
            saved ->
                !MATERIAL.isAboveChange(
                    saved.beforeUsd() / before.usd(), saved.afterUsd() / after.usd()))
        .map(saved -> saved.limitedIf(false));
  }

  /** A new calibration may leave a cost alone, and make it far less sure. */
  private Stream<Shift> range() {
    return Stream.of(shift(was.highUsd(), is.highUsd(), "at the high end"))
        .filter(top -> top.isKnown() && !Cause.differ(before.usd(), after.usd()))
        .filter(top -> !MATERIAL.isAboveChange(top.beforeUsd(), top.afterUsd()))
        .map(top -> top.limitedIf(false));
  }

  private Shift shift(double from, double to, String what) {
    return Shift.of(from, to, Text.of("{}", what), money);
  }
}
