package costlab.export.svg;

import costlab.export.svg.Canvas.Spot;
import costlab.report.Plot;
import costlab.report.Plot.Mark;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;

/**
 * A series in its place on the canvas.
 *
 * @param runs its known points, with a new run after each unknown one
 */
record Trace(Plot.Series series, Pen pen, Colour colour, List<List<Spot>> runs) {
  /** How far in pixels a line may stray from a point that it leaves out. */
  private static final double TOLERANCE = 0.4;

  /** Once the colours are used up, lines are dashed. */
  static Trace of(
      Plot.Series series, int index, boolean crowded, Function<Plot.Point, Spot> place) {
    List<List<Spot>> runs = new ArrayList<>();
    boolean broken = true;
    for (Plot.Point point : series.points()) {
      if (isKnown(point)) {
        if (broken) {
          runs.add(new ArrayList<>());
        }
        runs.get(runs.size() - 1).add(place.apply(point));
      }
      broken = !isKnown(point);
    }
    Pen pen =
        switch (series.mark()) {
          case GUIDE -> Pen.GUIDE;
          case DOTS -> crowded ? Pen.SPECK : Pen.DOT;
          case LINE, STEP -> index < Colour.SERIES.size() ? Pen.LINE : Pen.DASHED;
        };
    return new Trace(series, pen, pen == Pen.GUIDE ? Colour.INK : Colour.ofSeries(index), runs);
  }

  static boolean isKnown(Plot.Point point) {
    return Double.isFinite(point.x()) && Double.isFinite(point.y());
  }

  List<Spot> spots() {
    return runs.stream().flatMap(List::stream).toList();
  }

  /** The corners of each stretch of line; none for dots. */
  List<List<Spot>> lines() {
    return series.mark() == Mark.DOTS
        ? List.of()
        : runs.stream()
            .filter(run -> run.size() > 1)
            .map(run -> simplified(series.mark() == Mark.STEP ? stepped(run) : run))
            .toList();
  }

  /** A run of at most {@code mostMarked} points has a dot on each. */
  void drawOn(Canvas canvas, int mostMarked) {
    lines().forEach(line -> canvas.line(line, pen, colour));
    boolean dots = series.mark() == Mark.DOTS;
    runs.stream()
        .filter(run -> dots || run.size() <= (pen == Pen.GUIDE ? 1 : mostMarked))
        .flatMap(List::stream)
        .map(spot -> new Spot(Math.rint(spot.x() * 500) / 500, Math.rint(spot.y())))
        .distinct()
        .forEach(spot -> canvas.dot(spot, dots ? pen : Pen.DOT, colour));
  }

  private static List<Spot> stepped(List<Spot> run) {
    List<Spot> corners = new ArrayList<>(List.of(run.get(0)));
    for (int i = 1; i < run.size(); i++) {
      corners.add(new Spot(run.get(i).x(), run.get(i - 1).y()));
      corners.add(run.get(i));
    }
    return corners;
  }

  /** Ramer, Douglas and Peucker's method, so that a year of hours is not 8,760 corners. */
  private static List<Spot> simplified(List<Spot> line) {
    List<Spot> kept = new ArrayList<>(List.of(line.get(0)));
    Deque<Integer> ends = new ArrayDeque<>(List.of(line.size() - 1));
    int start = 0;
    while (!ends.isEmpty()) {
      int end = ends.getFirst();
      int farthest = start;
      double most = TOLERANCE;
      for (int i = start + 1; i < end; i++) {
        double distance = distance(line.get(i), line.get(start), line.get(end));
        if (distance > most) {
          most = distance;
          farthest = i;
        }
      }
      if (farthest == start) {
        start = ends.pop();
        kept.add(line.get(start));
      } else {
        ends.push(farthest);
      }
    }
    return kept;
  }

  /** From a spot to the nearest part of a segment, in pixels of a wide chart. */
  private static double distance(Spot spot, Spot from, Spot to) {
    double runX = (to.x() - from.x()) * Medium.FILE.width;
    double runY = to.y() - from.y();
    double x = (spot.x() - from.x()) * Medium.FILE.width;
    double y = spot.y() - from.y();
    double square = runX * runX + runY * runY;
    double along = square == 0 ? 0 : Math.max(0, Math.min(1, (x * runX + y * runY) / square));
    x -= along * runX;
    y -= along * runY;
    return Math.sqrt(x * x + y * y);
  }
}
