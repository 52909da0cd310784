package costlab.export.svg;

import costlab.export.svg.Canvas.Anchor;
import costlab.export.svg.Canvas.Ink;
import costlab.report.Figure;
import costlab.report.Plot;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * For each input, a bar from the estimate to the result with it lowered, and one with it raised.
 */
final class TornadoChart {
  private static final int GAP = 4;
  private static final int ROW_GAP = 10;
  private static final double MOST_FOR_NAMES = 0.42;
  private static final Pattern SPACE_IN_NUMBER = Pattern.compile(" (?=\\w+illion)");
  private static final Colour LOWERED = Colour.ACCENT;
  private static final Colour RAISED = Colour.SECOND;

  private final Plot.Tornado plot;
  private final Scale scale;
  private final Canvas canvas;
  private final double nameRoom;

  private TornadoChart(Plot.Tornado plot, Medium medium) {
    this.plot = plot;
    scale = Scale.of(plot.axis(), results(plot), Scale.Reach.VALUES);
    double figures = 2 * GAP + Lettering.widest(results(plot).mapToObj(this::figure).toList());
    List<String> names =
        plot.swings().stream().flatMap(swing -> Stream.of(swing.input(), range(swing))).toList();
    double wanted = Math.min(Lettering.widest(names) + 1, MOST_FOR_NAMES * medium.width);
    canvas = new Canvas(medium, wanted + figures, figures);
    nameRoom = canvas.left - figures;
  }

  static Canvas draw(Plot.Tornado plot, Medium medium) {
    return plot.swings().isEmpty() || !Double.isFinite(plot.base())
        ? Canvas.empty(medium)
        : new TornadoChart(plot, medium).draw();
  }

  private Canvas draw() {
    double base = scale.at(plot.base());
    String estimate = Ticks.title(plot.axis()) + ": " + figure(plot.base());
    double reach =
        Math.min(
            canvas.left + base * canvas.plotWidth(),
            canvas.right + (1 - base) * canvas.plotWidth());
    List<String> lines = Lettering.wrap(estimate, 2 * reach);
    canvas.text(lines, base, 0, 0, Ink.of(Colour.INK, Anchor.MIDDLE));
    int top = lines.size() * Lettering.LINE + GAP;
    canvas.height = top;
    plot.swings().forEach(this::row);
    canvas.vertical(base, top, canvas.height - top, Pen.THIN, Colour.INK);
    new Legend()
        .add(Pen.AREA, LOWERED, "Input lowered")
        .add(Pen.AREA, RAISED, "Input raised")
        .drawOn(canvas);
    if (scale.logarithmic()) {
      canvas.paragraph("Log scale", Colour.SOFT);
    }
    return canvas;
  }

  private void row(Plot.Swing swing) {
    List<String> name = Lettering.wrap(swing.input(), nameRoom);
    List<String> range = Lettering.wrap(range(swing), nameRoom);
    int top = canvas.height + ROW_GAP / 2;
    int rangeTop = top + name.size() * Lettering.LINE;
    int bottom = rangeTop + range.size() * Lettering.LINE;
    canvas.text(name, 0, -canvas.left, top, Ink.of(Colour.INK, Anchor.START));
    canvas.text(range, 0, -canvas.left, rangeTop, Ink.of(Colour.SOFT, Anchor.START));

    boolean loweredLeft = pointsLeft(swing.atLowered(), !(swing.atRaised() < plot.base()));
    boolean raisedLeft = pointsLeft(swing.atRaised(), !loweredLeft);
    int middle = (top + bottom) / 2;
    int apart = loweredLeft == raisedLeft ? Rows.THICKNESS / 2 + 1 : 0;
    bar(swing.atLowered(), loweredLeft, middle - apart, LOWERED);
    bar(swing.atRaised(), raisedLeft, middle + apart, RAISED);
    canvas.height = bottom + ROW_GAP / 2;
  }

  /** A result that is unknown or unchanged has no bar, and its figure takes the free side. */
  private boolean pointsLeft(double result, boolean otherwise) {
    boolean moved = Double.isFinite(result) && result != plot.base();
    return moved ? result < plot.base() : otherwise;
  }

  private void bar(double result, boolean left, int middle, Colour colour) {
    double base = scale.at(plot.base());
    double end = Double.isFinite(result) ? scale.at(result) : base;
    canvas.bar(base, end, middle - Rows.THICKNESS / 2, Rows.THICKNESS, colour);
    Ink style = Ink.of(colour, left ? Anchor.END : Anchor.START);
    canvas.text(figure(result), end, left ? -GAP : GAP, middle, style);
  }

  private String figure(double result) {
    return new Figure(result, plot.axis().unit()).rounded().bare();
  }

  /** "2 billion" is never split between lines. */
  private static String range(Plot.Swing swing) {
    String range = swing.lowered().bare() + " to " + swing.raised().plain();
    return SPACE_IN_NUMBER.matcher(range).replaceAll("\u00a0");
  }

  private static DoubleStream results(Plot.Tornado plot) {
    return plot.swings().stream()
        .flatMapToDouble(
            swing -> DoubleStream.of(plot.base(), swing.atLowered(), swing.atRaised()));
  }
}
