package costlab.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import costlab.input.CsvRow;
import costlab.input.CsvTable;
import costlab.input.DateOrder;
import costlab.input.Location;
import costlab.input.Names;
import costlab.input.Problems;
import costlab.input.Quantities;
import costlab.input.TypedText;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Adds, replaces and removes rows of a table, keeping its title, columns, delimiter, decimal mark
 * and line ends. The other rows stay as they were typed.
 */
public final class TableEditor {
  private static final Pattern NEEDS_GUARD = Pattern.compile(CsvRow.FORMULA_START);
  private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;\\t\\n]");

  private final CsvTable table;
  private final List<String> lines;
  private final String prefix;
  private final String lineEnd;
  private final List<String> columns;
  private final List<String> keys = new ArrayList<>();
  private final Set<Location> removed = new HashSet<>();
  private final List<Map<Integer, Object>> added = new ArrayList<>();
  private final Map<Location, Map<Integer, Object>> replaced = new HashMap<>();

  /** The owner's own cell, which goes back with no guard: it may be a formula of theirs. */
  private record Typed(String text) {
    @Override
    public String toString() {
      return text;
    }
  }

  private TableEditor(CsvTable table, byte[] bytes) {
    String text = Decoding.decode(bytes);
    this.table = table;
    this.lines = Decoding.withUnixLineEnds(text).lines().toList();
    // The result is UTF-8, which a spreadsheet that saved anything else knows only by its mark.
    this.prefix =
        Arrays.equals(bytes, text.getBytes(UTF_8)) ? "" : String.valueOf(Decoding.BYTE_ORDER_MARK);
    this.lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
    this.columns = new ArrayList<>(table.columns());
    columns.forEach(column -> keys.add(keyOf(column)));
  }

  /**
   * Opens a table, or starts one with these columns if there is no such file.
   *
   * @throws InvalidInputException if it cannot be read
   */
  public static TableEditor open(
      Folder folder,
      String path,
      List<String> required,
      List<String> columnsIfNew,
      DateOrder order) {
    Problems problems = new Problems();
    Folder source =
        folder.exists(path)
            ? folder
            : Folder.of(Map.of(path, String.join(",", columnsIfNew).getBytes(UTF_8)));
    Optional<CsvTable> table = source.table(path, required, order, problems);
    problems.throwIfErrors();
    return new TableEditor(table.orElseThrow(), source.read(path, problems).orElseThrow());
  }

  /** The table as it was opened. */
  public CsvTable table() {
    return table;
  }

  /** Puts a prefix before the name of each of these columns that it has. Gives the new names. */
  public List<String> prefix(String start, List<String> names) {
    List<String> renamed = new ArrayList<>();
    for (int i = 0; i < columns.size(); i++) {
      if (names.stream().map(TableEditor::keyOf).anyMatch(keys.get(i)::equals)) {
        columns.set(i, start + columns.get(i));
        keys.set(i, keyOf(columns.get(i)));
        renamed.add(columns.get(i));
      }
    }
    return renamed;
  }

  public void remove(CsvRow row) {
    removed.add(row.location());
  }

  /**
   * Adds a row at the end, and any column that it needs.
   *
   * @param cells by column: a {@link BigDecimal} is a number, and anything else is text
   */
  public void add(Map<String, ?> cells) {
    add(cells, List.of());
  }

  /** With further cells from a row of another table, whose columns may be unnamed or alike. */
  public void add(Map<String, ?> cells, List<Map.Entry<String, String>> carried) {
    added.add(placed(cells, carried));
  }

  /** Like {@link #add(Map, List)}, in the place of a row. */
  public void replace(CsvRow row, Map<String, ?> cells, List<Map.Entry<String, String>> carried) {
    replaced.put(row.location(), placed(cells, carried));
  }

  private Map<Integer, Object> placed(
      Map<String, ?> cells, List<Map.Entry<String, String>> carried) {
    Map<Integer, Object> row = new HashMap<>();
    cells.forEach((column, value) -> put(column, value, row));
    carried.forEach(cell -> put(cell.getKey(), new Typed(cell.getValue()), row));
    return row;
  }

  /** In the first column of that name which the row has not filled. */
  private void put(String column, Object value, Map<Integer, Object> row) {
    String key = keyOf(column);
    int position = 0;
    while (position < keys.size()
        && (row.containsKey(position) || !keys.get(position).equals(key))) {
      position++;
    }
    if (position == keys.size()) {
      if (value.toString().isEmpty()) {
        return;
      }
      columns.add(column);
      keys.add(key);
    }
    row.put(position, value);
  }

  /** A name with no letter or digit, such as #, is only itself. */
  private static String keyOf(String column) {
    String key = Names.key(column);
    return key.isEmpty() ? column : key;
  }

  public boolean isChanged() {
    return !removed.isEmpty() || !added.isEmpty() || !replaced.isEmpty();
  }

  public byte[] bytes() {
    String delimiter = String.valueOf(table.conventions().delimiter());
    List<String> result = new ArrayList<>(lines.subList(0, table.location().line()));
    List<String> header = columns.subList(0, table.columns().size());
    if (!header.equals(table.columns())) {
      result.set(
          result.size() - 1,
          header.stream().map(this::cell).collect(Collectors.joining(delimiter)));
    }
    for (String column : columns.subList(header.size(), columns.size())) {
      extendLast(result, delimiter + cell(column));
    }
    List<CsvRow> rows = new ArrayList<>();
    table.forEachRagged(rows::add);
    for (int i = 0; i < rows.size(); i++) {
      CsvRow row = rows.get(i);
      Map<Integer, Object> newer = replaced.get(row.location());
      if (newer != null) {
        result.add(line(newer, delimiter));
      } else if (!removed.contains(row.location())) {
        int end = i + 1 < rows.size() ? rows.get(i + 1).location().line() - 1 : lines.size();
        result.addAll(lines.subList(row.location().line() - 1, end));
        extendLast(result, delimiter.repeat(Math.max(0, columns.size() - row.width())));
      }
    }
    added.forEach(row -> result.add(line(row, delimiter)));
    return (prefix + String.join(lineEnd, result) + lineEnd).getBytes(UTF_8);
  }

  private String line(Map<Integer, Object> row, String delimiter) {
    return IntStream.range(0, columns.size())
        .mapToObj(position -> cell(row.get(position)))
        .collect(Collectors.joining(delimiter));
  }

  private static void extendLast(List<String> lines, String more) {
    int last = lines.size() - 1;
    while (lines.get(last).isEmpty()) {
      last--;
    }
    lines.set(last, lines.get(last) + more);
  }

  private String cell(@Nullable Object value) {
    if (value instanceof BigDecimal number) {
      return number(number.stripTrailingZeros().toPlainString());
    }
    String text = value == null ? "" : TypedText.strip(Decoding.withUnixLineEnds(value.toString()));
    return quoted(
        !(value instanceof Typed) && NEEDS_GUARD.matcher(text).lookingAt() ? "'" + text : text);
  }

  /** Outside plain CSV, 1.006 could be read as thousands, and 1.0060 cannot. */
  private String number(String digits) {
    boolean comma = table.conventions().showsDecimalCommas();
    String clear =
        (comma || table.conventions().delimiter() != ',') && Quantities.hasAmbiguousPoint(digits)
            ? digits + "0"
            : digits;
    String marked = comma ? clear.replace('.', ',') : clear;
    return table.conventions().delimiter() == ',' ? quoted(marked) : marked;
  }

  /** CSV libraries quote only the delimiter in use, but a spreadsheet may split on any of them. */
  private static String quoted(String text) {
    return NEEDS_QUOTES.matcher(text).find() ? '"' + text.replace("\"", "\"\"") + '"' : text;
  }
}
