package costlab.export;

import costlab.report.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A table that fits the terminal: tags go under their row, then the last columns of words, and what
 * is still too wide wraps.
 */
final class TerminalTable {
  private static final String GAP = "  ";
  private static final String UNDER_ROW = "        └ ";

  /** The columns that say which row this is. They never go under it. */
  private static final int LEADING_COLUMNS = 3;

  /** Names up to this long read badly in pieces. Longer cells are sentences, which wrap well. */
  private static final int NAME_WIDTH = 16;

  private final Grid grid;
  private final List<Integer> columns;
  private final int[] widths;

  private TerminalTable(Grid grid) {
    this.grid = grid;
    this.columns =
        IntStream.range(0, grid.lanes().size())
            .filter(
                column ->
                    grid.rows().stream().noneMatch(row -> row.get(column) instanceof Value.Tags))
            .boxed()
            .collect(Collectors.toCollection(ArrayList::new));
    this.widths = new int[grid.lanes().size()];
    fold();
    fit();
  }

  static String write(Grid grid) {
    TerminalTable table = new TerminalTable(grid);
    List<String> lines = new ArrayList<>(table.lines(table::heading));
    lines.addAll(table.lines(column -> "─".repeat(table.widths[column])));
    for (List<Value> row : grid.rows()) {
      lines.addAll(table.lines(column -> row.get(column).plain()));
      String rest = table.under(row);
      if (!rest.isEmpty()) {
        lines.add(Wrap.hanging(UNDER_ROW, rest));
      }
    }
    return String.join("\n", lines);
  }

  private void fold() {
    for (int i = columns.size() - 1;
        i >= LEADING_COLUMNS && isTooWide(this::comfortableWidth);
        i--) {
      if (!grid.lanes().get(columns.get(i)).numeric()) {
        columns.remove(i);
      }
    }
  }

  private int comfortableWidth(int column) {
    int cells =
        grid.rows().stream().mapToInt(row -> Wrap.width(row.get(column).plain())).max().orElse(0);
    return Math.max(widthAt(column, 0), Math.min(cells, NAME_WIDTH));
  }

  private boolean isTooWide(IntUnaryOperator width) {
    return columns.stream().mapToInt(column -> GAP.length() + width.applyAsInt(column)).sum()
        > Terminal.WIDTH;
  }

  private String under(List<Value> row) {
    return IntStream.range(0, row.size())
        .filter(column -> !columns.contains(column) && !row.get(column).plain().isEmpty())
        .mapToObj(
            column ->
                (row.get(column) instanceof Value.Tags ? "" : heading(column) + ": ")
                    + row.get(column).plain())
        .collect(Collectors.joining("; "));
  }

  /** Takes one character at a time from the column where that adds the fewest lines. */
  private void fit() {
    columns.forEach(column -> widths[column] = widthAt(column, Terminal.WIDTH));
    while (isTooWide(column -> widths[column])) {
      Optional<Integer> cheapest =
          columns.stream()
              .filter(column -> widths[column] > widthAt(column, 0))
              .min(Comparator.comparingDouble(this::costOfNarrowing));
      if (cheapest.isEmpty()) {
        return;
      }
      int column = cheapest.get();
      widths[column] = widthAt(column, widths[column] - 1);
    }
  }

  /** Lines added for each character saved. */
  private double costOfNarrowing(int column) {
    int narrower = widthAt(column, widths[column] - 1);
    return (double) (wrapped(column, narrower).count() - wrapped(column, widths[column]).count())
        / (widths[column] - narrower);
  }

  private int widthAt(int column, int limit) {
    return wrapped(column, limit).mapToInt(Wrap::width).max().orElse(0);
  }

  private Stream<String> wrapped(int column, int limit) {
    return Stream.concat(
            Stream.of(heading(column)), grid.rows().stream().map(row -> row.get(column).plain()))
        .flatMap(text -> Wrap.lines(text, limit).stream());
  }

  private String heading(int column) {
    return grid.lanes().get(column).heading();
  }

  private List<String> lines(Function<Integer, String> textOf) {
    List<List<String>> cells =
        columns.stream().map(column -> Wrap.lines(textOf.apply(column), widths[column])).toList();
    List<String> lines = new ArrayList<>();
    for (int depth = 0; depth < cells.stream().mapToInt(List::size).max().orElse(0); depth++) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < cells.size(); i++) {
        String text = depth < cells.get(i).size() ? cells.get(i).get(depth) : "";
        String padding = " ".repeat(widths[columns.get(i)] - Wrap.width(text));
        line.append(GAP)
            .append(grid.lanes().get(columns.get(i)).numeric() ? padding + text : text + padding);
      }
      lines.add(line.toString().stripTrailing());
    }
    return lines;
  }
}
