package costlab.scenario.fleet;

import costlab.formula.Averages;
import costlab.formula.Units;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** How long the jobs of one size waited for their GPUs. */
record QueueWait(String size, double jobs, double medianHours, double highHours, double meanHours) {
  private static final List<String> SIZES = List.of("1 GPU", "2 to 8 GPUs", "Over 8 GPUs");

  /** The share of jobs that started within {@code highHours}. */
  private static final double HIGH = 0.9;

  /** Collects the waits of any number of jobs, at four bytes each. */
  static final class Waits {
    private final List<IntStream.Builder> seconds =
        SIZES.stream().map(size -> IntStream.builder()).toList();

    void add(double gpus, double waitSeconds) {
      if (waitSeconds >= 0) {
        seconds.get(gpus <= 1 ? 0 : gpus <= 8 ? 1 : 2).add((int) waitSeconds);
      }
    }

    /** All jobs, and then each size that has any. */
    List<QueueWait> waits() {
      List<int[]> bySize = seconds.stream().map(each -> each.build().toArray()).toList();
      List<QueueWait> waits = new ArrayList<>();
      of("All", bySize.stream().flatMapToInt(Arrays::stream).toArray()).ifPresent(waits::add);
      for (int i = 0; i < SIZES.size(); i++) {
        of(SIZES.get(i), bySize.get(i)).ifPresent(waits::add);
      }
      return waits;
    }
  }

  private static Optional<QueueWait> of(String size, int[] seconds) {
    int jobs = seconds.length;
    if (jobs == 0) {
      return Optional.empty();
    }
    Arrays.sort(seconds);
    double hour = Units.SECONDS_PER_HOUR.value();
    return Optional.of(
        new QueueWait(
            size,
            jobs,
            Averages.median(Arrays.stream(seconds).asDoubleStream()) / hour,
            seconds[(int) Math.ceil(HIGH * jobs) - 1] / hour,
            Arrays.stream(seconds).average().orElseThrow() / hour));
  }
}
