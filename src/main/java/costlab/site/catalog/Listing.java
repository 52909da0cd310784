package costlab.site.catalog;

import costlab.export.Csv;
import costlab.formula.Unit;
import costlab.formula.Units;
import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Declares each column once, with how to get its cell from an item, and makes tables of items. */
final class Listing<T> {
  private final List<Column> columns = new ArrayList<>();
  private final List<Function<T, Value>> cells = new ArrayList<>();

  /** A column with an empty heading is only in CSV. */
  Listing<T> value(String id, String heading, Function<T, Value> cell) {
    columns.add(new Column(id, heading));
    cells.add(cell);
    return this;
  }

  Listing<T> words(String id, String heading, Function<T, String> cell) {
    return value(id, heading, item -> new Value.Words(cell.apply(item)));
  }

  Listing<T> figure(String id, String heading, Unit unit, ToDoubleFunction<T> cell) {
    return value(id, heading, item -> new Figure(cell.applyAsDouble(item), unit));
  }

  Listing<T> number(String id, String heading, ToDoubleFunction<T> cell) {
    return figure(id, heading, Units.NUMBER, cell);
  }

  Listing<T> day(String id, String heading, Function<T, LocalDate> cell) {
    return value(id, heading, item -> new Value.Day(cell.apply(item)));
  }

  /** For a page whose title already says what this column would. */
  Listing<T> hiding(String id) {
    columns.replaceAll(column -> column.id().equals(id) ? Column.data(id) : column);
    return this;
  }

  Table table(String id, String title, Text intro, Collection<T> items) {
    List<List<Value>> rows =
        items.stream().map(item -> cells.stream().map(cell -> cell.apply(item)).toList()).toList();
    return new Table(id, title, intro, List.copyOf(columns), rows);
  }

  String csv(Collection<T> items) {
    return Csv.write(table("", "", Text.EMPTY, items));
  }
}
