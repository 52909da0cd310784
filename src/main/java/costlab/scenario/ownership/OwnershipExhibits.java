package costlab.scenario.ownership;

import static costlab.formula.Units.NUMBER;
import static costlab.formula.Units.SHARE;
import static costlab.formula.Units.USD;
import static costlab.formula.Units.USD_PER_GPU_HOUR;
import static costlab.scenario.ownership.Ownership.SHEET;

import costlab.catalog.Pricing;
import costlab.formula.Evaluation;
import costlab.formula.Expr;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tables and charts of a buy-or-rent report. Every figure is read from the worksheet. */
final class OwnershipExhibits {
  private static final List<Double> UTILIZATIONS = List.of(0.1, 0.25, 0.4, 0.55, 0.7, 0.85, 1.0);
  private static final List<Double> PRICE_FACTORS = List.of(0.25, 0.5, 0.75, 1.0, 1.5, 2.0);
  private static final Input MONTH = SHEET.input("month");
  private static final Step TOTAL = SHEET.step("own_usd");
  private static final Step RENT = SHEET.step("rent_usd_per_gpu_hour");
  private static final Step PAYBACK = SHEET.step("payback_month");
  private static final Expr IS_RENTED = SHEET.formula("is_rented");

  private final Comparison comparison;
  private final Wording wording;
  private final Outcome rental;

  /** Each exhibit that needs one rental is for {@code rental}, the best. */
  OwnershipExhibits(Comparison comparison, Outcome rental) {
    this.comparison = comparison;
    this.wording = comparison.wording();
    this.rental = rental;
  }

  /** Owning against the best rental of each kind of pricing. */
  Chart cumulativeChart() {
    List<Plot.Series> series = new ArrayList<>();
    series.add(line(new Value.Words("Own"), rental, SHEET.step("own_so_far_usd")));
    Set<String> pricings = new LinkedHashSet<>(Price.PRICINGS);
    comparison.ranking().outcomes().stream()
        .map(row -> row.label(Option.PRICING))
        .filter(id -> id.matches(Pricing.ANY_TERM))
        .forEach(pricings::add);
    for (String pricing : pricings) {
      comparison
          .ranking()
          .best(row -> row.label(Option.PRICING).equals(pricing))
          .ifPresent(
              row -> series.add(line(wording.name(row), row, SHEET.step("rent_so_far_usd"))));
    }
    return new Chart(
        "cumulative_cost",
        "Cumulative cost, buying or renting",
        wording
            .say(
                rental, "Owning starts at {} and ends at {}.", SHEET.step("own_upfront_usd"), TOTAL)
            .then(payback(rental))
            .then(say(rental, "in_present_value")),
        new Plot.Graph(
            Plot.Axis.linear("Month", NUMBER), Plot.Axis.linear("Spent so far", USD), series));
  }

  Table cumulativeTable() {
    return wording.table(
        "cumulative",
        "Cumulative cost by month",
        Text.of(
                "Spent by the end of each month, against {}. The last month includes any resale, and"
                    + " what is still owed on a reservation.",
                wording.name(rental))
            .then(say(rental, "in_present_value")),
        SHEET.columns("cumulative"),
        months(rental).toList());
  }

  Table breakEvens() {
    Text intro =
        wording.say(
            rental,
            "In the order of the ranking. Savings and paybacks are at {} utilisation; a negative"
                + " saving means that renting is cheaper.",
            SHEET.input("utilization"));
    return wording
        .listing(SHEET.columns("break_even"))
        .value("verdict", "Who wins", this::verdict)
        .value(
            "payback_in_words",
            "Payback",
            row ->
                paysBack(row)
                    ? wording.say(row, "month {}", PAYBACK)
                    : Text.of("not within the term"))
        .value("tags", "Notes", wording::tags)
        .table(
            "break_even",
            "Break-even against each rental",
            intro,
            comparison.ranking().outcomes().stream().filter(row -> row.holds(IS_RENTED)).toList());
  }

