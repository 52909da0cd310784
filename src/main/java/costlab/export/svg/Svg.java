package costlab.export.svg;

import costlab.report.Chart;
import costlab.report.Plot;
import costlab.report.Rounding;

/** Draws a chart, for a page or as a file of its own. The same chart gives the same bytes. */
public final class Svg {
  private Svg() {}

  /** HTML for a page that loads {@code charts.css}. A heat table comes as a real table. */
  public static String inline(Chart chart) {
    return chart.plot() instanceof Plot.Heat heat
        ? new HeatTable(heat).html(chart.title())
        : SvgMarkup.inline(chart, draw(chart, Medium.PAGE));
  }

  /** An image that needs no style sheet, with the chart's title above it. */
  public static String standalone(Chart chart) {
    return SvgMarkup.standalone(chart, draw(chart, Medium.FILE));
  }

  /** The same with a line of small print under it. */
  public static String standalone(Chart chart, String smallPrint) {
    Canvas canvas = draw(chart, Medium.FILE);
    canvas.height += Lettering.LINE / 2;
    canvas.paragraph(smallPrint, Colour.SOFT);
    return SvgMarkup.standalone(chart, canvas);
  }

  private static Canvas draw(Chart chart, Medium medium) {
    Plot plot = chart.plot();
    if (plot instanceof Plot.Bars bars) {
      return BarChart.draw(bars, Rounding.appliesTo(chart), medium);
    } else if (plot instanceof Plot.Tornado tornado) {
      return TornadoChart.draw(tornado, medium);
    } else if (plot instanceof Plot.Stack stack) {
      return StackChart.draw(stack, medium);
    } else if (plot instanceof Plot.Graph graph) {
      return GraphChart.draw(graph, medium);
    } else if (plot instanceof Plot.Timeline timeline) {
      return GraphChart.draw(timeline, medium);
    }
    return new HeatTable((Plot.Heat) plot).draw(medium);
  }
}
