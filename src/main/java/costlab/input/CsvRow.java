package costlab.input;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * One row of a {@link CsvTable}. A getter that meets a bad cell records an error and returns an
 * unknown (NaN or empty), so read every cell and then ask {@link #isValid}. A missing column is
 * blank.
 */
public final class CsvRow {
  /** A spreadsheet would run a cell that starts so as a formula. */
  public static final String FORMULA_START = "[-=+@＝＋－＠]";

  /** The apostrophe that keeps a spreadsheet from running a cell as a formula. */
  private static final Pattern GUARDED = Pattern.compile("'" + FORMULA_START);

  private static final Pattern MINUTES = Pattern.compile(".*\\d *[mM]");

  private final CsvTable table;
  private final Location location;
  private final List<String> cells;
  private boolean valid = true;

  CsvRow(CsvTable table, Location location, List<String> cells) {
    this.table = table;
    this.location = location;
    this.cells = cells;
  }

  public Location location() {
    return location;
  }

  /** Whether no error has been recorded for this row so far. */
  public boolean isValid() {
    return valid;
  }

  public void error(String message) {
    valid = false;
    table.problems().error(location, message);
  }

  public void warning(String message) {
    table.problems().warning(location, message);
  }

  /** See {@link Problems#slip}. */
  public void slip(String message, String toReaders) {
    table.problems().slip(location, message, toReaders);
  }

  /** The cell on one line, without stray spaces; "" if it is blank. */
  public String text(String column) {
    int position = table.position(column);
    String cell = typedAt(position).replace('\n', ' ').replace('\t', ' ');
    return cell.startsWith("'") && GUARDED.matcher(cell).lookingAt() ? cell.substring(1) : cell;
  }

  /** Each column's name with its cell, as typed. Names may be blank, or repeated. */
  public List<Map.Entry<String, String>> typed() {
    return IntStream.range(0, table.width())
        .mapToObj(position -> Map.entry(table.columns().get(position), typedAt(position)))
        .toList();
  }

  private String typedAt(int position) {
    return position >= 0 && position < cells.size() ? cells.get(position) : "";
  }

  public String requiredText(String column) {
    require(column);
    return text(column);
  }

  /** The cell as a quantity; NaN if it is blank. */
  public double number(String column) {
    return value(column, cell -> table.conventions().number(cell, table.position(column)))
        .orElse(Double.NaN);
  }

  public double requiredNumber(String column) {
    require(column);
    return number(column);
  }

  /** A number above zero; NaN if it is blank. */
  public double positive(String column) {
    double number = number(column);
    return number <= 0 ? refuse(column, "must be more than 0; correct it") : number;
  }

  /** The same, with a warning beyond limits that only another unit is likely to pass. */
  public double positive(String column, double usuallyFrom, double usuallyTo, String unit) {
    double number = positive(column);
    if (number < usuallyFrom || number > usuallyTo) {
      warning(
          column + " " + Problem.quote(text(column)) + " is unlikely; check that it is in " + unit);
    }
    return number;
  }

  public double requiredPositive(String column) {
    require(column);
    return positive(column);
  }

  /** A number of zero or more; NaN if it is blank. */
  public double nonNegative(String column) {
    double number = number(column);
    return number < 0 ? refuse(column, "must be 0 or more; correct it") : number;
  }

  /** Seconds, from zero up. Elsewhere 5m is five million, but a time written so means minutes. */
  public double seconds(String column) {
    double number = nonNegative(column);
    return MINUTES.matcher(text(column)).matches() ? number / 1e6 * 60 : number;
  }

  /** A whole number from 1 up that fits an int; NaN if it is blank. */
  public double count(String column) {
    double number = positive(column);
    return number % 1 > 0 || number > Integer.MAX_VALUE
        ? refuse(column, "must be a whole number below 2 billion; correct it")
        : number;
  }

  public double requiredCount(String column) {
    require(column);
    return count(column);
  }

  public Optional<LocalDate> date(String column) {
    return value(column, cell -> Dates.parse(cell, table.conventions().dateOrder()));
  }

  public Optional<LocalDate> requiredDate(String column) {
    require(column);
    return date(column);
  }

  /** A date and time, in UTC unless it has an offset. */
  public Optional<Instant> instant(String column) {
    return value(column, cell -> Dates.parseInstant(cell, table.conventions().dateOrder()));
  }

  public Optional<Instant> requiredInstant(String column) {
    require(column);
    return instant(column);
  }

  public Optional<Boolean> bool(String column) {
    return value(column, Booleans::parse);
  }

  public Optional<Boolean> requiredBool(String column) {
    require(column);
    return bool(column);
  }

  /** The choice whose id is in the cell, in any case. */
  public <T> Optional<T> choice(String column, List<T> choices, Function<T, String> id) {
    return value(column, cell -> Names.choose(cell, choices, id));
  }

  /** The cell as read by a parser that may throw {@link UnreadableValueException}. */
  public <T> Optional<T> value(String column, Function<String, T> parser) {
    String cell = text(column);
    try {
      return cell.isEmpty() ? Optional.empty() : Optional.of(parser.apply(cell));
    } catch (UnreadableValueException e) {
      error(column + " " + e.getMessage());
      return Optional.empty();
    }
  }

  /** Records an error if the cell is blank. */
  public void require(String column) {
    if (text(column).isEmpty()) {
      error(column + " is blank; fill it in, or remove the row");
    }
  }

  /** How many cells it was typed with. */
  public int width() {
    return cells.size();
  }

  boolean overflows() {
    return cells.size() > table.width()
        && cells.stream().skip(table.width()).anyMatch(cell -> !cell.isEmpty());
  }

  private double refuse(String column, String reason) {
    error(column + " " + Problem.quote(text(column)) + " " + reason);
    return Double.NaN;
  }

  /** A model's size, such as 70B; NaN if it is blank. */
  public double parameters(String column) {
    double count = positive(column);
    return value(
            column,
            cell -> {
              Quantities.checkParameters(cell, count);
              return count;
            })
        .orElse(Double.NaN);
  }
}
