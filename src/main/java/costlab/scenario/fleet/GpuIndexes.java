package costlab.scenario.fleet;

import java.time.Instant;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells a column of GPUs' indexes, which must not be added up, from a column of counts. */
final class GpuIndexes {
  /** No machine has more GPUs than a long has bits. */
  private static final Pattern INDEX = Pattern.compile("[0-5]?\\d");

  /** Fewer may well be counts that happen to differ. */
  private static final int TELLING_RUN = 4;

  private final long[] rowsOfValue = new long[Long.SIZE];
  private final Set<Long> seconds = new HashSet<>();
  private boolean hasOtherValues;

  void add(Instant time, String cell) {
    hasOtherValues = hasOtherValues || !INDEX.matcher(cell).matches();
    if (!hasOtherValues) {
      rowsOfValue[Integer.parseInt(cell)]++;
      seconds.add(time.getEpochSecond());
    }
  }

  /** Whether the values are 0, 1, 2 and so on, and each is there at most times. */
  boolean areIndexes() {
    int run = (int) Arrays.stream(rowsOfValue).filter(rows -> rows > 0).count();
    // A sweep's rows may lie on both sides of a second.
    return !hasOtherValues
        && Arrays.stream(rowsOfValue, 0, run)
            .allMatch(rows -> 2 * rows >= seconds.size() && rows > 0);
  }

  /** The same beyond doubt: there are several values, and each is as common as the others. */
  boolean areAlwaysIndexes() {
    return areIndexes()
        && rowsOfValue[TELLING_RUN - 1] > 0
        && Arrays.stream(rowsOfValue).allMatch(rows -> rows == 0 || rows == rowsOfValue[0]);
  }
}
