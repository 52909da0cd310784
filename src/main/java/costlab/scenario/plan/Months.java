package costlab.scenario.plan;

import costlab.formula.Expr;
import costlab.formula.Formulas;
import costlab.formula.Input;
import costlab.formula.Section;
import costlab.formula.Step;
import costlab.formula.Substitution.Naming;
import costlab.input.Limits;
import costlab.keys.Values;
import costlab.scenario.Scenario;
import costlab.sheet.FormulaSheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A plan's months: each item's cost in each, and each one's totals. */
final class Months {
  /** The totals of one month. */
  record Month(int number, FormulaSheet sheet) {
    Step total() {
      return sheet.step("cost_usd");
    }
  }

  /** A row of the budget: an item or a sum, in each month and then in all. */
  record BudgetRow(String line, String name, List<Step> cells) {}

  /** The steps of a month, each of which is a column of its table. */
  static final List<String> FIGURES =
      List.of("subtotal_usd", "contingency_usd", "cost_usd", "cumulative_usd", "headroom_usd");

  /** Each item has steps of its own in each month. */
  private static final int MOST_CELLS = 2400;

  final int count;

  /** A step and not an input, since no what-if can add a month. */
  final Step length;

  /** Empty for a plan that says nothing of months. */
  final List<Month> each = new ArrayList<>();

  /** In the order of the file. */
  private final List<Schedule> schedules = new ArrayList<>();

  Months(Scenario scenario, List<Item> items) {
    Values keys = scenario.values();
    count = keys.get(PlanKeys.MONTHS).intValue();
    Input months = PlanSheets.TOTALS.input("months");
    length =
        Formulas.step(
            months.name(), months.words(), months.unit(), Formulas.constant(count, months.unit()));
    if (count * items.size() > MOST_CELLS) {
      scenario.error(
          PlanKeys.MONTHS,
          "the items times the months come to "
              + Limits.passed(MOST_CELLS, "amounts")
              + "; plan fewer months, or merge some items");
    }
    items.forEach(item -> Schedule.check(item.line().keys, count, scenario.problems()));
    scenario.problems().throwIfErrors();
    boolean isDated =
        keys.isStated(PlanKeys.MONTHS)
            || items.stream()
                .anyMatch(item -> Schedule.KEYS.stream().anyMatch(item.line().keys::isStated));
    for (Item item : items) {
      schedules.add(
          isDated ? Schedule.of(item, length, count, schedules) : Schedule.once(item, length));
    }
    for (int number = 1; isDated && number <= count; number++) {
      each.add(month(number, items));
    }
  }

  Schedule of(Item item) {
    return schedules.get(item.line().number - 1);
  }

  List<Reservation> reservations() {
    return schedules.stream().flatMap(its -> its.reservation().stream()).toList();
  }

  /** Whether an item runs in any of them. */
  boolean include(Item item) {
    return Schedule.monthsRunning(item.line().keys, count) > 0;
  }

  boolean areSeveral() {
    return count > 1;
  }

  Optional<Section> section() {
    Step[] totals = each.stream().map(Month::total).toArray(Step[]::new);
    return areSeveral()
        ? Optional.of(Section.of("months", "What does each month cost?", totals))
        : Optional.empty();
  }

  /** Those that the tables by month ask for. */
  List<Expr> formulas(FormulaSheet totals) {
    List<Expr> formulas = new ArrayList<>();
    each.forEach(month -> FIGURES.forEach(figure -> formulas.add(month.sheet.step(figure))));
    reservations().forEach(its -> formulas.add(its.isMoreThanCounted()));
    // A workbook keeps a table's cell live where a step is named for its line and its column.
    for (BudgetRow row : each.isEmpty() ? List.<BudgetRow>of() : budget(totals)) {
      for (int i = 0; i <= count; i++) {
        Step cell = row.cells.get(i);
        String name = row.line + "_" + column(i);
        formulas.add(
            name.equals(cell.name()) ? cell : Formulas.step(name, cell.words(), cell.unit(), cell));
      }
    }
    return formulas;
  }

  /** The id of a {@link BudgetRow}'s cell. */
  String column(int index) {
    return index == count ? "total_usd" : "month_" + (index + 1) + "_usd";
  }

  List<BudgetRow> budget(FormulaSheet totals) {
    List<BudgetRow> rows = new ArrayList<>();
    for (Schedule its : schedules) {
      rows.add(row(its.item().line().id(), its.item().name(), its.costs(), its.total()));
    }
    rows.add(sum("subtotal", "Sum of the items", "subtotal_usd", totals.step("total_items_usd")));
    rows.add(
        sum("contingency", "Contingency", "contingency_usd", totals.step("total_contingency_usd")));
    rows.add(sum("total", "Total", "cost_usd", totals.step("total_usd")));
    return rows;
  }

  private BudgetRow sum(String line, String name, String figure, Step total) {
    return row(line, name, each.stream().map(month -> month.sheet.step(figure)).toList(), total);
  }

  private static BudgetRow row(String line, String name, List<Step> byMonth, Step total) {
    return new BudgetRow(line, name, Stream.concat(byMonth.stream(), Stream.of(total)).toList());
  }

  private Month month(int number, List<Item> items) {
    FormulaSheet sheet =
        PlanSheets.MONTH.with(
            Map.of(
                "item_costs",
                PlanSheets.sum(items, item -> of(item).costs().get(number - 1)),
                "contingency",
                PlanSheets.TOTALS.input("contingency"),
                "budget_usd",
                PlanSheets.TOTALS.input("budget_usd"),
                "spent_before",
                number == 1 ? Formulas.NOTHING : each.get(number - 2).sheet.step("cumulative_usd")),
            step ->
                new Naming(
                    "month_" + number + "_" + step.name(),
                    step.words() + ", month " + number,
                    step.unit()));
    return new Month(number, sheet);
  }
}
