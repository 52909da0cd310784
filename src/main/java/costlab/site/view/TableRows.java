package costlab.site.view;

import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Table;
import costlab.report.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The columns and rows of a table as a page shows them. A site is mostly table cells, so they are
 * lean: a number, the commonest, has no class, and closing tags that HTML makes optional are left
 * out.
 */
final class TableRows {
  /** A column that readers see, with the tag that opens each of its cells. */
  private record Shown(int index, Column column, String style, String opening) {}

  private final Table table;
  private final List<Shown> shown = new ArrayList<>();

  /** The column {@code keyColumn} holds the figure that the answer quotes, and stands out. */
  TableRows(Table table, String keyColumn) {
    this.table = table;
    boolean hasRowHeader = false;
    for (int i = 0; i < table.columns().size(); i++) {
      Column column = table.columns().get(i);
      if (column.isShown()) {
        String style = column.id().equals(keyColumn) ? "k" : styleOf(i);
        boolean isRowHeader = !hasRowHeader && shown.size() < 2 && style.equals("t");
        hasRowHeader |= isRowHeader;
        String cell = style.isEmpty() ? "<td>" : "<td class=\"" + style + "\">";
        shown.add(new Shown(i, column, style, isRowHeader ? "<th scope=\"row\">" : cell));
      }
    }
  }

  List<Map<String, String>> columns() {
    return shown.stream()
        .map(
            each ->
                Map.of(
                    "id",
                    each.column().id(),
                    "heading",
                    each.column().heading(),
                    "style",
                    each.style()))
        .toList();
  }

  Html body(String root, BiFunction<Column, Value, @Nullable String> paths) {
    Markup out = new Markup(root);
    for (List<Value> row : table.rows()) {
      out.raw(table.isHeadline(row) ? "<tr aria-current=\"true\">" : "<tr>");
      for (Shown each : shown) {
        Value value = row.get(each.index());
        out.raw(each.opening()).cell(value, paths.apply(each.column(), value));
      }
      out.raw("\n");
    }
    return out.html();
  }

  /** Nothing for numbers, {@code d} for dates and {@code t} for text. */
  private String styleOf(int column) {
    for (List<Value> row : table.rows()) {
      Value value = row.get(column);
      if (!value.equals(Value.BLANK)) {
        return value instanceof Figure ? "" : value instanceof Value.Day ? "d" : "t";
      }
    }
    return "t";
  }
}
