package costlab.export.svg;

import costlab.formula.Unit;
import costlab.report.Figure;
import costlab.report.Plot;
import java.util.List;
import java.util.stream.DoubleStream;

/** Horizontal bars with whiskers. On a logarithmic axis lengths mislead, so bars become dots. */
final class BarChart {
  private static final int CAP = 6;

  private BarChart() {}

  static Canvas draw(Plot.Bars plot, boolean isRounded, Medium medium) {
    List<Plot.Bar> bars = plot.bars();
    if (bars.stream().noneMatch(bar -> Double.isFinite(bar.value()))) {
      return Canvas.empty(medium);
    }
    DoubleStream values =
        bars.stream().flatMapToDouble(bar -> DoubleStream.of(bar.value(), bar.low(), bar.high()));
    Scale scale = Scale.of(plot.axis(), values, Scale.Reach.ZERO);
    List<Rows.Caption> words =
        bars.stream().map(bar -> row(bar, plot.axis().unit(), isRounded)).toList();
    Rows rows = new Rows(words, scale, medium);
    boolean anyHighlighted = bars.stream().anyMatch(Plot.Bar::highlighted);
    for (int i = 0; i < bars.size(); i++) {
      Plot.Bar bar = bars.get(i);
      int middle = rows.add(words.get(i));
      whisker(rows.canvas, scale, bar, middle);
      if (!Double.isFinite(bar.value())) {
        continue;
      }
      if (scale.logarithmic()) {
        Colour colour = bar.highlighted() || !anyHighlighted ? Colour.ACCENT : Colour.SOFT;
        rows.canvas.dot(new Canvas.Spot(scale.at(bar.value()), middle), Pen.DOT, colour);
      } else {
        rows.bar(0, bar.value(), middle, bar.highlighted() ? Colour.ACCENT : Colour.MUTED);
      }
    }
    return rows.finish(plot.axis());
  }

  private static Rows.Caption row(Plot.Bar bar, Unit unit, boolean isRounded) {
    Figure figure = new Figure(bar.value(), unit);
    return new Rows.Caption(
        bar.label().plain(), (isRounded ? figure.rounded() : figure).bare(), bar.highlighted());
  }

  private static void whisker(Canvas canvas, Scale scale, Plot.Bar bar, int middle) {
    double low = scale.at(Double.isFinite(bar.low()) ? bar.low() : bar.value());
    double high = scale.at(Double.isFinite(bar.high()) ? bar.high() : bar.value());
    if (!Double.isFinite(high - low) || low == high) {
      return;
    }
    double value = Double.isFinite(bar.value()) ? scale.at(bar.value()) : low;
    // Ink does not show on a highlighted bar.
    boolean onBar = bar.highlighted() && !scale.logarithmic() && bar.low() > 0 && low < value;
    arm(canvas, value, low, middle, onBar ? Colour.PAPER : Colour.INK);
    arm(canvas, value, high, middle, Colour.INK);
  }

  private static void arm(Canvas canvas, double from, double to, int middle, Colour colour) {
    canvas.horizontal(from, to, middle, Pen.THIN, colour);
    canvas.vertical(to, middle - CAP / 2.0, CAP, Pen.THIN, colour);
  }
}
