package costlab.export;

import com.fasterxml.jackson.core.io.NumberOutput;
import org.jspecify.annotations.Nullable;

/** A number in full, as JSON and CSV give it, and the same on every release of Java. */
final class Digits {
  private record Known(double number, String text) {}

  /**
   * Finding the shortest digits is slow, and a ranking repeats most of its numbers, down its rows
   * and again as CSV. Threads may overwrite each other's entries, which costs only time.
   */
  private static final @Nullable Known[] RECENT = new Known[1 << 13];

  private Digits() {}

  static String of(double number) {
    int place = (Double.hashCode(number) * 0x9E3779B9) >>> 19;
    Known known = RECENT[place];
    if (known == null || known.number() != number) {
      // A double holds a whole number of this size exactly.
      boolean whole = number == Math.rint(number) && Math.abs(number) < 1e15;
      known =
          new Known(
              number, whole ? Long.toString((long) number) : NumberOutput.toString(number, true));
      RECENT[place] = known;
    }
    return known.text();
  }
}
