package costlab.importer;

import costlab.input.CsvRow;
import costlab.input.Names;
import costlab.report.Figure;
import costlab.report.Listing;
import costlab.report.Value;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** How something is written as a row of a catalog's table: each column, in order, with its cell. */
final class RowFormat<T> {
  private final Map<String, Function<T, ?>> columns = new LinkedHashMap<>();

  /** The columns of a listing of words and numbers. */
  static <T> RowFormat<T> of(Listing<T> listing) {
    RowFormat<T> format = new RowFormat<>();
    listing.forEachColumn((id, cell) -> format.text(id, cell.andThen(RowFormat::written)));
    return format;
  }

  private static Object written(Value cell) {
    if (cell instanceof Figure figure) {
      return written(figure.value());
    }
    return cell instanceof Value.Flag flag ? flag.holds() : cell.plain();
  }

  /** An unknown is left blank. */
  private static Object written(double number) {
    return Double.isNaN(number) ? "" : BigDecimal.valueOf(number);
  }

  RowFormat<T> text(String column, Function<T, ?> cell) {
    columns.put(column, cell);
    return this;
  }

  RowFormat<T> number(String column, ToDoubleFunction<T> cell) {
    return text(column, row -> written(cell.applyAsDouble(row)));
  }

  /** A cell as a message gives it. */
  static String shown(Object cell) {
    return cell instanceof BigDecimal number
        ? number.stripTrailingZeros().toPlainString()
        : cell.toString();
  }

  List<String> columns() {
    return List.copyOf(columns.keySet());
  }

  Map<String, Object> cells(T row) {
    Map<String, Object> cells = new LinkedHashMap<>();
    columns.forEach((column, cell) -> cells.put(column, cell.apply(row)));
    return cells;
  }

  /** A row's cells in the columns that the lab's owner added, which must not be lost. */
  List<Map.Entry<String, String>> ownersCells(CsvRow row) {
    List<String> ours = columns.keySet().stream().map(Names::key).toList();
    return row.typed().stream().filter(cell -> !ours.contains(Names.key(cell.getKey()))).toList();
  }

  /**
   * Whether the owner has written beside a row, so that a newer one may hide it but not replace it.
   */
  boolean isAnnotated(CsvRow row) {
    return ownersCells(row).stream().anyMatch(cell -> !cell.getValue().isEmpty());
  }
}
