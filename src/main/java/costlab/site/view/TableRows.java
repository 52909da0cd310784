package costlab.site.view;

import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.report.Vendor;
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

  private static final int LONGEST_UNWRAPPED = 24;

  private final Table table;
  private final List<Shown> shown = new ArrayList<>();

  /** The column {@code keyColumn} holds the figure that the answer quotes, and stands out. */
  TableRows(Table table, String keyColumn) {
    this.table = table;
    boolean hasRowHeader = false;
    for (int i = 0; i < table.columns().size(); i++) {
      Column column = table.columns().get(i);
      if (column.isShown() && !isUnused(i)) {
        String style = column.id().equals(keyColumn) ? "k" : styleOf(i);
        boolean isRowHeader =
            !hasRowHeader && shown.size() < 2 && (style.equals("t") || style.equals("t w"));
        hasRowHeader |= isRowHeader;
        String tag = isRowHeader ? "<th scope=\"row\"" : "<td";
        shown.add(
            new Shown(
                i, column, style, tag + (style.isEmpty() ? ">" : " class=\"" + style + "\">")));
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

  /** A ranking keeps an empty column, which the calculator may fill. */
  private boolean isUnused(int column) {
    return !table.id().equals(Report.RANKING)
        && table.rows().stream()
            .map(row -> row.get(column))
            .allMatch(cell -> cell.equals(Value.BLANK) || cell.equals(Text.EMPTY));
  }

  /**
   * Nothing for numbers, {@code d} for dates and {@code t} for text, with {@code w} where it is
   * long enough to wrap and {@code n} for a row's notes.
   */
  private String styleOf(int column) {
    for (List<Value> row : table.rows()) {
      Value value = row.get(column);
      if (value instanceof Figure) {
        return "";
      } else if (value instanceof Value.Day) {
        return "d";
      } else if (value instanceof Value.Tags) {
        return "t n";
      } else if (!(value instanceof Vendor) && value.plain().length() > LONGEST_UNWRAPPED) {
        return "t w";
      }
    }
    return "t";
  }
}
