package costlab.export.svg;

import costlab.export.svg.Canvas.Anchor;
import costlab.export.svg.Canvas.Spot;
import costlab.report.Plot;
import java.util.ArrayList;
import java.util.List;

/**
 * Puts labels beside points, clear of dots, lines and each other at every width. A label that has
 * no room on a phone is kept for wider pages, and one that has none there is left out whole.
 */
final class PointLabels {
  /** The most that {@code charts.css} lets a chart stretch. */
  private static final int WIDEST = 800;

  private static final int WRAP = 150;
  private static final int CLEARANCE = 4;
  private static final int GAP = 7;

  /**
   * A rectangle whose sides are so many pixels from {@code x}, which moves as the plot stretches.
   */
  private record Box(double x, double left, double right, double top, double bottom) {
    boolean meets(Box other, double narrowest, double widest) {
      double near = (other.x - x) * narrowest;
      double far = (other.x - x) * widest;
      return top < other.bottom
          && other.top < bottom
          && Math.min(near, far) + other.left < right
          && Math.max(near, far) + other.right > left;
    }
  }

  /** Right, left, above, below, and then the corners. */
  private static final int[][] SIDES = {
    {1, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}
  };

  private final Canvas canvas;
  private final int top;
  private final int bottom;
  private final List<Box> taken = new ArrayList<>();

  PointLabels(Canvas canvas, int top, int bottom) {
    this.canvas = canvas;
    this.top = top;
    this.bottom = bottom;
  }

  void avoid(Trace trace) {
    if (trace.lines().isEmpty()) {
      trace.spots().forEach(spot -> avoid(spot.x(), spot.y(), CLEARANCE));
    }
    for (List<Spot> line : trace.lines()) {
      for (int i = 1; i < line.size(); i++) {
        Spot from = line.get(i - 1);
        double runX = line.get(i).x() - from.x();
        double runY = line.get(i).y() - from.y();
        int samples = 1 + (int) Math.max(Math.abs(runX) * 40, Math.abs(runY) / 6);
        for (int n = 0; n <= samples; n++) {
          avoid(from.x() + runX * n / samples, from.y() + runY * n / samples, 0);
        }
      }
    }
  }

  /** Names a line or a lone dot at one of its ends. False where that cannot be done. */
  boolean name(Trace trace) {
    List<Spot> spots = trace.spots();
    String name = trace.series().label().plain();
    boolean scattered = trace.series().mark() == Plot.Mark.DOTS && spots.size() > 1;
    if (name.isEmpty() || spots.isEmpty() || scattered) {
      return false;
    }
    return place(spots.get(spots.size() - 1), name, Pen.WORDS, trace.colour())
        || (trace.pen() == Pen.GUIDE && place(spots.get(0), name, Pen.WORDS, trace.colour()));
  }

  void label(Spot spot, String text) {
    if (!place(spot, text, Pen.WORDS, Colour.INK) && canvas.medium == Medium.PAGE) {
      place(spot, text, Pen.ROOMY, Colour.INK);
    }
  }

  private void avoid(double x, double y, int radius) {
    taken.add(new Box(x, -radius, radius, y - radius, y + radius));
  }

  private boolean place(Spot spot, String text, Pen pen, Colour colour) {
    int margins = canvas.left + canvas.right;
    double narrowest = pen == Pen.ROOMY ? Medium.ROOMY - margins : canvas.plotWidth();
    double widest = canvas.medium == Medium.PAGE ? WIDEST - margins : narrowest;
    List<String> lines = Lettering.wrap(text, WRAP);
    double width = Lettering.widest(lines);
    int height = lines.size() * Lettering.LINE;
    for (int[] side : SIDES) {
      Anchor anchor = side[0] > 0 ? Anchor.START : side[0] < 0 ? Anchor.END : Anchor.MIDDLE;
      double shift = side[0] * GAP;
      double left = shift - anchor.before * width;
      double upper = spot.y() - height / 2.0 + side[1] * (height / 2.0 + CLEARANCE + 1);
      Box box = new Box(spot.x(), left, left + width, upper, upper + height);
      if (isInside(box, narrowest)
          && taken.stream().noneMatch(other -> box.meets(other, narrowest, widest))) {
        taken.add(box);
        canvas.text(lines, spot.x(), shift, upper, new Canvas.Ink(pen, colour, anchor));
        return true;
      }
    }
    return false;
  }

  private boolean isInside(Box box, double width) {
    return box.x() * width + box.left() >= 0
        && box.x() * width + box.right() <= width
        && box.top() >= top - Lettering.LINE
        && box.bottom() <= bottom;
  }
}
