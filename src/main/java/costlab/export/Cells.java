package costlab.export;

import costlab.formula.Unit;
import costlab.report.Figure;
import costlab.report.Value;
import costlab.report.Vendor;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * Writes the cells of flat rows in UTF-8, for JSON or for CSV. Most of a site's bytes come through
 * here, so each thread keeps one for each format, with its buffer and the words that it has quoted.
 */
final class Cells {
  /** Every report repeats the catalog's providers, dates and addresses, and adds a few words. */
  private static final int MOST_REMEMBERED = 20_000;

  private static final byte[] TRUE = utf8("true");
  private static final byte[] FALSE = utf8("false");

  private final byte[] blank;
  private final Function<String, byte[]> quoting;
  private final Map<String, byte[]> quoted = new HashMap<>();
  private final Map<LocalDate, String> days = new HashMap<>();
  private final Digits digits = Digits.ofThisThread();
  private final Bytes out = new Bytes();

  /** {@code blank} stands for a cell that is empty or unknown. */
  Cells(String blank, Function<String, byte[]> quoting) {
    this.blank = utf8(blank);
    this.quoting = quoting;
  }

  static byte[] utf8(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }

  /** Starts a file, and gives the buffer that its cells go to. */
  Bytes start() {
    if (quoted.size() > MOST_REMEMBERED) {
      quoted.clear();
      days.clear();
    }
    out.clear();
    return out;
  }

  /** Any cell but tags, which each format lists in its own way. */
  void write(FlatField field, Value cell) {
    if (cell instanceof Vendor vendor) {
      words(field.isTie() ? vendor.tie().id() : vendor.name());
    } else if (field.isTie()) {
      out.write(blank);
    } else if (cell instanceof Figure figure) {
      figure(figure);
    } else if (cell instanceof Value.Words words) {
      words(words.text());
    } else if (cell instanceof Value.Flag flag) {
      out.write(flag.holds() ? TRUE : FALSE);
    } else if (cell instanceof Value.Day day) {
      words(days.computeIfAbsent(day.date(), LocalDate::toString));
    } else if (cell instanceof Value.Link link) {
      words(link.url());
    } else {
      words(cell instanceof Value.ScenarioLink link ? link.id() : cell.plain());
    }
  }

  void words(String words) {
    byte[] known = words.isEmpty() ? blank : quoted.get(words);
    out.write(known != null ? known : quoted.computeIfAbsent(words, quoting));
  }

  private void figure(Figure figure) {
    if (!Double.isFinite(figure.value())) {
      out.write(blank);
    } else if (figure.unit().style() == Unit.Style.TRUTH) {
      out.write(figure.value() != 0 ? TRUE : FALSE);
    } else {
      digits.write(figure.value(), out);
    }
  }
}
