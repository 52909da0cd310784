package costlab.export.svg;

import costlab.report.Plot;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;

/** The names of lines, in the right margin where each ends. It takes none unless all fit. */
final class EndLabels {
  private static final double MOST_MARGIN = 0.35;
  private static final int GAP = 8;
  private static final int SPACING = 2;

  private final IdentityHashMap<Plot.Series, List<String>> labels = new IdentityHashMap<>();
  private final int height;

  EndLabels(List<Plot.Series> series, Medium medium, int height) {
    this.height = height;
    for (Plot.Series each : series) {
      labels.put(each, Lettering.wrap(each.label().plain(), MOST_MARGIN * medium.width - GAP));
    }
    labels.values().removeIf(List::isEmpty);
    if (labels.values().stream().mapToInt(EndLabels::height).sum() > height) {
      labels.clear();
    }
  }

  boolean has(Plot.Series series) {
    return labels.containsKey(series);
  }

  double width() {
    return GAP + labels.values().stream().mapToDouble(Lettering::widest).max().orElse(0);
  }

  /** Crowded names are eased up, then pushed down apart, then kept above the bottom. */
  void drawOn(Canvas canvas, List<Trace> traces, int top) {
    List<Trace> named =
        traces.stream()
            .filter(trace -> has(trace.series()))
            .sorted(Comparator.comparingDouble(EndLabels::endHeight))
            .toList();
    int[] heights = named.stream().mapToInt(trace -> height(lines(trace))).toArray();
    double[] tops = new double[heights.length];
    double free = Double.POSITIVE_INFINITY;
    for (int i = tops.length - 1; i >= 0; i--) {
      double wanted = endHeight(named.get(i)) - heights[i] / 2.0;
      free = Math.min(wanted, free - heights[i]);
      tops[i] = (wanted + free) / 2;
    }
    free = top - Lettering.LINE / 2.0;
    for (int i = 0; i < tops.length; i++) {
      tops[i] = Math.max(free, tops[i]);
      free = tops[i] + heights[i];
    }
    free = top + height + Lettering.LINE / 2.0;
    for (int i = tops.length - 1; i >= 0; i--) {
      Trace trace = named.get(i);
      free = Math.min(tops[i], free - heights[i]);
      canvas.text(lines(trace), 1, GAP, free, Canvas.Ink.of(trace.colour(), Canvas.Anchor.START));
    }
  }

  private List<String> lines(Trace trace) {
    return labels.getOrDefault(trace.series(), List.of());
  }

  private static double endHeight(Trace trace) {
    List<Canvas.Spot> spots = trace.spots();
    return spots.get(spots.size() - 1).y();
  }

  private static int height(List<String> lines) {
    return lines.size() * Lettering.LINE + SPACING;
  }
}
