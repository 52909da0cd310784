package costlab.files.tools;

/**
 * How often one GPU has lately been sampled. Joined logs need not share a step.
 *
 * @param interval the seconds before its latest sample; 0 for its first
 * @param repeats how many intervals in a row were that long
 * @param step the latest interval that was kept to; 0 until there is one
 */
record Pace(long interval, int repeats, long step) {
  static final Pace UNKNOWN = new Pace(0, 0, 0);

  /** Fewer alike may be silences that happen to match. */
  private static final int STEADY = 4;

  Pace after(double seconds) {
    long next = Math.max(1, Math.round(seconds));
    int alike = next == interval ? repeats + 1 : 1;
    return new Pace(next, alike, alike >= STEADY ? next : step);
  }

  /** Whether the next interval is out of step with this one, by more than a clock's rounding. */
  boolean isBrokenBy(double seconds) {
    return interval > 0 && Math.abs(seconds - (double) interval) > 1 + interval / 10.0;
  }
}
