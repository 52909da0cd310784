package costlab.formula;

/** How much a line of an answer matters, from least to most. */
public enum Gravity {
  NOTE,
  /** It could change the reader's decision. */
  DECISIVE,
  /** Something that is not ranked costs less than the answer. */
  RIVAL,
  /** The figure itself may not be what is paid, so a plan that uses it says so too. */
  DOUBT,
  /** An input seems mistyped, so wherever the figure is quoted alone, that is said too. */
  SLIP;

  /** Whether a page shows it ahead of lines that were written before it. */
  public boolean leads() {
    return this == SLIP || this == RIVAL;
  }

  public Gravity orGraver(Gravity other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
