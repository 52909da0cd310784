package costlab.export.svg;

import costlab.formula.Unit;
import costlab.report.Figure;
import costlab.report.Plot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * Parts against a limit. Each part has a row and starts where the last one ended, so that even a
 * sliver has its own label. The last row stacks them all.
 */
final class StackChart {
  private StackChart() {}

  static Canvas draw(Plot.Stack plot, Medium medium) {
    List<Plot.Slab> parts = plot.parts();
    if (parts.stream().noneMatch(part -> Double.isFinite(part.value()))) {
      return Canvas.empty(medium);
    }
    Unit unit = plot.axis().unit();
    double[] ends = new double[parts.size() + 1];
    double total = 0;
    List<Rows.Caption> words = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      double value = parts.get(i).value();
      ends[i + 1] = ends[i] + (Double.isFinite(value) ? value : 0);
      total += value;
      words.add(new Rows.Caption(parts.get(i).label(), new Figure(value, unit).bare(), false));
    }
    words.add(new Rows.Caption("Total", new Figure(total, unit).bare(), true));

    Plot.Slab limit = plot.limit();
    DoubleStream values = DoubleStream.concat(Arrays.stream(ends), DoubleStream.of(limit.value()));
    Scale scale = Scale.of(plot.axis(), values, Scale.Reach.ZERO);
    Rows rows = new Rows(words, scale, medium);
    Canvas canvas = rows.canvas;
    Colour limitColour = ends[parts.size()] > limit.value() ? Colour.WARN : Colour.INK;
    boolean limited = Double.isFinite(limit.value());
    if (limited) {
      String label = limit.label() + ": " + new Figure(limit.value(), unit).plain();
      heading(canvas, label, scale.at(limit.value()), limitColour);
    }
    int top = canvas.height;
    for (int i = 0; i < parts.size(); i++) {
      rows.bar(ends[i], ends[i + 1], rows.add(words.get(i)), Colour.ofSeries(i));
    }
    int middle = rows.add(words.get(parts.size()));
    for (int i = 0; i < parts.size(); i++) {
      rows.bar(ends[i], ends[i + 1], middle, Colour.ofSeries(i));
    }
    if (limited) {
      canvas.vertical(scale.at(limit.value()), top, canvas.height - top, Pen.DASHED, limitColour);
    }
    return rows.finish(plot.axis());
  }

  /** Words that end above the limit's line, where the margin gives them room. */
  private static void heading(Canvas canvas, String label, double x, Colour colour) {
    List<String> lines = Lettering.wrap(label, canvas.left + x * canvas.plotWidth());
    canvas.text(lines, x, 2, 0, Canvas.Ink.of(colour, Canvas.Anchor.END));
    canvas.height = lines.size() * Lettering.LINE + 3;
  }
}
