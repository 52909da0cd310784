package costlab.scenario.fleet;

import costlab.input.InvalidInputException;
import costlab.input.Limits;
import costlab.input.Location;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * An amount that rises and falls over time, told as overlapping spans in any order. Each second at
 * which it changes takes eight bytes, so a year of a large cluster's jobs fits a small heap.
 */
final class Level {
  /** Seconds up to the year 2242 leave these bits of a long for the index of an amount. */
  private static final int AMOUNT_BITS = 30;

  static final long LAST_SECOND = Long.MAX_VALUE >> AMOUNT_BITS;
  static final int MOST_CHANGES = 6_000_000;

  /** Amounts are whole numbers of these parts, so that what is added is taken away exactly. */
  private static final double PARTS = 1e10;

  @FunctionalInterface
  interface Stretch {
    void accept(long from, long to, double amount);
  }

  private final Location file;
  private final List<Long> amounts = new ArrayList<>();
  private final Map<Long, Integer> indexes = new HashMap<>();
  private long[] changes = new long[1024];
  private int size;

  Level(Location file) {
    this.file = file;
  }

  void add(long from, long to, double amount) {
    // Rounded down, so that seven sevenths never pass one.
    long parts = (long) (amount * PARTS + 1e-3);
    if (size + 2 > changes.length) {
      makeRoom();
    }
    if (size > 0 && changes[size - 1] == change(from, -parts)) {
      size--;
    } else {
      changes[size++] = change(from, parts);
    }
    changes[size++] = change(to, -parts);
  }

  /**
   * Each stretch of one amount, in order, from one time to another that lie round all the spans.
   */
  void forEach(long start, long end, Stretch action) {
    net();
    long from = start;
    long parts = 0;
    for (int i = 0; i <= size; i++) {
      long to = i < size ? changes[i] >> AMOUNT_BITS : end;
      if (to > from) {
        action.accept(from, to, parts / PARTS);
      }
      from = to;
      parts += i < size ? amount(changes[i]) : 0;
    }
  }

  private void makeRoom() {
    net();
    if (size > MOST_CHANGES) {
      throw new InvalidInputException(
          file,
          "the demand has "
              + Limits.passed(MOST_CHANGES, "changes")
              + "; export a shorter time, or sample less often");
    }
    if (size > changes.length / 4 * 3) {
      changes = Arrays.copyOf(changes, 2 * changes.length);
    }
  }

  /** Sorts the changes, and sums those of each second. */
  private void net() {
    Arrays.sort(changes, 0, size);
    int kept = 0;
    for (int i = 0; i < size; ) {
      long time = changes[i] >> AMOUNT_BITS;
      long sum = 0;
      while (i < size && changes[i] >> AMOUNT_BITS == time) {
        sum += amount(changes[i++]);
      }
      if (sum != 0) {
        changes[kept++] = change(time, sum);
      }
    }
    size = kept;
  }

  private long change(long time, long parts) {
    int index = indexes.computeIfAbsent(parts, unused -> amounts.size());
    if (index == amounts.size()) {
      amounts.add(parts);
    }
    return time << AMOUNT_BITS | index;
  }

  private long amount(long change) {
    return amounts.get((int) (change & ((1 << AMOUNT_BITS) - 1)));
  }
}
