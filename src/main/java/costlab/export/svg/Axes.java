package costlab.export.svg;

import costlab.export.svg.Canvas.Anchor;
import costlab.export.svg.Canvas.Ink;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** Draws axes: light grid lines, a darker one at zero, and a few labels. */
final class Axes {
  static final int GAP = 6;

  private static final int TICK = 4;

  private Axes() {}

  /** Under what is drawn so far, with grid lines up to {@code top} or else short ticks. */
  static void across(Canvas canvas, Scale scale, int top, String title, boolean grid) {
    int from = grid ? top : canvas.height;
    Ink style = Ink.of(Colour.SOFT, Anchor.MIDDLE);
    List<Scale.Tick> always = scale.ticksWithin(canvas.plotWidth());
    List<Scale.Tick> roomy =
        canvas.medium == Medium.PAGE
            ? scale.ticksWithin(Medium.ROOMY - canvas.left - canvas.right)
            : always;
    for (Scale.Tick tick : roomy.containsAll(always) ? roomy : always) {
      boolean extra = !always.contains(tick);
      double x = scale.at(tick.value());
      Colour colour = grid ? gridColour(tick) : Colour.SOFT;
      canvas.vertical(
          x, from, canvas.height - from + TICK, extra ? Pen.ROOMY_THIN : Pen.THIN, colour);
      Ink label = extra ? new Ink(Pen.ROOMY, Colour.SOFT, Anchor.MIDDLE) : style;
      canvas.text(List.of(tick.label()), x, 0, canvas.height + GAP, label);
    }
    canvas.height += GAP + Lettering.LINE + 2;
    double room = canvas.plotWidth() + 2 * Math.min(canvas.left, canvas.right);
    List<String> lines = Lettering.wrap(title, room);
    canvas.text(lines, 0.5, 0, canvas.height, style);
    canvas.height += lines.size() * Lettering.LINE;
  }

  static void up(Canvas canvas, Scale scale, DoubleUnaryOperator toY) {
    for (Scale.Tick tick : scale.ticks()) {
      double y = toY.applyAsDouble(tick.value());
      canvas.horizontal(0, 1, y, Pen.THIN, gridColour(tick));
      canvas.text(tick.label(), 0, -GAP, y, Ink.of(Colour.SOFT, Anchor.END));
    }
  }

  private static Colour gridColour(Scale.Tick tick) {
    return tick.value() == 0 ? Colour.SOFT : Colour.RULE;
  }
}
