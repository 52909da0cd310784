package costlab.scenario.trial;

import static costlab.formula.Units.DAYS;
import static costlab.formula.Units.GPUS;

import costlab.catalog.FlatPackage;
import costlab.formula.Numbers;
import costlab.formula.Slot;
import costlab.input.Location;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.ranking.Exclusion;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Comparison;
import costlab.scenario.Wording;
import costlab.sheet.FormulaSheet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** What every variant has committed, whether or not it is ranked. */
final class Spending {
  private static final Slot.Label REASON = new Slot.Label("reason");

  private final Comparison comparison;
  private final Rentals rentals;
  private final FormulaSheet sheet;

  /** Ranked variants, then excluded ones, by name. */
  private final Map<String, Outcome> bills = new LinkedHashMap<>();

  Spending(Comparison comparison, Rentals rentals) {
    this.comparison = comparison;
    this.rentals = rentals;
    this.sheet = rentals.model().sheet();
    Stream.concat(
            comparison.ranking().outcomes().stream(),
            comparison.ranking().exclusions().stream().map(Spending::bill))
        .forEach(bill -> bills.put(bill.label(Option.NAME), bill));
  }

  /** Records what only the worked-out rental shows to be wrong. */
  void check(Variant variant) {
    Problems problems = comparison.scenario().problems();
    Outcome bill = Objects.requireNonNull(bills.get(variant.name()));
    String name = Problem.quote(variant.name());
    String rental = bill.evaluation().print(sheet.step("rental_hours"), Numbers.OPERAND);
    boolean isDated = bill.holds(sheet.input("is_dated"));
    Location window =
        comparison.scenario().values().location(isDated ? TrialKeys.END : TrialKeys.WINDOW);
    if (!bill.holds(sheet.step("is_covered"))) {
      double longest =
          rentals.packagesOf(variant.name()).stream()
              .mapToDouble(FlatPackage::days)
              .max()
              .orElseThrow();
      problems.error(
          window,
          name
              + " is rented for "
              + rental
              + ", but its longest package is "
              + Numbers.withUnit(longest, DAYS, Numbers.OPERAND)
              + "; shorten the window, or add renewals: true");
    }
    if (bill.holds(sheet.formula("runs_overflow"))) {
      problems.warning(
          window,
          "the runs of "
              + name
              + " add up to "
              + bill.evaluation().print(sheet.step("recorded_hours"), Numbers.READING)
              + ", which a rental of "
              + rental
              + " cannot hold; lengthen the window, or check that they are in seconds");
    } else if (bill.holds(sheet.formula("longest_run_overflows"))) {
      problems.warning(
          window,
          "one run of "
              + name
              + " took longer than its rental of "
              + rental
              + "; lengthen the window, or check that the runs are in seconds");
    }
    if (bill.holds(sheet.formula("has_uncounted_results"))) {
      problems.warning(
          variant.keys().location(TrialKeys.ACCEPTED),
          name
              + " has no valid run, so its accepted_results are not counted; add its valid runs, or"
              + " remove the key");
    }
  }

  Figure total() {
    return Figure.usd(
        bills.values().stream().mapToDouble(bill -> bill.value(sheet.step("cost_usd"))).sum());
  }

  Figure onExcluded() {
    return Figure.usd(
        comparison.ranking().exclusions().stream()
            .mapToDouble(miss -> miss.evaluation().value(sheet.step("cost_usd")))
            .sum());
  }

  Table excluded() {
    List<Outcome> rows = comparison.ranking().exclusions().stream().map(Spending::bill).toList();
    Text intro =
        Text.of(
            rows.isEmpty()
                ? "Every variant has a valid run."
                : "They are not ranked, but their rentals are paid all the same.");
    return comparison
        .wording()
        .table("excluded", "Variants left out", intro, sheet.columns("excluded"), rows);
  }

  /** Absent where every variant is billed by the hour. */
  Optional<Table> packages() {
    List<List<Value>> rows = new ArrayList<>();
    bills.forEach(
        (name, bill) -> rentals.packagesOf(name).forEach(lot -> rows.add(packageRow(bill, lot))));
    return rows.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Table(
                "packages",
                "Package options",
                Text.of(
                    "The price of one lot times the lots, never pro-rated. The cheapest that covers"
                        + " the rental is taken, and lengths are not mixed."),
                List.of(
                    new Column("name", "Variant"),
                    new Column("days", "Days"),
                    new Column("cost_usd", "Cost"),
                    new Column("status", "Covers the rental?"),
                    new Column("usd", "Price of a lot"),
                    new Column("lots", "Lots"),
                    new Column("gpus_per_lot", "GPUs in a lot"),
                    new Column("provider", "Provider"),
                    new Column("observed_on", "Price date"),
                    new Column("source", "Source"),
                    Column.data("chosen")),
                rows));
  }

  private List<Value> packageRow(Outcome bill, FlatPackage lot) {
    FormulaSheet length = rentals.model().packageOf(lot);
    Wording wording = comparison.wording();
    boolean covers = bill.holds(length.formula("covers_the_rental"));
    boolean chosen = bill.value(sheet.step("package_days")) == lot.days();
    Text inARow =
        covers && bill.value(length.step("terms")) > 1
            ? wording.say(bill, ", with {} in a row", length.step("terms"))
            : Text.EMPTY;
    return List.of(
        wording.value(Option.NAME, bill),
        new Figure(lot.days(), DAYS),
        Figure.usd(bill.value(length.formula("listed_cost"))),
        Text.of("{}{}{}", covers ? "yes" : "no, too short", inARow, chosen ? ": taken" : ""),
        Figure.usd(lot.usd()),
        wording.value(sheet.input("lots"), bill),
        new Figure(lot.gpusPerLot(), GPUS),
        wording.value(Option.PROVIDER, bill),
        new Value.Day(lot.observedOn()),
        Value.Link.toSource(lot.source()),
        new Value.Flag(chosen));
  }

  private static Outcome bill(Exclusion miss) {
    return new Outcome(miss.option().with(REASON, miss.reason()), miss.evaluation(), Double.NaN, 0);
  }
}
