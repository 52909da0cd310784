package costlab.scenario.fleet;

import costlab.scenario.fleet.DemandFile.DemandRow;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A table's rows that each name one GPU. Machines sample at moments of their own. */
final class MonitorRows {
  private static final long HOUR = 3600;

  /** After this many usual steps a sample is missing, and not late. */
  private static final double LONGEST_STEPS = 1.5;

  private MonitorRows() {}

  /** Each row holds until its GPU's next, or else for the usual step. */
  static void addTo(LoadOverTime timeline, List<DemandRow> rows) {
    Map<String, List<DemandRow>> byGpu = new LinkedHashMap<>();
    rows.stream()
        .sorted(Comparator.comparing(DemandRow::time))
        .forEach(row -> byGpu.computeIfAbsent(row.device(), any -> new ArrayList<>()).add(row));
    long[] steps =
        byGpu.values().stream()
            .flatMapToLong(own -> IntStream.range(0, own.size() - 1).mapToLong(i -> step(own, i)))
            .filter(step -> step > 0)
            .sorted()
            .toArray();
    long usual = steps.length == 0 ? HOUR : steps[(steps.length - 1) / 2];
    for (List<DemandRow> own : byGpu.values()) {
      for (int i = 0; i < own.size(); i++) {
        DemandRow row = own.get(i);
        boolean isFollowed = i + 1 < own.size() && step(own, i) <= usual * LONGEST_STEPS + 1;
        long end = row.time().getEpochSecond() + (isFollowed ? step(own, i) : usual);
        timeline.add(row.until(end), row.account());
      }
    }
  }

  private static long step(List<DemandRow> rows, int from) {
    return rows.get(from + 1).time().getEpochSecond() - rows.get(from).time().getEpochSecond();
  }
}
