package costlab.files.tools;

/** The times between a log's samples, and so how long each sample holds. */
final class LogSteps {
  /** A longer time with no sample than this many steps is a silence. */
  private static final int SILENT_STEPS = 3;

  private static final int FEWEST_TO_JUDGE = 10;

  private final UsualStep usual = new UsualStep();
  private long longestStep;
  private long intervals;
  private long uneven;

  /** {@code toNext} is the seconds to the GPU's next sample, or NaN for its last. */
  void add(Pace pace, double toNext) {
    usual.add(toNext);
    longestStep = Math.max(longestStep, pace.step());
    if (toNext > 0) {
      intervals++;
      uneven += pace.isBrokenBy(toNext) ? 1 : 0;
    }
  }

  /** Until the next sample; before a silence or the end, for one step. */
  double secondsHeld(Pace pace, double toNext) {
    long step = usual.seconds();
    if (toNext <= (double) (SILENT_STEPS * Math.max(step, longestStep))) {
      return toNext;
    }
    return (double) (pace.step() > 0 ? pace.step() : step);
  }

  boolean areMostlyUneven(int gpus) {
    return intervals >= (long) FEWEST_TO_JUDGE * gpus && 2 * uneven > intervals;
  }
}
