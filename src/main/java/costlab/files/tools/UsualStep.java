package costlab.files.tools;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** The median of the times between a monitor's samples, of which there are few different ones. */
final class UsualStep {
  private static final long FOR_A_SINGLE_SAMPLE = 3600;

  private final SortedMap<Long, Long> counts = new TreeMap<>();
  private long steps;

  void add(double seconds) {
    if (seconds > 0) {
      counts.merge(Math.max(1, Math.round(seconds)), 1L, Long::sum);
      steps++;
    }
  }

  /** Whether there are enough times for a silence or two not to decide it. */
  boolean isSettled() {
    return steps >= 4;
  }

  long seconds() {
    long passed = 0;
    for (Map.Entry<Long, Long> step : counts.entrySet()) {
      passed += step.getValue();
      if (2 * passed >= steps) {
        return step.getKey();
      }
    }
    return FOR_A_SINGLE_SAMPLE;
  }
}
