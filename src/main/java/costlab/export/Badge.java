package costlab.export;

import costlab.report.Answer;
import costlab.report.Cautions;
import costlab.report.CostPeriod;
import costlab.report.Figure;
import costlab.report.Heading;
import costlab.report.Report;
import costlab.report.Vendor;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * The answer as a small SVG image: the title, the figure, and the least that must be said of it.
 */
final class Badge {
  private static final int LONGEST_TITLE = 48;
  private static final int PADDING = 7;
  private static final int ROW_HEIGHT = 20;

  /** In pixels. A README's column shrinks a wider image, and its small print with it. */
  private static final int WIDEST_ROW = 800;

  private static final int CHARACTERS_IN_A_ROW = 80;

  private record Segment(String text, String background, String ink) {
    /** A guess for 11-pixel Verdana; {@code textLength} makes any font fill it exactly. */
    int textWidth() {
      return (int) Math.ceil(text.codePoints().mapToDouble(Badge::advance).sum());
    }

    int width() {
      return textWidth() + 2 * PADDING;
    }

    /** The background runs to the edge, and the next segment covers the rest of it. */
    String drawn(int x, int y, int edge) {
      return String.format(
          Locale.ROOT,
          "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>"
              + "<text x=\"%d\" y=\"%d\" textLength=\"%d\" fill=\"%s\">%s</text>\n",
          x,
          y,
          edge - x,
          ROW_HEIGHT,
          background,
          x + PADDING,
          y + 14,
          textWidth(),
          ink,
          HtmlSyntax.escape(text));
    }
  }

  private Badge() {}

  static String write(Excerpt excerpt) {
    Report report = excerpt.report();
    Heading heading = report.heading();
    String status = smallPrint(excerpt);
    Segment title = new Segment(shortened(heading.title()), "#3c4450", "#fff");
    Segment figure = new Segment(figure(report), "#0d5f7a", "#fff");
    List<List<Segment>> rows = rows(title, figure, status);
    int width = rows.stream().mapToInt(Badge::width).max().orElseThrow();
    StringBuilder shapes = new StringBuilder();
    for (int i = 0; i < rows.size(); i++) {
      int x = 0;
      for (Segment segment : rows.get(i)) {
        shapes.append(segment.drawn(x, i * ROW_HEIGHT, width));
        x += segment.width();
      }
    }
    String page = excerpt.origin().page(heading.id());
    String summary = heading.title() + ": " + figure.text() + ", " + status;
    return String.format(
        Locale.ROOT,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" role=\"img\""
            + " font-family=\"Verdana,DejaVu Sans,sans-serif\" font-size=\"11\">\n"
            + "<title>%s</title>\n"
            + "%s</svg>\n",
        width,
        rows.size() * ROW_HEIGHT,
        HtmlSyntax.escape(summary),
        page.isEmpty()
            ? shapes
            : "<a href=\"" + HtmlSyntax.escape(page) + "\">\n" + shapes + "</a>\n");
  }

  /** One row where that fits, and otherwise the small print goes under the figure. */
  private static List<List<Segment>> rows(Segment title, Segment figure, String status) {
    List<Segment> whole = List.of(title, figure, pale(status));
    if (width(whole) <= WIDEST_ROW) {
      return List.of(whole);
    }
    List<List<Segment>> rows = new ArrayList<>(List.of(List.of(title, figure)));
    Wrap.lines(status, CHARACTERS_IN_A_ROW).forEach(line -> rows.add(List.of(pale(line))));
    return rows;
  }

  private static Segment pale(String text) {
    return new Segment(text, "#e6e9ed", "#2b313a");
  }

  private static int width(List<Segment> row) {
    return row.stream().mapToInt(Segment::width).sum();
  }

  private static String figure(Report report) {
    Answer answer = report.answer();
    return (answer.verdict().isEmpty() ? "" : answer.verdict() + ": ")
        + answer.figure().rounded().plain()
        + period(report);
  }

  private static String period(Report report) {
    String result = report.answer().resultId();
    if (result.equals(Report.TOTAL) && report.results().get("months") instanceof Figure months) {
      return " over " + months.plain();
    }
    CostPeriod period = result.equals("cost_usd") ? report.heading().period() : null;
    if (period == CostPeriod.TERM && report.results().get("years") instanceof Figure years) {
      return " over "
          + years.plain()
          + (report.number("discount_rate") > 0 ? ", in present value" : "");
    }
    return period == CostPeriod.MONTH ? " a month" : "";
  }

  private static String smallPrint(Excerpt excerpt) {
    Report report = excerpt.report();
    List<String> words = new ArrayList<>(List.of(excerpt.status()));
    words.addAll(Cautions.of(report, false));
    if (report.results().get("provider") instanceof Vendor vendor
        && vendor.tie().needsDisclosure()) {
      words.add(vendor.plain());
    }
    report.disclosure().vendors().stream()
        .filter(each -> each.tie().needsDisclosure() && report.providers().contains(each.name()))
        .forEach(each -> words.add(each.plain()));
    return words.stream().distinct().collect(Collectors.joining("; "));
  }

  /** A last bracket tells a variant from its original, so it is cut on its own. */
  private static String shortened(String title) {
    int bracket = title.endsWith(")") ? title.lastIndexOf(" (") : -1;
    return bracket < 0
        ? clipped(title)
        : clipped(title.substring(0, bracket))
            + " ("
            + clipped(title.substring(bracket + 2, title.length() - 1))
            + ")";
  }

  private static String clipped(String title) {
    return title.codePointCount(0, title.length()) <= LONGEST_TITLE
        ? title
        : title.substring(0, title.offsetByCodePoints(0, LONGEST_TITLE - 1)).strip() + "…";
  }

  private static double advance(int codePoint) {
    if (" .,:;!|'()-fijlrtI".indexOf(codePoint) >= 0) {
      return 3.9;
    }
    if ("mwMW%…".indexOf(codePoint) >= 0) {
      return 10.5;
    }
    return Wrap.width(Character.toString(codePoint))
        * (Character.isUpperCase(codePoint) ? 7.6 : 6.8);
  }
}
