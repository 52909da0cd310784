package costlab.scenario.fleet;

import costlab.formula.Units;
import costlab.input.GpuUse;
import costlab.scenario.fleet.Workloads.Use;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/**
 * What the GPUs were doing, for the levers. It is exact while it is small, and beyond that keeps
 * only what ran at evenly spaced instants.
 */
final class LoadSample {
  private static final int MOST_USES = 300_000;

  private record Span(long from, long to, double gpus, double utilization, double memoryGb) {}

  private final List<Span> spans = new ArrayList<>();

  /** The seconds between the instants. It doubles, so that each set lies within the last. */
  private long period = 1;

  void add(GpuUse use) {
    Span span = new Span(use.from(), use.to(), use.gpus(), use.utilization(), use.memoryGb());
    if (instantsIn(span) > 0) {
      spans.add(span);
    }
    while (spans.size() > MOST_USES) {
      thin();
    }
  }

  boolean isExact() {
    return period == 1;
  }

  /** The load from one time to another, for the time that is no gap. */
  Workloads between(long start, long end, LongPredicate isObserved, List<Long> gapEnds) {
    long[] instants = isExact() ? changes(start, end, gapEnds) : grid(start, end);
    while (instants.length > MOST_USES || uses(instants) > MOST_USES) {
      do {
        thin();
      } while ((end - start) / period > MOST_USES);
      instants = grid(start, end);
    }
    // A stretch for each instant that is in no gap.
    int[] stretches = new int[instants.length];
    DoubleStream.Builder hours = DoubleStream.builder();
    for (int i = 0, kept = 0; i < instants.length; i++) {
      stretches[i] = kept;
      if (isObserved.test(instants[i])) {
        long next = i + 1 < instants.length ? instants[i + 1] : end;
        hours.add((isExact() ? next - instants[i] : period) / Units.SECONDS_PER_HOUR.value());
        kept++;
      }
    }
    List<Use> uses = new ArrayList<>();
    for (Span span : spans) {
      for (int i = indexOf(span.from(), instants);
          i < instants.length && instants[i] < span.to();
          i++) {
        uses.add(new Use(stretches[i], span.gpus(), span.utilization(), span.memoryGb()));
      }
    }
    return new Workloads(hours.build().toArray(), uses);
  }

  private void thin() {
    period *= 2;
    spans.removeIf(span -> instantsIn(span) == 0);
  }

  private long instantsIn(Span span) {
    return Math.floorDiv(span.to() - 1, period) - Math.floorDiv(span.from() - 1, period);
  }

  private long[] changes(long start, long end, List<Long> gapEnds) {
    return LongStream.concat(
            spans.stream().flatMapToLong(span -> LongStream.of(span.from(), span.to())),
            LongStream.concat(LongStream.of(start), gapEnds.stream().mapToLong(Long::longValue)))
        .filter(time -> time < end)
        .sorted()
        .distinct()
        .toArray();
  }

  /** One more than is allowed at most, so that a grid that is too fine is never held. */
  private long[] grid(long start, long end) {
    long first = (Math.floorDiv(start - 1, period) + 1) * period;
    return LongStream.iterate(first, time -> time < end, time -> time + period)
        .limit(MOST_USES + 1)
        .toArray();
  }

  private long uses(long[] instants) {
    return spans.stream()
        .mapToLong(span -> indexOf(span.to(), instants) - indexOf(span.from(), instants))
        .sum();
  }

  /** Of the first instant that is not before a time. */
  private static int indexOf(long time, long[] instants) {
    int found = Arrays.binarySearch(instants, time);
    return found >= 0 ? found : -found - 1;
  }
}
