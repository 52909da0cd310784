package costlab.formula;

/** The values that an input may take. */
public record Range(double min, boolean includesMin, double max, boolean whole) {
  /** Far above any real size, and low enough that no product of a few inputs overflows. */
  private static final double LARGEST = 1e18;

  public static final Range POSITIVE = new Range(0, false, LARGEST, false);
  public static final Range NOT_NEGATIVE = new Range(0, true, LARGEST, false);
  public static final Range COUNT = new Range(1, true, LARGEST, true);
  public static final Range COUNT_OR_ZERO = new Range(0, true, LARGEST, true);
  public static final Range SHARE_OR_ZERO = NOT_NEGATIVE.upTo(1);

  public Range from(double min) {
    return new Range(min, true, max, whole);
  }

  public Range upTo(double max) {
    return new Range(min, includesMin, max, whole);
  }

  public boolean contains(double value) {
    return (includesMin ? value >= min : value > min)
        && value <= max
        && (!whole || value == Math.rint(value));
  }

  /** Completes "must be ...": "above 0% and at most 100%". */
  public String describe(Unit unit) {
    String lower =
        (includesMin ? "at least " : "above ") + Numbers.bare(min, unit, Numbers.OPERAND);
    String upper = max == LARGEST ? "" : " and at most " + Numbers.bare(max, unit, Numbers.OPERAND);
    return (whole ? "a whole number, " : "") + lower + upper;
  }
}
