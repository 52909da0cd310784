package costlab.scenario.ownership;

import static costlab.formula.Units.NUMBER;
import static costlab.formula.Units.SHARE;
import static costlab.formula.Units.USD;
import static costlab.formula.Units.USD_PER_GPU_HOUR;
import static costlab.scenario.ownership.BreakEven.IS_RENTED;
import static costlab.scenario.ownership.BreakEven.LAST_MONTH;
import static costlab.scenario.ownership.BreakEven.MONTH;
import static costlab.scenario.ownership.BreakEven.RENT_SO_FAR;

import costlab.formula.Evaluation;
import costlab.formula.Expr;
import costlab.formula.Formulas;
import costlab.formula.Step;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.ranking.Output;
import costlab.report.Chart;
import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Plot;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Comparison;
import costlab.scenario.Price;
import costlab.scenario.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tables and charts of a buy-or-rent report. Every figure is read from the worksheet. */
final class OwnershipExhibits {
  private static final List<Double> UTILIZATIONS = List.of(0.1, 0.25, 0.4, 0.55, 0.7, 0.85, 1.0);
  private static final List<Double> PRICE_FACTORS = List.of(0.25, 0.5, 0.75, 1.0, 1.5, 2.0);

  private final Comparison comparison;
  private final Wording wording;
  private final Owning owning;
  private final BreakEven breakEven;
  private final Outcome rental;

  /** Each exhibit that needs one rental is for {@code rental}, the best. */
  OwnershipExhibits(Comparison comparison, OwnershipModel model, Outcome rental) {
    this.comparison = comparison;
    this.wording = comparison.wording();
    this.owning = model.owning;
    this.breakEven = model.breakEven;
    this.rental = rental;
  }

  /** Owning against the best rental of each kind of pricing. */
  Chart cumulativeChart() {
    List<Plot.Series> series = new ArrayList<>();
    series.add(line(new Value.Words("Own"), rental, breakEven.ownSoFar));
    for (String pricing : Price.PRICINGS) {
      comparison
          .ranking()
          .best(row -> row.label(Option.PRICING).equals(pricing))
          .ifPresent(row -> series.add(line(wording.name(row), row, RENT_SO_FAR)));
    }
    return new Chart(
        "cumulative_cost",
        "Cumulative cost, buying or renting",
        wording
            .say(rental, "Owning starts at {} and ends at {}.", owning.upfront, owning.total)
            .then(payback(rental)),
        new Plot.Graph(
            Plot.Axis.linear("Month", NUMBER), Plot.Axis.linear("Spent so far", USD), series));
  }

  Table cumulativeTable() {
    List<List<Value>> rows =
        months(rental)
            .map(
                at ->
                    List.<Value>of(
                        Figure.of(MONTH, at),
                        Figure.of(breakEven.ownSoFar, at),
                        Figure.of(RENT_SO_FAR, at),
                        Figure.usd(at.value(RENT_SO_FAR.minus(breakEven.ownSoFar)))))
            .toList();
    return new Table(
        "cumulative",
        "Cumulative cost by month",
        Text.of(
            "Spent by the end of each month, against {}. The last month includes any resale, and what is still owed on a reservation.",
            wording.name(rental)),
        List.of(
            new Column("month", "Month"),
            new Column("own_usd", "Owning"),
            new Column("rent_usd", "Renting"),
            new Column("saving_usd", "Owning saves")),
        rows);
  }

  Table breakEvens() {
    List<Output> outputs =
        List.of(
            Output.shown(Option.NAME, "Rental"),
            Output.shown(Option.PROVIDER, "Provider"),
            Output.shown(Renting.PER_GPU_HOUR, "Per GPU-hour"),
            Output.shown(breakEven.saving, "Owning saves"),
            Output.data(breakEven.utilization),
            Output.data(breakEven.payback));
    List<Column> columns = new ArrayList<>(Wording.columns(outputs));
    columns.addAll(
        List.of(new Column("verdict", "Who wins"), new Column("payback_in_words", "Payback")));
    List<List<Value>> rows = new ArrayList<>();
    for (Outcome row : comparison.ranking().outcomes()) {
      if (row.holds(IS_RENTED)) {
        List<Value> cells = new ArrayList<>(wording.cells(outputs, row));
        cells.add(verdict(row));
        cells.add(
            paysBack(row)
                ? wording.say(row, "month {}", breakEven.payback)
                : Text.of("not within the term"));
        rows.add(cells);
      }
    }
    return new Table(
        "break_even",
        "Break-even against each rental",
        wording.say(
            rental,
            "In the order of the ranking. Savings and paybacks are at {} utilisation; a negative saving means that renting is cheaper.",
            Owning.USE),
        columns,
        rows);
  }