  /** For a rental that is paid by use, if there is one: a reservation ignores utilisation. */
  Chart grid(Rivals rivals) {
    Outcome base =
        comparison
            .ranking()
            .best(row -> row.holds(IS_RENTED) && !row.holds(SHEET.step("is_reserved")))
            .orElse(rental);
    List<Evaluation> prices =
        PRICE_FACTORS.stream()
            .map(factor -> base.evaluation().with(Price.times(factor, base)))
            .toList();
    Input utilization = SHEET.input("utilization");
    Step saving = SHEET.step("saving_usd");
    List<List<Double>> cells =
        UTILIZATIONS.stream()
            .map(use -> prices.stream().map(at -> at.with(utilization, use).value(saving)).toList())
            .toList();
    return new Chart(
        "utilization_by_price",
        "What owning saves, by utilisation and rental price",
        Text.of(
                "Against {}, at a quarter to twice its price of {}. A negative figure means that"
                    + " renting is cheaper.",
                wording.name(base),
                Figure.of(RENT, base.evaluation()))
            .then(say(base, "grid_is_of_a_reservation", "grid_prices_fall", "in_present_value"))
            .then(base.holds(SHEET.step("is_reserved")) ? Text.EMPTY : rivals.beyondTheGrid()),
        new Plot.Heat(
            Plot.Axis.linear("Rent per GPU-hour", USD_PER_GPU_HOUR),
            prices.stream().map(at -> at.value(RENT)).toList(),
            Plot.Axis.linear("Utilisation", SHARE),
            UTILIZATIONS,
            USD,
            cells));
  }

  Table costs(Ownership ownership) {
    Input once = SHEET.input("item_once_usd");
    Input yearly = SHEET.input("item_usd_per_year");
    List<List<Value>> rows = new ArrayList<>();
    ownership.upfrontItems().forEach(item -> addCost(rows, item.words(), once, item));
    ownership.yearlyItems().forEach(item -> addCost(rows, item.words(), yearly, item));
    addCost(rows, "Electricity", yearly, SHEET.step("power_usd_per_year"));
    addCost(rows, "Staff", yearly, SHEET.step("staff_usd_per_year"));
    addCost(rows, "Resale", once, SHEET.step("resale_item_usd"));
    return new Table(
        "own_costs",
        "Where the cost of owning goes",
        wording
            .say(rental, "Each item over {}. They add up to {}.", SHEET.input("years"), TOTAL)
            .then(say(rental, "in_present_value")),
        List.of(
            new Column("name", "Item"),
            new Column("cost_usd", "Over the term"),
            new Column("share", "Share")),
        rows);
  }

  Text verdict(Outcome row) {
    return say(
        row, "owning_wins_above", "owning_wins_below", "owning_always_wins", "renting_always_wins");
  }

  Text say(Outcome row, String... phrases) {
    return Ownership.say(wording, row, phrases);
  }

  Text payback(Outcome row) {
    return paysBack(row)
        ? Text.of(
            "Against {}, it pays back in month {}.", wording.name(row), wording.value(PAYBACK, row))
        : Text.of(
            "Against {}, it does not pay back within {}.",
            wording.name(row),
            wording.value(SHEET.input("years"), row));
  }

  private boolean paysBack(Outcome row) {
    return !Double.isNaN(row.value(PAYBACK));
  }

  private void addCost(List<List<Value>> rows, String name, Input paid, Expr amount) {
    Evaluation item = rental.evaluation().with(paid, rental.value(amount));
    Figure usd = Figure.of(SHEET.step("item_usd"), item);
    if (usd.value() != 0) {
      rows.add(List.of(new Value.Words(name), usd, Figure.of(SHEET.step("item_share"), item)));
    }
  }

  private static Plot.Series line(Value label, Outcome row, Step spent) {
    return new Plot.Series(
        label,
        Plot.Mark.LINE,
        months(row).map(at -> Plot.Point.at(at.value(MONTH), at.value(spent))).toList());
  }

  private static Stream<Outcome> months(Outcome row) {
    return IntStream.rangeClosed(0, (int) row.value(SHEET.step("last_month")))
        .mapToObj(
            month ->
                new Outcome(row.option(), row.evaluation().with(MONTH, month), row.objective(), 0));
  }
}
