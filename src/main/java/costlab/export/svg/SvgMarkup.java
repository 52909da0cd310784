package costlab.export.svg;

import costlab.report.Chart;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Wraps a finished drawing, with its text alternative, for a page or a file. */
final class SvgMarkup {
  private static final int PADDING = 16;
  private static final int TITLE_SIZE = 16;
  private static final int TITLE_LINE = 21;

  private SvgMarkup() {}

  /** The margins are CSS padding, so that percentages measure the plot alone. */
  static String inline(Chart chart, Canvas canvas) {
    StringBuilder out = new StringBuilder("<div class=\"plot\"><svg class=\"l");
    out.append(canvas.left / Canvas.MARGIN_STEP).append(" r");
    out.append(canvas.right / Canvas.MARGIN_STEP).append("\" height=\"").append(canvas.height);
    out.append("\" role=\"img\" aria-label=\"").append(Lettering.escape(alternative(chart)));
    out.append("\"><svg viewBox=\"0 0 ").append(Canvas.STRETCHED_WIDTH).append(' ');
    out.append(canvas.height).append("\" preserveAspectRatio=\"none\">");
    paths(canvas, out).append("</svg>");
    return words(canvas, out).append("</svg></div>").toString();
  }

  /** On white, so that it can be read in a document of any theme. */
  static String standalone(Chart chart, Canvas canvas) {
    double room = canvas.medium.width / Lettering.BOLD * Lettering.SIZE / TITLE_SIZE;
    List<String> title = Lettering.wrap(chart.title(), room);
    int top = PADDING + title.size() * TITLE_LINE + PADDING / 2;
    int width = canvas.medium.width + 2 * PADDING;
    int height = top + canvas.height + PADDING;
    String size = "width=\"" + width + "\" height=\"" + height + "\"";
    StringBuilder out = new StringBuilder("<svg xmlns=\"http://www.w3.org/2000/svg\" " + size);
    out.append(" viewBox=\"0 0 " + width + " " + height + "\" role=\"img\"");
    out.append(" font-family=\"Helvetica,Arial,sans-serif\" font-size=\"" + Lettering.SIZE + "\">");
    out.append("<title>" + Lettering.escape(chart.title()) + "</title>");
    out.append("<desc>" + Lettering.escape(chart.intro().plain()) + "</desc>");
    out.append("<rect " + size + " fill=\"#fff\"/>");
    for (int i = 0; i < title.size(); i++) {
      out.append("<text x=\"" + PADDING + "\" y=\"" + (PADDING + TITLE_SIZE + i * TITLE_LINE));
      out.append("\" font-size=\"" + TITLE_SIZE + "\" ");
      out.append(Pen.BOLD.attributes(Colour.INK, canvas.medium));
      out.append(">" + Lettering.escape(title.get(i)) + "</text>");
    }
    out.append("<g transform=\"translate(" + (PADDING + canvas.left) + " " + top + ")\">");
    return words(canvas, paths(canvas, out)).append("</g></svg>\n").toString();
  }

  private static String alternative(Chart chart) {
    return chart.intro().isEmpty() ? chart.title() : chart.title() + ": " + chart.intro().plain();
  }

  /** Grid lines lie under areas, and areas under all else. */
  private static StringBuilder paths(Canvas canvas, StringBuilder out) {
    List<Canvas.Ink> styles = new ArrayList<>(canvas.paths.keySet());
    styles.sort(
        Comparator.comparing((Canvas.Ink style) -> style.colour() != Colour.RULE)
            .thenComparing(style -> style.pen() != Pen.AREA));
    for (Canvas.Ink style : styles) {
      out.append("<path ").append(style.pen().attributes(style.colour(), canvas.medium));
      out.append(" d=\"").append(canvas.paths.get(style)).append("\"/>");
    }
    return out;
  }

  private static StringBuilder words(Canvas canvas, StringBuilder out) {
    canvas.words.forEach(
        (style, texts) -> {
          out.append("<g ").append(style.pen().attributes(style.colour(), canvas.medium));
          out.append(
              switch (style.anchor()) {
                case START -> ">";
                case MIDDLE -> " text-anchor=\"middle\">";
                case END -> " text-anchor=\"end\">";
              });
          out.append(texts).append("</g>");
        });
    return out;
  }
}
