package costlab.scenario.fleet;

import costlab.input.CsvRow;
import costlab.input.Names;
import costlab.input.Problem;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;

/** Rows of one time add up, so this warns of those that seem to count the same GPUs again. */
final class RepeatedRows {
  /** Over ten years of hours, and a bound on the memory. */
  private static final int MOST_TIMES = 100_000;

  private record FirstOfItsTime(Instant time, int cells) {}

  private final Map<FirstOfItsTime, Integer> lines = new HashMap<>();
  private boolean overlaps;

  /** Where two exports overlap, the table comes back to a time with the very same row. */
  void checkFirstAt(Instant time, CsvRow row) {
    if (overlaps || lines.size() >= MOST_TIMES) {
      return;
    }
    Integer earlier =
        lines.putIfAbsent(new FirstOfItsTime(time, row.typed().hashCode()), row.location().line());
    if (earlier != null) {
      overlaps = true;
      row.slip(
          "this row repeats line "
              + earlier
              + ", as where two exports overlap, and both are counted; remove the repeated rows or, if they are other GPUs, tell them apart in a column",
          "The demand may be too high: some of its rows repeat, and are counted twice.");
    }
  }

  static void checkName(String name, CsvRow row) {
    if (Names.isTotal(name)) {
      row.slip(
          "the rows of "
              + Problem.quote(name)
              + " are added to any others; remove them if they are a sum, or else rename them",
          "The demand may be too high: some of its rows look like a total of the others.");
    }
  }
}
