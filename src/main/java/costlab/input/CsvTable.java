package costlab.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Rows under a header, whose columns are found in any order, case and spacing. {@link #forEach}
 * streams the rows, so a long table needs little memory.
 */
public final class CsvTable {
  /** The rows under the header, which can be gone through any number of times. */
  @FunctionalInterface
  public interface Records {
    void forEach(BiConsumer<Location, List<String>> action);
  }

  private final Location location;
  private final List<String> columns;
  private final Conventions conventions;
  private final Records records;
  private final int characters;
  private final Problems problems;
  private final Map<String, Integer> positions = new ConcurrentHashMap<>();

  /** The rows record their problems in {@code problems}. */
  public CsvTable(
      Location location,
      List<String> columns,
      Conventions conventions,
      Records records,
      int characters,
      Problems problems) {
    this.location = location;
    this.columns = List.copyOf(columns);
    this.conventions = conventions;
    this.records = records;
    this.characters = characters;
    this.problems = problems;
  }

  /** The header's line. */
  public Location location() {
    return location;
  }

  /** The columns' names as typed. */
  public List<String> columns() {
    return columns;
  }

  /** The length of its text, for a reader that keeps the rows of many tables. */
  public int characters() {
    return characters;
  }

  public boolean has(String column) {
    return position(column) >= 0;
  }

  /** Streams the rows. One with more cells than the header is an error, and is left out. */
  public void forEach(Consumer<CsvRow> action) {
    forEachRagged(
        row -> {
          if (row.overflows()) {
            row.error(
                "this row has more cells than the header's "
                    + columns.size()
                    + "; put quotes round any value that holds "
                    + (conventions.delimiter() == ','
                        ? "a comma, such as \"2,50\""
                        : "the delimiter"));
          } else {
            action.accept(row);
          }
        });
  }

  /** Streams the rows, even those with too many cells, for files that others publish so. */
  public void forEachRagged(Consumer<CsvRow> action) {
    records.forEach((line, cells) -> action.accept(new CsvRow(this, line, cells)));
  }

  /** All rows at once. For a table that may be long, use {@link #forEach}. */
  public List<CsvRow> rows() {
    List<CsvRow> rows = new ArrayList<>();
    forEach(rows::add);
    return rows;
  }

  /** The column's position, or -1. Only a column that is used may not be repeated. */
  int position(String column) {
    Integer known = positions.get(column);
    return known != null ? known : positions.computeIfAbsent(column, this::find);
  }

  private int find(String column) {
    String key = Names.key(column);
    List<Integer> found =
        IntStream.range(0, columns.size())
            .filter(i -> Names.key(columns.get(i)).equals(key))
            .boxed()
            .toList();
    if (found.size() > 1) {
      problems.error(location, "repeated column \"" + column + "\"; remove or rename one of them");
    }
    return found.isEmpty() ? -1 : found.get(0);
  }

  /** The positions of the columns that have been asked for so far. */
  List<Integer> columnsRead() {
    return positions.values().stream().filter(at -> at >= 0).distinct().sorted().toList();
  }

  Records records() {
    return records;
  }

  int width() {
    return columns.size();
  }

  public Conventions conventions() {
    return conventions;
  }

  Problems problems() {
    return problems;
  }

  /**
   * After the rows are read, warns of an unread column that is a slip away from a missing one.
   *
   * @param otherNames by column, a pattern for the {@link Names#key} of what people also call it
   */
  public void questionNearMisses(Map<String, String> otherNames) {
    for (int i = 0; i < columns.size(); i++) {
      String typed = columns.get(i);
      if (!positions.containsValue(i)) {
        positions.keySet().stream()
            .filter(name -> !has(name))
            .filter(
                name ->
                    Suggestions.isSlip(typed, name)
                        || (otherNames.containsKey(name)
                            && Names.key(typed).matches(otherNames.get(name))))
            .sorted()
            .findFirst()
            .ifPresent(
                name ->
                    problems.warning(
                        location,
                        "the column "
                            + Problem.quote(typed)
                            + " is not read; did you mean \""
                            + name
                            + "\"? If not, give it a name less like that"));
      }
    }
  }

  /** The same table without some rows, as if they had never been typed. */
  public CsvTable without(Predicate<CsvRow> unwanted) {
    // A table of its own, so that what the test reads does not count as read from the result.
    CsvTable probe =
        new CsvTable(location, columns, conventions, records, characters, new Problems());
    Records kept =
        action ->
            records.forEach(
                (line, cells) -> {
                  if (!unwanted.test(new CsvRow(probe, line, cells))) {
                    action.accept(line, cells);
                  }
                });
    return new CsvTable(location, columns, conventions, kept, characters, problems);
  }
}
