package costlab.export.svg;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A drawing in progress: a plot between two margins. Across, a position is a share of the plot's
 * width, since on a page that width is not known. Down, it is in pixels. Everything that one pen
 * draws in one colour becomes a single element, which keeps the markup small.
 */
final class Canvas {
  /** The width of the plot on a page, in the units of its paths. */
  static final int STRETCHED_WIDTH = 1000;

  /** Margins are multiples of this, as {@code charts.css} has a class for each. */
  static final int MARGIN_STEP = 16;

  private static final int MOST_MARGIN_STEPS = 12;

  enum Anchor {
    START(0),
    MIDDLE(0.5),
    END(1);

    /** The share of the text that lies left of its position. */
    final double before;

    Anchor(double before) {
      this.before = before;
    }
  }

  record Ink(Pen pen, Colour colour, Anchor anchor) {
    static Ink of(Colour colour, Anchor anchor) {
      return new Ink(Pen.WORDS, colour, anchor);
    }
  }

  record Spot(double x, double y) {}

  final Medium medium;
  final int left;
  final int right;
  final Map<Ink, StringBuilder> paths = new LinkedHashMap<>();
  final Map<Ink, StringBuilder> words = new LinkedHashMap<>();

  /** How far down the drawing has got. */
  int height;

  /** Each margin is at least as wide as asked. */
  Canvas(Medium medium, double left, double right) {
    this.medium = medium;
    this.left = margin(left);
    this.right = margin(right);
  }

  static Canvas empty(Medium medium) {
    Canvas canvas = new Canvas(medium, 0, 0);
    canvas.paragraph("No figures are known, so there is nothing to draw.", Colour.SOFT);
    return canvas;
  }

  /** The plot's width in pixels, at its narrowest. */
  int plotWidth() {
    return medium.width - left - right;
  }

  /** Words from the left edge, under all that is drawn so far. */
  void paragraph(String text, Colour colour) {
    List<String> lines = Lettering.wrap(text, medium.width);
    text(lines, 0, -left, height, Ink.of(colour, Anchor.START));
    height += lines.size() * Lettering.LINE;
  }

  /** Lines of text that hang from {@code top}, {@code shift} pixels right of {@code x}. */
  void text(List<String> lines, double x, double shift, double top, Ink style) {
    for (int i = 0; i < lines.size(); i++) {
      text(lines.get(i), x, shift, top + (i + 0.5) * Lettering.LINE, style);
    }
  }

  void text(String line, double x, double shift, double middle, Ink style) {
    StringBuilder out = words.computeIfAbsent(style, unused -> new StringBuilder());
    out.append("<text x=\"");
    if (medium == Medium.FILE || x == 0) {
      out.append(Math.round(x * plotWidth() + shift));
    } else {
      tenths(out, x * 100).append('%');
      if (shift != 0) {
        out.append("\" dx=\"").append(Math.round(shift));
      }
    }
    out.append("\" y=\"").append(Math.round(middle + Lettering.DROP)).append("\">");
    out.append(Lettering.escape(line)).append("</text>");
  }

  /** A bar, which stays visible however short it is, unless it has no length at all. */
  void bar(double from, double to, int top, int thickness, Colour colour) {
    if (from == to) {
      return;
    }
    long start = across(Math.min(from, to));
    long length = Math.max(across(Math.max(from, to)) - start, medium == Medium.PAGE ? 4 : 1);
    StringBuilder path = path(Pen.AREA, colour).append('M').append(start).append(' ').append(top);
    path.append('h').append(length).append('v').append(thickness).append('H').append(start);
    path.append('z');
  }

  void horizontal(double from, double to, double y, Pen pen, Colour colour) {
    move(from, y, pen, colour).append('H').append(across(to));
  }

  void vertical(double x, double top, int length, Pen pen, Colour colour) {
    move(x, top, pen, colour).append('v').append(length);
  }

  /** A stroke of no length with round ends, which stays a circle when the plot stretches. */
  void dot(Spot spot, Pen pen, Colour colour) {
    move(spot.x(), spot.y(), pen, colour).append("h0");
  }

  void line(List<Spot> spots, Pen pen, Colour colour) {
    StringBuilder path = path(pen, colour);
    for (int i = 0; i < spots.size(); i++) {
      path.append(i == 0 ? 'M' : ' ').append(across(spots.get(i).x())).append(' ');
      tenths(path, spots.get(i).y());
    }
  }

  private StringBuilder move(double x, double y, Pen pen, Colour colour) {
    return path(pen, colour).append('M').append(across(x)).append(' ').append(Math.round(y));
  }

  private StringBuilder path(Pen pen, Colour colour) {
    return paths.computeIfAbsent(new Ink(pen, colour, Anchor.START), unused -> new StringBuilder());
  }

  private long across(double x) {
    return Math.round(x * (medium == Medium.PAGE ? STRETCHED_WIDTH : plotWidth()));
  }

  private static StringBuilder tenths(StringBuilder out, double value) {
    long tenths = Math.round(Math.max(0, value) * 10);
    out.append(tenths / 10);
    return tenths % 10 == 0 ? out : out.append('.').append(tenths % 10);
  }

  private static int margin(double pixels) {
    return MARGIN_STEP * Math.min(MOST_MARGIN_STEPS, (int) Math.ceil(pixels / MARGIN_STEP));
  }
}