  /** For a rental that is paid by use, if there is one: a reservation ignores utilisation. */
  Chart grid() {
    Outcome base =
        comparison
            .ranking()
            .best(row -> row.holds(IS_RENTED) && !row.holds(Renting.COMMITTED))
            .orElse(rental);
    List<Evaluation> prices =
        PRICE_FACTORS.stream()
            .map(factor -> base.evaluation().with(Price.LISTED, factor * base.value(Price.LISTED)))
            .toList();
    List<List<Double>> cells =
        UTILIZATIONS.stream()
            .map(
                use ->
                    prices.stream()
                        .map(at -> at.with(Owning.USE, use).value(breakEven.saving))
                        .toList())
            .toList();
    return new Chart(
        "utilization_by_price",
        "What owning saves, by utilisation and rental price",
        Text.of(
            "Against {}, at a quarter to twice its price of {}. A negative figure means that renting is cheaper.",
            wording.name(base),
            Figure.of(Renting.PER_GPU_HOUR, base.evaluation())),
        new Plot.Heat(
            Plot.Axis.linear("Rent per GPU-hour", USD_PER_GPU_HOUR),
            prices.stream().map(at -> at.value(Renting.PER_GPU_HOUR)).toList(),
            Plot.Axis.linear("Utilisation", SHARE),
            UTILIZATIONS,
            USD,
            cells));
  }

  Table costs() {
    List<List<Value>> rows = new ArrayList<>();
    owning.upfrontItems.forEach(item -> addCost(rows, item.words(), item));
    Stream.concat(owning.yearlyItems.stream(), Stream.of(Owning.POWER_COST, Owning.STAFF_COST))
        .forEach(
            item ->
                addCost(
                    rows,
                    item instanceof Step ? item.heading() : item.words(),
                    item.times(Owning.YEARS_COUNTED)));
    addCost(rows, "Resale", Formulas.NOTHING.minus(Owning.RESALE_CREDIT));
    return new Table(
        "own_costs",
        "Where the cost of owning goes",
        wording.say(
            rental, "Each item over {}. They add up to {}.", Owning.YEARS_KEPT, owning.total),
        List.of(
            new Column("name", "Item"),
            new Column("cost_usd", "Over the term"),
            new Column("share", "Share")),
        rows);
  }

  Text verdict(Outcome row) {
    return wording.say(breakEven.verdict(row), row);
  }

  Text payback(Outcome row) {
    return paysBack(row)
        ? Text.of(
            "Against {}, it pays back in month {}.",
            wording.name(row),
            wording.value(breakEven.payback, row))
        : Text.of(
            "Against {}, it does not pay back within {}.",
            wording.name(row),
            wording.value(Owning.YEARS_KEPT, row));
  }

  private boolean paysBack(Outcome row) {
    return !Double.isNaN(row.value(breakEven.payback));
  }

  private void addCost(List<List<Value>> rows, String name, Expr amount) {
    double usd = rental.value(amount);
    if (usd != 0) {
      rows.add(
          List.of(
              new Value.Words(name),
              Figure.usd(usd),
              Figure.share(rental.value(amount.over(owning.total)))));
    }
  }

  private static Plot.Series line(Value label, Outcome row, Step spent) {
    return new Plot.Series(
        label,
        Plot.Mark.LINE,
        months(row).map(at -> Plot.Point.at(at.value(MONTH), at.value(spent))).toList());
  }

  private static Stream<Evaluation> months(Outcome row) {
    return IntStream.rangeClosed(0, (int) row.value(LAST_MONTH))
        .mapToObj(month -> row.evaluation().with(MONTH, month));
  }
}
