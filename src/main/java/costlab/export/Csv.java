package costlab.export;

import costlab.report.Figure;
import costlab.report.Heading;
import costlab.report.Table;
import costlab.report.Tag;
import costlab.report.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A table as CSV, with the fields of its JSON rows. Text stays text in a spreadsheet. */
public final class Csv {
  /** A spreadsheet takes a cell that starts with one of these as a formula. */
  private static final String FORMULA_STARTS = "=+-@\t\r\n＝＋－＠";

  private Csv() {}

  /** A report's table. If the report is illustrative, a last column says so on every row. */
  public static String write(Heading heading, Table table) {
    return write(table, heading.illustrative());
  }

  public static String write(Table table) {
    return write(table, false);
  }

  private static String write(Table table, boolean illustrative) {
    List<FlatField> fields = FlatField.of(table);
    StringBuilder csv = new StringBuilder(16 * fields.size() * (table.rows().size() + 1));
    line(csv, fields, field -> text(field.name()), illustrative ? ",illustrative\n" : "\n");
    // Rows repeat their providers, dates and long addresses.
    Map<String, String> quoted = new HashMap<>();
    for (List<Value> row : table.rows()) {
      line(csv, fields, field -> cell(field.in(row), quoted), illustrative ? ",true\n" : "\n");
    }
    return csv.toString();
  }

  private static void line(
      StringBuilder csv, List<FlatField> fields, Function<FlatField, String> cell, String end) {
    for (int i = 0; i < fields.size(); i++) {
      if (i > 0) {
        csv.append(',');
      }
      csv.append(cell.apply(fields.get(i)));
    }
    csv.append(end);
  }

  private static String cell(Value value, Map<String, String> quoted) {
    if (value instanceof Figure figure) {
      return Digits.of(figure.value());
    }
    if (value instanceof Value.Flag flag) {
      return Boolean.toString(flag.holds());
    }
    if (value instanceof Value.Tags tags) {
      return text(tags.tags().stream().map(Tag::id).collect(Collectors.joining(" ")));
    }
    return quoted.computeIfAbsent(value.plain(), Csv::text);
  }

  private static String text(String text) {
    boolean formula = !text.isEmpty() && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0;
    boolean quoted = formula;
    for (int i = 0; i < text.length() && !quoted; i++) {
      // Semicolons and tabs too, since some spreadsheets split on those.
      quoted =
          switch (text.charAt(i)) {
            case ',', ';', '\t', '"', '\r', '\n' -> true;
            default -> false;
          };
    }
    return quoted ? (formula ? "\"'" : "\"") + text.replace("\"", "\"\"") + '"' : text;
  }
}
