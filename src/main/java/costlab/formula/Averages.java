package costlab.formula;

import java.util.List;
import java.util.stream.DoubleStream;

/**
 * Averages over lists, which a sheet has no way to say. That of nothing is unknown. They are our
 * own since the browser must come to the same last digit.
 */
public final class Averages {
  private Averages() {}

  /** Of an even number of values, halfway between the middle two. */
  public static double median(DoubleStream values) {
    double[] sorted = values.sorted().toArray();
    return sorted.length == 0
        ? Double.NaN
        : (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }

  /** To nine decimals, since Java and JavaScript may differ in a power's last digit. */
  public static double geometricMean(List<Double> ratios) {
    double product = 1;
    for (double ratio : ratios) {
      product *= ratio;
    }
    return ratios.isEmpty()
        ? Double.NaN
        : Math.rint(1e9 * Math.pow(product, 1.0 / ratios.size())) / 1e9;
  }
}
