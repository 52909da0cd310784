package costlab.scenario.plan;

import costlab.formula.Units;
import costlab.report.Chart;
import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Plot;
import costlab.report.Report;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The tables and the chart of a plan's months. */
final class ByMonth {
  /** The result that holds the cost of the dearest month. */
  static final String DEAREST = "dearest_month_usd";

  /** More months than this do not fit across a page, and are left to the CSV and the workbook. */
  private static final int MOST_COLUMNS = 12;

  private final Plan plan;
  private final List<Months.Month> months;

  ByMonth(Plan plan) {
    this.plan = plan;
    this.months = plan.months().each;
  }

  /** Adds nothing for a plan that says nothing of months. */
  void addTo(Report.Builder report) {
    if (plan.months().areSeveral()) {
      Months.Month dearest =
          Collections.max(months, Comparator.comparingDouble(each -> cost(each).value()));
      report.result(DEAREST, cost(dearest)).exhibits(List.of(chart(dearest), budget(), totals()));
    } else if (!months.isEmpty()) {
      report.exhibit(budget());
    }
  }

  /** In which month the budget is passed; empty where it lasts. */
  Text overrun() {
    if (spreadsTerms()) {
      return Text.EMPTY;
    }
    return months.stream()
        .filter(month -> plan.months().areSeveral() && plan.figure("headroom_usd").value() < 0)
        .filter(month -> plan.figure(month.sheet().step("headroom_usd")).value() < 0)
        .findFirst()
        .map(
            month ->
                Text.of("The budget runs out in month {}.", Figure.number(month.number()))
                    .decisive())
        .orElse(Text.EMPTY);
  }

  /** Then a month's figure is a share of whole terms, and not what is paid in it. */
  private boolean spreadsTerms() {
    return plan.items().stream()
        .anyMatch(item -> item.sharesATerm() && plan.cost(item).value() > 0);
  }

  private Text spreading() {
    return spreadsTerms()
        ? Text.of(
            "A job's whole reservations are spread evenly over its months, so a month may pay more or less than this.")
        : Text.EMPTY;
  }

  private Table budget() {
    List<Column> columns = new ArrayList<>(List.of(new Column("name", "Item")));
    for (int i = 0; i < months.size(); i++) {
      columns.add(
          new Column(
              plan.months().column(i), months.size() > MOST_COLUMNS ? "" : "Month " + (i + 1)));
    }
    columns.addAll(
        List.of(
            new Column("total_usd", "Total"), Column.data("line"), Column.data(Table.HEADLINE)));
    List<List<Value>> rows = new ArrayList<>();
    for (Months.BudgetRow row : plan.months().budget(plan.totals())) {
      List<Value> cells = new ArrayList<>(List.of(new Value.Words(row.name())));
      row.cells().forEach(step -> cells.add(plan.figure(step)));
      cells.add(new Value.Words(row.line()));
      cells.add(new Value.Flag(row.line().equals("total")));
      rows.add(cells);
    }
    return new Table(
        "budget",
        "The budget",
        Text.of("What each item costs in each month, at today's prices.").then(spreading()),
        columns,
        rows);
  }

  private Table totals() {
    boolean hasBudget = plan.figure("budget_usd").isKnown();
    return new Table(
        "months",
        "Month by month",
        Text.of("Each month's total, and how much has been spent by its end.")
            .then(overrun())
            .then(spreading()),
        List.of(
            new Column("month", "Month"),
            new Column("subtotal_usd", "Items"),
            new Column("contingency_usd", "Contingency"),
            new Column("cost_usd", "Total"),
            new Column("cumulative_usd", "So far"),
            new Column("headroom_usd", hasBudget ? "Budget left" : ""),
            Column.data("line")),
        months.stream().map(this::row).toList());
  }

  private List<Value> row(Months.Month month) {
    List<Value> cells = new ArrayList<>(List.of(Figure.number(month.number())));
    Months.FIGURES.forEach(figure -> cells.add(plan.figure(month.sheet().step(figure))));
    cells.add(new Value.Words("month_" + month.number()));
    return cells;
  }

  private Chart chart(Months.Month dearest) {
    List<Plot.Bar> bars =
        months.stream()
            .map(
                month ->
                    new Plot.Bar(
                        new Value.Words("Month " + month.number()),
                        cost(month).value(),
                        Double.NaN,
                        Double.NaN,
                        month.number() == dearest.number()))
            .toList();
    return new Chart(
        "cost_by_month",
        "The cost of each month",
        cost(dearest).isKnown()
            ? Text.of(
                    "No month costs more than month {}, at {}.",
                    Figure.number(dearest.number()),
                    cost(dearest))
                .then(spreading())
            : Text.of("A month that holds an item of unknown cost has no bar."),
        new Plot.Bars(Plot.Axis.linear("Cost for the month", Units.USD), bars));
  }

  private Figure cost(Months.Month month) {
    return plan.figure(month.total());
  }
}
