package costlab.scenario.fleet;

import costlab.formula.Averages;
import costlab.scenario.fleet.DemandFile.DemandRow;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A table's rows that each name one GPU, where machines sample at moments of their own. */
final class MonitorRows {
  private static final long HOUR = 3600;

  /** After this many usual steps a sample is missing, and not late. */
  private static final double LONGEST_STEPS = 1.5;

  /** To show a pace of its own. */
  private static final int FEWEST_STEPS = 3;

  private MonitorRows() {}

  /** Each row holds until its GPU's next time, or else for that GPU's usual step. */
  static void addTo(LoadOverTime timeline, List<DemandRow> rows) {
    Map<String, List<DemandRow>> byGpu = new LinkedHashMap<>();
    rows.forEach(row -> byGpu.computeIfAbsent(row.device(), any -> new ArrayList<>()).add(row));
    long common = median(byGpu.values().stream().flatMapToLong(own -> steps(times(own))));
    for (List<DemandRow> own : byGpu.values()) {
      long[] times = times(own);
      long usual = times.length > FEWEST_STEPS ? median(steps(times)) : common;
      for (DemandRow row : own) {
        long start = row.time().getEpochSecond();
        int next = Arrays.binarySearch(times, start) + 1;
        boolean isFollowed =
            next < times.length && times[next] - start <= usual * LONGEST_STEPS + 1;
        timeline.add(row.until(isFollowed ? times[next] : start + usual), row.account());
      }
    }
  }

  private static long[] times(List<DemandRow> rows) {
    return rows.stream()
        .mapToLong(row -> row.time().getEpochSecond())
        .sorted()
        .distinct()
        .toArray();
  }

  private static LongStream steps(long[] times) {
    return IntStream.range(1, times.length).mapToLong(i -> times[i] - times[i - 1]);
  }

  private static long median(LongStream steps) {
    double median = Averages.median(steps.asDoubleStream());
    return Double.isNaN(median) ? HOUR : (long) median;
  }
}
