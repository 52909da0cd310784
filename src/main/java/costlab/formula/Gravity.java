package costlab.formula;

/** How much a line of an answer matters, from least to most. */
public enum Gravity {
  NOTE,
  /** It could change the reader's decision. */
  DECISIVE,
  /** Another way, which has no row in the ranking, costs less than the answer. */
  RIVAL,
  /** The figure itself may not be what is paid, so a plan that uses it says so too. */
  DOUBT,
  /** An input seems mistyped, so wherever the figure is quoted alone, that is said too. */
  SLIP;

  public Gravity orGraver(Gravity other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
