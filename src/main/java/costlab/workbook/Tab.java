package costlab.workbook;

import costlab.formula.Range;
import costlab.formula.Unit;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.DataValidationErrorStyle;
import org.dhatim.fastexcel.StyleSetter;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.dhatim.fastexcel.XmlEscapeHelper;

/** One tab of a workbook, written from the top down. */
final class Tab {
  private static final String SOFT = "595959";
  private static final int MOST_CHARACTERS = 32_000;
  private static final int LINE_HEIGHT = 13;

  /** A spreadsheet reads "_x0041_" as "A" unless its first sign is escaped. */
  private static final Pattern ESCAPE = Pattern.compile("_(?=x\\p{XDigit}{4}_)");

  private final Worksheet sheet;
  private final int[] widths;
  private final Map<String, Amount> worked = new HashMap<>();
  private int row;
  private int column;
  private double height;

  Tab(Workbook book, String name, int... widths) {
    this.sheet = book.newWorksheet(name);
    this.widths = widths;
    for (int i = 0; i < widths.length; i++) {
      sheet.width(i, widths[i]);
    }
    sheet.hideGridLines();
    sheet.pageOrientation(IntStream.of(widths).sum() > 110 ? "landscape" : "portrait");
    sheet.setFitToPage(true);
    sheet.fitToHeight((short) 0);
  }

  /** What each formula comes to, by its cell's address. */
  Map<String, Amount> worked() {
    return worked;
  }

  Tab title(String words) {
    across(words, 1.5).bold().fontSize(15).set();
    return next();
  }

  Tab heading(String words) {
    next().across(words, 1.1).bold().fontSize(12).set();
    return next();
  }

  /** Nothing for empty words. */
  Tab paragraph(String words) {
    if (words.isEmpty()) {
      return this;
    }
    across(words, 1).set();
    return next();
  }

  /** A row of column headings; those of numbers stand to the right. */
  Tab headings(List<String> headings, IntPredicate isNumber) {
    for (int i = 0; i < headings.size(); i++) {
      put(headings.get(i))
          .bold()
          .fillColor("E7ECF2")
          .horizontalAlignment(isNumber.test(i) ? "right" : "left")
          .indent(isNumber.test(i) || i == 0 ? 0 : 1)
          .set();
    }
    return next();
  }

  /** Keeps the rows so far in view, and the last of them on every printed page. */
  Tab frozen() {
    sheet.freezePane(0, row);
    sheet.repeatRows(row - 1);
    return this;
  }

  Tab text(String words) {
    put(words).set();
    return this;
  }

  Tab aside(String words) {
    put(words).fontColor(SOFT).set();
    return this;
  }

  Tab date(LocalDate date) {
    sheet.value(row, column, date);
    style().format("d mmm yyyy").horizontalAlignment("right").set();
    return this;
  }

  Tab amount(Amount amount) {
    number(amount).set();
    return this;
  }

  /** In the blue on yellow by which spreadsheets mark what may be typed over. */
  Tab input(Amount amount) {
    number(amount).fontColor("0000FF").fillColor("FFF9DB").set();
    return this;
  }

  /** Names the cell that was written last. */
  Tab named(String name) {
    var cell = sheet.range(row, column - 1, row, column - 1);
    cell.setFolderScope(true);
    cell.setName(name);
    return this;
  }

  /** Refuses what the scenario's key would refuse, in the cell that was written last. */
  Tab within(Range range, Unit unit) {
    String cell = address(column - 1);
    List<String> rules =
        new ArrayList<>(
            List.of(
                "ISNUMBER(" + cell + ")",
                cell + (range.includesMin() ? ">=" : ">") + CellFormulas.number(range.min()),
                cell + "<=" + CellFormulas.number(range.max())));
    if (range.whole()) {
      rules.add(cell + "=INT(" + cell + ")");
    }
    sheet
        .range(row, column - 1, row, column - 1)
        .validateWithFormula(XmlEscapeHelper.escape("AND(" + String.join(",", rules) + ")"))
        .showErrorMessage(true)
        .errorStyle(DataValidationErrorStyle.STOP)
        .errorTitle("Out of range")
        .error(XmlEscapeHelper.escape("This must be " + range.describe(unit) + "."));
    return this;
  }

  /** Sets the row so far in bold. */
  Tab stressed() {
    lettered(sheet.range(row, 0, row, column - 1).style()).bold().set();
    return this;
  }

  Tab next() {
    sheet.rowHeight(row, Math.min(Worksheet.MAX_ROW_HEIGHT, Math.max(height, LINE_HEIGHT) + 2));
    height = 0;
    row++;
    column = 0;
    return this;
  }

  private StyleSetter number(Amount amount) {
    if (!amount.formula().isEmpty()) {
      // The library writes a formula into its XML as it is given.
      sheet.formula(row, column, XmlEscapeHelper.escape(amount.formula()));
      worked.put(address(column), amount);
    } else if (Double.isNaN(amount.value())) {
      sheet.value(row, column, CellFormulas.UNKNOWN);
    } else {
      sheet.value(row, column, amount.value());
    }
    return style().format(amount.numberFormat()).horizontalAlignment("right");
  }

  private StyleSetter across(String words, double scale) {
    sheet.range(row, 0, row, widths.length - 1).merge();
    return put(words, IntStream.of(widths).sum(), scale);
  }

  private StyleSetter put(String words) {
    return put(words, widths[column] - 2, 1);
  }

  /**
   * Always as text, whatever it starts with. Not every viewer fits a row to its text, so this does.
   */
  private StyleSetter put(String words, int width, double scale) {
    double lines =
        words.lines().mapToDouble(line -> Math.ceil(scale * (line.length() + 1) / width)).sum();
    height = Math.max(height, lines * LINE_HEIGHT * scale);
    String kept = words.substring(0, Math.min(words.length(), MOST_CHARACTERS));
    if (!kept.isEmpty()) {
      sheet.value(row, column, ESCAPE.matcher(kept).replaceAll("_x005F_"));
    }
    int indent = column == 0 ? 0 : 1;
    return style().wrapText(true).horizontalAlignment("left").indent(indent);
  }

  private StyleSetter style() {
    return lettered(sheet.style(row, column++)).verticalAlignment("top");
  }

  private static StyleSetter lettered(StyleSetter style) {
    return style.fontName("Arial").fontSize(10);
  }

  private String address(int at) {
    return sheet.range(row, at, row, at).toString().replaceFirst(":.*", "");
  }
}
