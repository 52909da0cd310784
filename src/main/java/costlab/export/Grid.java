package costlab.export;

import costlab.report.Figure;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A table as readers see it: only the shown columns that hold something, and figures bare. */
record Grid(List<Lane> lanes, List<List<Value>> rows) {
  /** Put before the first cell of the headline row: it survives where bold and colour do not. */
  static final String HEADLINE_MARK = "►";

  /** A column. Numbers are set to the right. */
  record Lane(String heading, boolean numeric) {}

  static Grid of(Table table) {
    List<Integer> shown =
        IntStream.range(0, table.columns().size())
            .filter(i -> table.columns().get(i).isShown())
            .filter(
                i ->
                    table.rows().isEmpty()
                        || cells(table, i).anyMatch(cell -> !cell.plain().isEmpty()))
            .boxed()
            .toList();
    List<Lane> lanes =
        shown.stream()
            .map(
                i ->
                    new Lane(
                        table.columns().get(i).heading(),
                        cells(table, i).anyMatch(Figure.class::isInstance)))
            .toList();
    return new Grid(lanes, table.rows().stream().map(row -> row(table, row, shown)).toList());
  }

  private static Stream<Value> cells(Table table, int column) {
    return table.rows().stream().map(row -> row.get(column));
  }

  private static List<Value> row(Table table, List<Value> row, List<Integer> shown) {
    List<Value> cells = new ArrayList<>();
    for (int column : shown) {
      Value cell =
          row.get(column) instanceof Figure figure
              ? new Value.Words(figure.bare())
              : row.get(column);
      cells.add(
          cells.isEmpty() && table.isHeadline(row) ? Text.of("{} {}", HEADLINE_MARK, cell) : cell);
    }
    return cells;
  }
}
