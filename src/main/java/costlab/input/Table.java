package costlab.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * The one reader of tables, for CSV as spreadsheets save it: commas, semicolons or tabs, a title
 * above the header, blank rows, and columns in any order, case and spacing.
 *
 * <p>A table holds only its text. {@link #forEach} streams the rows, so a long one needs little
 * memory.
 */
public final class Table {
  private final String text;
  private final Header header;
  private final Conventions conventions;
  private final Problems problems;
  private final Map<String, Integer> positions = new ConcurrentHashMap<>();

  private Table(String text, Header header, DateOrder order, Problems problems) {
    this.text = text.substring(header.offset());
    this.header = header;
    this.conventions = new Conventions(header.delimiter(), order);
    this.problems = problems;
  }

  public static Optional<Table> read(
      Folder folder, String path, List<String> requiredColumns, Problems problems) {
    return read(folder, path, requiredColumns, DateOrder.UNSTATED, problems);
  }

  /**
   * Reads a table, which is absent if it cannot be split or lacks a required column. Its rows
   * record their problems in {@code problems} too.
   *
   * @param order for dates such as 03/04/2026, where the file's other dates do not settle it
   */
  public static Optional<Table> read(
      Folder folder,
      String path,
      List<String> requiredColumns,
      DateOrder order,
      Problems problems) {
    return folder
        .text(path, problems)
        .flatMap(
            text ->
                header(text, path, requiredColumns, problems)
                    .flatMap(
                        header -> {
                          Table table = new Table(text, header, order, problems);
                          try {
                            table.forEachRecord(
                                (unused, cells) -> table.conventions.learnFrom(cells));
                            return Optional.of(table);
                          } catch (InvalidInputException e) {
                            e.problems().forEach(problems::add);
                            return Optional.empty();
                          }
                        }));
  }

  private static Optional<Header> header(
      String text, String path, List<String> required, Problems problems) {
    Optional<Header> header = Header.find(text, path, required);
    if (header.isEmpty()
        || (required.size() > 1 && header.get().missing(required).equals(required))) {
      problems.error(
          Location.of(path),
          "no header row was found; start the table with the columns "
              + String.join(", ", required));
      return Optional.empty();
    }
    List<String> spare =
        header.get().names().stream()
            .filter(
                name ->
                    required.stream()
                        .noneMatch(column -> Names.key(column).equals(Names.key(name))))
            .toList();
    List<String> missing = header.get().missing(required);
    for (String column : missing) {
      problems.error(
          header.get().location(),
          "missing column \""
              + column
              + "\"; "
              + Suggestions.nearest(column, spare)
                  .map(name -> "rename " + Problem.quote(name) + " if that is it, or add it")
                  .orElse("add it to the header"));
    }
    return missing.isEmpty() ? header : Optional.empty();
  }

  /** The header's line. */
  public Location location() {
    return header.location();
  }

  /** The columns' names as typed. */
  public List<String> columns() {
    return List.copyOf(header.names());
  }

  /** The length of its text, for a reader that keeps the rows of many tables. */
  public int characters() {
    return text.length();
  }

  char delimiter() {
    return header.delimiter();
  }

  public boolean has(String column) {
    return position(column) >= 0;
  }

  /** Streams the rows. One with more cells than the header is an error, and is left out. */
  public void forEach(Consumer<Row> action) {
    forEachRagged(
        row -> {
          if (row.overflows()) {
            row.error(
                "this row has more cells than the header's "
                    + header.names().size()
                    + "; put quotes round any value that holds "
                    + (delimiter() == ',' ? "a comma, such as \"2,50\"" : "the delimiter"));
          } else {
            action.accept(row);
          }
        });
  }

  /** Streams the rows, even those with too many cells, for files that others publish so. */
  public void forEachRagged(Consumer<Row> action) {
    forEachRecord((location, cells) -> action.accept(new Row(this, location, cells)));
  }

  /** All rows at once. For a table that may be long, use {@link #forEach}. */
  public List<Row> rows() {
    List<Row> rows = new ArrayList<>();
    forEach(rows::add);
    return rows;
  }

  private void forEachRecord(BiConsumer<Location, List<String>> action) {
    CsvRecords.forEach(
        text,
        header.delimiter(),
        header.location(),
        (location, cells) -> {
          if (location.line() > header.location().line()) {
            action.accept(location, cells);
          }
        });
  }

  /** The column's position, or -1. Only a column that is used may not be repeated. */
  int position(String column) {
    return positions.computeIfAbsent(
        column,
        unused -> {
          List<Integer> found = header.positions(column);
          if (found.size() > 1) {
            problems.error(
                header.location(),
                "repeated column \"" + column + "\"; remove or rename one of them");
          }
          return found.isEmpty() ? -1 : found.get(0);
        });
  }

  int width() {
    return header.names().size();
  }

  Conventions conventions() {
    return conventions;
  }

  Problems problems() {
    return problems;
  }
}
