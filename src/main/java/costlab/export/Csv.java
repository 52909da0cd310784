package costlab.export;

import costlab.report.Heading;
import costlab.report.Table;
import costlab.report.Tag;
import costlab.report.Value;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;

/** A table as CSV, with the fields of its JSON rows. Text stays text in a spreadsheet. */
public final class Csv {
  /** A spreadsheet takes a cell that starts with one of these as a formula. */
  private static final String FORMULA_STARTS = "=+-@\t\r\n＝＋－＠";

  private static final ThreadLocal<Cells> CELLS =
      ThreadLocal.withInitial(() -> new Cells("", words -> Cells.utf8(text(words))));

  private Csv() {}

  /** A report's table. If the report is illustrative, a last column says so on every row. */
  public static String write(Heading heading, Table table) {
    return new String(bytes(heading, table), StandardCharsets.UTF_8);
  }

  public static String write(Table table) {
    return new String(bytes(table, false), StandardCharsets.UTF_8);
  }

  /** In UTF-8. */
  public static byte[] bytes(Heading heading, Table table) {
    return bytes(table, heading.illustrative());
  }

  private static byte[] bytes(Table table, boolean illustrative) {
    List<FlatField> fields = FlatField.of(table);
    Cells cells = CELLS.get();
    Bytes out = cells.start();
    out.write(
        Cells.utf8(
            fields.stream()
                .map(field -> text(field.name()))
                .collect(Collectors.joining(",", "", illustrative ? ",illustrative\n" : "\n"))));
    byte[] end = Cells.utf8(illustrative ? ",true\n" : "\n");
    for (List<Value> row : table.rows()) {
      for (int i = 0; i < fields.size(); i++) {
        if (i > 0) {
          out.write(',');
        }
        FlatField field = fields.get(i);
        Value cell = row.get(field.column());
        if (cell instanceof Value.Tags tags && !field.isTie()) {
          cells.words(ids(tags.tags()));
        } else {
          cells.write(field, cell);
        }
      }
      out.write(end);
    }
    return out.toArray();
  }

  private static String ids(List<Tag> tags) {
    StringBuilder ids = new StringBuilder();
    for (Tag tag : tags) {
      ids.append(ids.length() == 0 ? "" : " ").append(tag.id());
    }
    return ids.toString();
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
