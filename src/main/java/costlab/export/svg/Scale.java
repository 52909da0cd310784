package costlab.export.svg;

import costlab.formula.Unit;
import costlab.report.Plot;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * An axis: its two ends, and a few round values between them.
 *
 * @param low the value at one end or, on a logarithmic axis, its logarithm; {@code high} likewise
 */
record Scale(double low, double high, boolean logarithmic, List<Tick> ticks) {
  record Tick(double value, String label) {}

  /** What an axis must show beyond its values. */
  enum Reach {
    /** Nothing: it ends where they end. */
    VALUES,
    /** Zero, so that lengths can be compared. */
    ZERO,
    /** Zero, and a tick beyond the last value. */
    ROUND
  }

  /** Values are held within this, so that no arithmetic on an axis overflows. */
  private static final double LARGEST = 1e300;

  private static final int MOST_TICKS = 7;
  private static final int TICK_GAP = 8;

  /**
   * Unknown values are ignored. A logarithmic axis has no place for zero or less, and becomes
   * linear rather than hide such a value.
   */
  static Scale of(Plot.Axis axis, DoubleStream values, Reach reach) {
    DoubleSummaryStatistics known =
        values.filter(Double::isFinite).map(Scale::bounded).summaryStatistics();
    double low = known.getCount() == 0 ? 0 : known.getMin();
    double high = known.getCount() == 0 ? 0 : known.getMax();
    if (axis.logarithmic() && low > 1 / LARGEST) {
      return logarithmic(axis.unit(), low, high, reach);
    }
    if (reach != Reach.VALUES || areAlike(low, high)) {
      low = Math.min(0, low);
      high = Math.max(0, high);
    }
    high = high - low < 1 / LARGEST ? 1 : high;
    double step = Ticks.step(low, high);
    if (reach == Reach.ROUND) {
      low = Math.floor(low / step + Ticks.SLACK) * step;
      high = Math.ceil(high / step - Ticks.SLACK) * step;
    }
    return new Scale(low, high, false, Ticks.multiples(step, low, high, axis.unit()));
  }

  /** Days since 1970. */
  static Scale ofDays(DoubleStream days) {
    DoubleSummaryStatistics known = days.summaryStatistics();
    double spare = known.getMin() == known.getMax() ? 1 : 0;
    double low = known.getMin() - spare;
    double high = known.getMax() + spare;
    return new Scale(low, high, false, Ticks.dates((long) Math.ceil(low), (long) high));
  }

  private static Scale logarithmic(Unit unit, double least, double most, Reach reach) {
    double decades = StrictMath.log10(most) - StrictMath.log10(least);
    double spare =
        areAlike(least, most) ? 2 : reach == Reach.VALUES ? 1 : StrictMath.pow(10, decades / 20);
    double low = Math.max(least / spare, 1 / LARGEST);
    double high = bounded(most * spare);
    return new Scale(
        StrictMath.log(low), StrictMath.log(high), true, Ticks.logarithmic(low, high, unit));
  }

  private static double bounded(double value) {
    return Math.max(-LARGEST, Math.min(LARGEST, value));
  }

  private static boolean areAlike(double low, double high) {
    return high - low <= 1e-6 * Math.abs(high);
  }

  /** From 0 at the low end to 1 at the high end. */
  double at(double value) {
    double place = logarithmic ? StrictMath.log(bounded(value)) : bounded(value);
    return (place - low) / (high - low);
  }

  double widestLabel() {
    return Lettering.widest(ticks.stream().map(Tick::label).toList());
  }

  /** Every tick, or every second, third and so on, so that their labels fit side by side. */
  List<Tick> ticksWithin(double pixels) {
    int zero = Math.max(0, ticks.stream().map(Tick::value).toList().indexOf(0.0));
    for (int stride = 1; ; stride++) {
      List<Tick> kept = new ArrayList<>();
      for (int i = zero % stride; i < ticks.size(); i += stride) {
        kept.add(ticks.get(i));
      }
      if (kept.size() <= MOST_TICKS && fit(kept, pixels)) {
        return kept;
      }
    }
  }

  private boolean fit(List<Tick> kept, double pixels) {
    for (int i = 1; i < kept.size(); i++) {
      Tick before = kept.get(i - 1);
      Tick after = kept.get(i);
      double needed = Lettering.width(before.label() + after.label()) / 2 + TICK_GAP;
      if ((at(after.value()) - at(before.value())) * pixels < needed) {
        return false;
      }
    }
    return true;
  }

  /** The axis's title, with its unit unless the title names it already. */
  String title(Plot.Axis axis) {
    return Ticks.title(axis) + (logarithmic ? ", log scale" : "");
  }
}
