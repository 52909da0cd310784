package costlab.accuracy;

import costlab.input.CsvRow;
import costlab.input.Problem;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** A row as someone else published it: a value that makes no sense is a warning, and a blank. */
record RunRow(CsvRow row) {
  private static final Pattern NUMERIC =
      Pattern.compile(
          "(\\d*|\\d{1,3}([.,_' ]\\d{3})+)([.,]\\d+)?(?<=\\d)([eE][-+]?\\d{1,2})? ?[kKMBT]?");

  /**
   * Means the same under any decimal mark. Every build reads thousands of these, five times as fast
   * as other numbers.
   */
  private static final Pattern PLAIN = Pattern.compile("\\d+(\\.\\d\\d?)?");

  /** Above any real figure, and low enough that no worksheet overflows. */
  private static final double LARGEST = 1e16;

  String lowerCase(String column) {
    return row.text(column).toLowerCase(Locale.ROOT);
  }

  /** Of a column that people name in two ways. */
  String lowerCase(String column, String otherName) {
    return lowerCase(row.text(column).isEmpty() ? otherName : column);
  }

  /** A number above zero, or else NaN. */
  double number(String column) {
    String text = row.text(column);
    if (text.isEmpty()) {
      return Double.NaN;
    }
    double number =
        PLAIN.matcher(text).matches()
            ? Double.parseDouble(text)
            : NUMERIC.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC)).matches()
                ? row.number(column)
                : Double.NaN;
    if (number > 1 / LARGEST && number < LARGEST) {
      return number;
    }
    if (row.isValid()) {
      row.warning(
          column
              + " "
              + Problem.quote(text)
              + " is not a usable number above 0, and is taken as blank; correct it or clear it");
    }
    return Double.NaN;
  }

  double number(String column, double assumed) {
    double number = number(column);
    return Double.isNaN(number) ? assumed : number;
  }

  /** What follows {@code name=} in the notes, up to a space or a separator; empty for none. */
  String tag(String name) {
    String rest = StringUtils.substringAfter(lowerCase("notes"), name + "=");
    int end = StringUtils.indexOfAny(rest, " ;,");
    return end < 0 ? rest : rest.substring(0, end);
  }

  static boolean hasAny(String text, String... parts) {
    return Arrays.stream(parts).anyMatch(text::contains);
  }
}
