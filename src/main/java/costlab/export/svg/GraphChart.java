package costlab.export.svg;

import costlab.export.svg.Canvas.Spot;
import costlab.report.Plot;
import costlab.report.Plot.Mark;
import costlab.report.Plot.Point;
import costlab.report.Plot.Series;
import costlab.report.Value;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lines, steps, dots and guides on two axes, each labelled where it is if there is room. */
final class GraphChart {
  private static final int HEIGHT = 240;

  /** From this many dots on, they are drawn small. */
  private static final int CROWD = 60;

  /** A timeline with at most this many points marks each, as an observation. */
  private static final int FEW = 24;

  private final List<Series> series;
  private final Scale across;
  private final Scale up;
  private final Canvas canvas;
  private final EndLabels ends;
  private final int top;

  private GraphChart(List<Series> series, Scale across, Plot.Axis y, Medium medium) {
    this.series = series;
    this.across = across;
    up = Scale.of(y, known(series).mapToDouble(Point::y), Scale.Reach.ROUND);
    ends = new EndLabels(series.stream().filter(this::runsToTheEnd).toList(), medium, HEIGHT);
    double overhang = across.widestLabel() / 2;
    canvas =
        new Canvas(
            medium,
            Math.max(up.widestLabel() + Axes.GAP, overhang),
            Math.max(ends.width(), overhang));
    canvas.paragraph(up.title(y), Colour.SOFT);
    top = canvas.height + Lettering.LINE;
  }

  static Canvas draw(Plot.Graph graph, Medium medium) {
    List<Series> series = graph.series();
    if (known(series).findAny().isEmpty()) {
      return Canvas.empty(medium);
    }
    boolean dots = series.stream().anyMatch(each -> each.mark() == Mark.DOTS);
    Scale.Reach reach = dots ? Scale.Reach.ROUND : Scale.Reach.VALUES;
    Scale across = Scale.of(graph.x(), known(series).mapToDouble(Point::x), reach);
    return new GraphChart(series, across, graph.y(), medium).draw(across.title(graph.x()), 1);
  }

  static Canvas draw(Plot.Timeline timeline, Medium medium) {
    List<Series> series = timeline.series();
    List<Double> days = known(series).map(Point::x).sorted().toList();
    if (days.isEmpty()) {
      return Canvas.empty(medium);
    }
    String first = date(days.get(0));
    String last = date(days.get(days.size() - 1));
    Scale across = Scale.ofDays(days.stream().mapToDouble(day -> day));
    return new GraphChart(series, across, timeline.y(), medium)
        .draw(first.equals(last) ? first : first + " to " + last, FEW);
  }

  /** A line of at most {@code mostMarked} points has a dot on each. */
  private Canvas draw(String title, int mostMarked) {
    Axes.up(canvas, up, this::y);
    PointLabels labels = new PointLabels(canvas, top, top + HEIGHT);
    List<Trace> traces = new ArrayList<>();
    int coloured = 0;
    for (Series each : series) {
      int index = each.mark() == Mark.GUIDE ? 0 : coloured++;
      Trace trace = Trace.of(each, index, each.points().size() >= CROWD, this::spot);
      trace.drawOn(canvas, mostMarked);
      labels.avoid(trace);
      traces.add(trace);
    }
    ends.drawOn(canvas, traces, top);
    Legend key = new Legend();
    for (Trace trace : traces) {
      String name = trace.series().label().plain();
      boolean named = runsToTheEnd(trace.series()) ? ends.has(trace.series()) : labels.name(trace);
      if (!named && !name.isEmpty()) {
        key.add(trace.pen(), trace.colour(), name);
      }
    }
    for (Trace trace : traces) {
      for (Point point : trace.series().points()) {
        if (Trace.isKnown(point) && !point.label().plain().isEmpty()) {
          labels.label(spot(point), point.label().plain());
        }
      }
    }
    canvas.height = top + HEIGHT;
    canvas.horizontal(0, 1, canvas.height, Pen.THIN, Colour.SOFT);
    Axes.across(canvas, across, top, title, false);
    key.drawOn(canvas);
    return canvas;
  }

  private boolean runsToTheEnd(Series each) {
    return (each.mark() == Mark.LINE || each.mark() == Mark.STEP)
        && known(List.of(each)).anyMatch(point -> across.at(point.x()) > 2.0 / 3);
  }

  private Spot spot(Point point) {
    return new Spot(across.at(point.x()), y(point.y()));
  }

  private double y(double value) {
    return top + HEIGHT * (1 - up.at(value));
  }

  private static Stream<Point> known(List<Series> series) {
    return series.stream().flatMap(each -> each.points().stream()).filter(Trace::isKnown);
  }

  private static String date(double day) {
    return new Value.Day(LocalDate.ofEpochDay((long) day)).plain();
  }
}
