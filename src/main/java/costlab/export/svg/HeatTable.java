package costlab.export.svg;

import costlab.export.svg.Canvas.Anchor;
import costlab.export.svg.Canvas.Ink;
import costlab.formula.Unit;
import costlab.report.Figure;
import costlab.report.Plot;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A result for each pair of two inputs, shaded more deeply the larger it is. */
final class HeatTable {
  private static final List<Colour> SHADES =
      List.of(Colour.SHADE_1, Colour.SHADE_2, Colour.SHADE_3, Colour.SHADE_4, Colour.SHADE_5);
  private static final int ROW = 28;
  private static final int GAP = 8;

  private final Plot.Heat heat;
  private final Scale scale;

  /** Results that multiply are shaded by ratio, or one corner would take all the colour. */
  HeatTable(Plot.Heat heat) {
    this.heat = heat;
    DoubleStream cells = heat.cells().stream().flatMap(List::stream).mapToDouble(cell -> cell);
    scale = Scale.of(Plot.Axis.log("", heat.unit()), cells, Scale.Reach.VALUES);
  }

  String html(String title) {
    StringBuilder out = new StringBuilder("<div class=\"heat\" tabindex=\"0\" role=\"group\"");
    out.append(" aria-label=\"").append(Lettering.escape(title)).append("\"><table><thead><tr>");
    out.append("<th scope=\"col\" rowspan=\"2\">").append(Lettering.escape(Ticks.title(heat.y())));
    out.append("</th><th scope=\"colgroup\" colspan=\"").append(heat.columns().size());
    out.append("\">").append(Lettering.escape(Ticks.title(heat.x()))).append("</th></tr><tr>");
    for (double column : heat.columns()) {
      out.append("<th scope=\"col\">").append(figure(column, heat.x().unit())).append("</th>");
    }
    out.append("</tr></thead><tbody>");
    for (int row = 0; row < heat.rows().size(); row++) {
      out.append("<tr><th scope=\"row\">").append(rowName(row)).append("</th>");
      for (double cell : heat.cells().get(row)) {
        out.append(Double.isFinite(cell) ? "<td class=\"" + shade(cell).className + "\">" : "<td>");
        out.append(result(cell)).append("</td>");
      }
      out.append("</tr>");
    }
    return out.append("</tbody></table></div>").toString();
  }

  Canvas draw(Medium medium) {
    List<String> names = IntStream.range(0, heat.rows().size()).mapToObj(this::rowName).toList();
    Canvas canvas = new Canvas(medium, Lettering.widest(names) + GAP, 0);
    canvas.paragraph(
        "Down: " + Ticks.title(heat.y()) + ". Across: " + Ticks.title(heat.x()) + ".", Colour.SOFT);
    row(canvas, heat.columns(), heat.x().unit(), false);
    for (int row = 0; row < names.size(); row++) {
      Ink style = Ink.of(Colour.SOFT, Anchor.END);
      canvas.text(names.get(row), 0, -GAP, canvas.height + ROW / 2.0, style);
      row(canvas, heat.cells().get(row), heat.unit(), true);
    }
    return canvas;
  }

  private void row(Canvas canvas, List<Double> values, Unit unit, boolean shaded) {
    double width = 1.0 / Math.max(1, values.size());
    List<List<String>> cells =
        values.stream()
            .map(
                value ->
                    Lettering.wrap(
                        shaded ? result(value) : figure(value, unit),
                        width * canvas.plotWidth() - 2))
            .toList();
    int height = ROW + Lettering.LINE * (cells.stream().mapToInt(List::size).max().orElse(1) - 1);
    Ink style = Ink.of(shaded ? Colour.INK : Colour.SOFT, Anchor.MIDDLE);
    for (int i = 0; i < values.size(); i++) {
      if (shaded && Double.isFinite(values.get(i))) {
        double end = (i + 1) * width - 2.0 / canvas.plotWidth();
        canvas.bar(i * width, end, canvas.height + 1, height - 2, shade(values.get(i)));
      }
      double top = canvas.height + (ROW - Lettering.LINE) / 2.0;
      canvas.text(cells.get(i), (i + 0.5) * width, 0, top, style);
    }
    canvas.height += height;
  }

  private Colour shade(double cell) {
    return SHADES.get(Math.min(SHADES.size() - 1, (int) (scale.at(cell) * SHADES.size())));
  }

  private String rowName(int row) {
    return figure(heat.rows().get(row), heat.y().unit());
  }

  private String result(double cell) {
    return new Figure(cell, heat.unit()).rounded().bare();
  }

  private static String figure(double value, Unit unit) {
    return new Figure(value, unit).bare();
  }
}
