package costlab.scenario.fleet;

import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * For how much of the time each number of GPUs is needed.
 *
 * @param bands from the least demand to the most
 */
record LoadCurve(List<Band> bands) {
  /** Absorbs the rounding in a sum of fractions, so that seven sevenths need one GPU. */
  private static final double TOLERANCE = 1e-9;

  /**
   * The times at which the demand, rounded up, is this many GPUs.
   *
   * @param share of all the time
   * @param demand what these times add to the mean demand, unrounded
   */
  record Band(long gpus, double share, double demand) {}

  static LoadCurve of(double[] gpus, double[] hours) {
    SortedMap<Long, Band> sums = new TreeMap<>();
    for (int i = 0; i < gpus.length; i++) {
      long whole = (long) Math.ceil(gpus[i] - TOLERANCE);
      sums.merge(
          whole,
          new Band(whole, hours[i], hours[i] * gpus[i]),
          (a, b) -> new Band(whole, a.share() + b.share(), a.demand() + b.demand()));
    }
    double total = Arrays.stream(hours).sum();
    return new LoadCurve(
        sums.values().stream()
            .map(sum -> new Band(sum.gpus(), sum.share() / total, sum.demand() / total))
            .toList());
  }

  double mean() {
    return bands.stream().mapToDouble(Band::demand).sum();
  }

  long peak() {
    return bands.get(bands.size() - 1).gpus();
  }

  /** The share of the time for which at least this many GPUs are needed. */
  double shareNeeding(long gpus) {
    return bands.stream().filter(band -> band.gpus() >= gpus).mapToDouble(Band::share).sum();
  }

  /** The fewest GPUs that are enough for this share of the time. */
  long percentile(double share) {
    double covered = 0;
    for (Band band : bands) {
      covered += band.share();
      if (covered >= share - TOLERANCE) {
        return band.gpus();
      }
    }
    return peak();
  }
}
