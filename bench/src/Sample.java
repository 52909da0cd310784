package bench;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** One measurement. What does not apply to it is NaN. */
record Sample(double seconds, double peakBytes, double bytesWritten) {
  static double median(List<Sample> samples, ToDoubleFunction<Sample> figure) {
    double[] sorted = samples.stream().mapToDouble(figure).sorted().toArray();
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }

  static double secondsSince(long nanoTime) {
    return (System.nanoTime() - nanoTime) / 1e9;
  }
}
