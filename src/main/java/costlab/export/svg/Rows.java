package costlab.export.svg;

import costlab.export.svg.Canvas.Anchor;
import costlab.export.svg.Canvas.Ink;
import costlab.report.Plot;
import java.util.List;

/** The frame of a chart of horizontal bars: a name and a figure for each row, and an axis. */
final class Rows {
  static final int THICKNESS = 14;

  private static final int GAP = 8;
  private static final int PITCH = 24;

  /** The share of the narrowest width that names and figures may take. */
  private static final double MOST_MARGIN = 0.55;

  record Caption(String name, String figure, boolean bold) {
    private double width(String text) {
      return Lettering.width(text) * (bold ? Lettering.BOLD : 1);
    }
  }

  final Canvas canvas;
  private final Scale scale;
  private final double figureWidth;
  private int top = -1;

  Rows(List<Caption> rows, Scale scale, Medium medium) {
    this.scale = scale;
    figureWidth = rows.stream().mapToDouble(row -> row.width(row.figure())).max().orElse(0);
    double names = rows.stream().mapToDouble(row -> row.width(row.name())).max().orElse(0);
    double margin = Math.min(names + figureWidth + 2 * GAP + 1, MOST_MARGIN * medium.width);
    canvas = new Canvas(medium, margin, scale.widestLabel() / 2);
  }

  /** Writes the next row's words, and returns the height of its middle. */
  int add(Caption row) {
    top = top < 0 ? canvas.height : top;
    double room = (canvas.left - figureWidth - 2 * GAP) / (row.bold() ? Lettering.BOLD : 1);
    List<String> lines = Lettering.wrap(row.name(), room);
    int textHeight = lines.size() * Lettering.LINE;
    int height = Math.max(PITCH, textHeight + GAP);
    int middle = canvas.height + height / 2;
    Pen pen = row.bold() ? Pen.BOLD : Pen.WORDS;
    Ink name = new Ink(pen, Colour.INK, Anchor.START);
    canvas.text(lines, 0, -canvas.left, middle - textHeight / 2.0, name);
    canvas.text(row.figure(), 0, -GAP, middle, new Ink(pen, Colour.INK, Anchor.END));
    canvas.height += height;
    return middle;
  }

  void bar(double from, double to, int middle, Colour colour) {
    canvas.bar(scale.at(from), scale.at(to), middle - THICKNESS / 2, THICKNESS, colour);
  }

  /** Ends the chart with grid lines through the rows, and the axis under them. */
  Canvas finish(Plot.Axis axis) {
    Axes.across(canvas, scale, top, scale.title(axis), true);
    return canvas;
  }
}
