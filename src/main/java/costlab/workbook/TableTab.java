package costlab.workbook;

import costlab.formula.Expr;
import costlab.formula.Money;
import costlab.formula.Spoken;
import costlab.formula.Unit;
import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Table;
import costlab.report.Value;
import java.util.List;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.jspecify.annotations.Nullable;

/** One of a report's tables as a tab. */
final class TableTab {
  private static final int WIDEST = 60;

  /** Room for hundreds of millions, with their cents. */
  private static final int NUMBER_WIDTH = 15;

  private final Table table;
  private final @Nullable LiveModel model;
  private final Money money;
  private final List<Column> columns;

  TableTab(Table table, @Nullable LiveModel model, Money money) {
    this.table = table;
    this.model = model;
    this.money = money;
    // A page has no room for some of a live table's columns, such as two years of months.
    this.columns = table.columns().stream().filter(each -> each.isShown() || isLive(each)).toList();
  }

  boolean isLive() {
    return columns.stream().anyMatch(this::isLive);
  }

  boolean isEmpty() {
    return columns.size() < 2 || table.rows().isEmpty();
  }

  Tab addTo(Workbook book) {
    Tab tab =
        new Tab(book, Spoken.heading(table.id()), columns.stream().mapToInt(this::width).toArray())
            .title(table.title())
            .paragraph(
                isLive()
                    ? "These figures follow the Inputs."
                    : table.intro().plain()
                        + " These figures are as exported, and do not follow the Inputs.")
            .headings(
                columns.stream().map(TableTab::heading).toList(), i -> isNumber(columns.get(i)))
            .frozen();
    for (List<Value> row : table.rows()) {
      columns.forEach(column -> cell(tab, row, column));
      (table.isHeadline(row) ? tab.stressed() : tab).next();
    }
    if (!isLive() && table.rows().stream().anyMatch(table::isHeadline)) {
      tab.next().paragraph("The answer quotes the row in bold.");
    }
    table.tags().forEach(tag -> tab.paragraph(tag.words() + ": " + tag.meaning()));
    return tab;
  }

  private void cell(Tab tab, List<Value> row, Column column) {
    Value value = table.cell(row, column.id());
    if (value instanceof Figure figure) {
      Expr formula = model == null ? null : model.behind(table, row, column).orElse(null);
      tab.amount(
          model == null || formula == null
              ? Amount.of(figure)
              : model.amount(formula, inDollars(figure.unit())).in(money));
    } else if (value instanceof Value.Day day) {
      tab.date(day.date());
    } else {
      tab.text(ReportWorkbook.withAddresses(value));
    }
  }

  private static Unit inDollars(Unit unit) {
    return new Unit(unit.dimension(), unit.singular(), unit.plural(), unit.style());
  }

  private boolean isLive(Column column) {
    return model != null && model.isLive(table, column);
  }

  private boolean isNumber(Column column) {
    return cells(column).anyMatch(cell -> cell instanceof Figure || cell instanceof Value.Day);
  }

  private int width(Column column) {
    if (isNumber(column)) {
      return cells(column).allMatch(cell -> cell.plain().length() < 4)
              && !isLive(column)
              && heading(column).length() < 8
          ? 8
          : NUMBER_WIDTH;
    }
    int longest =
        cells(column).mapToInt(cell -> ReportWorkbook.withAddresses(cell).length()).max().orElse(0);
    return Math.min(WIDEST, Math.max(longest, heading(column).length()) + 4);
  }

  private Stream<Value> cells(Column column) {
    return table.rows().stream().map(row -> table.cell(row, column.id()));
  }

  private static String heading(Column column) {
    return column.isShown() ? column.heading() : Spoken.heading(column.id());
  }
}
