package costlab.formula;

/** A dimension, with the words and the number style in which readers see it. */
public record Unit(Dimension dimension, String singular, String plural, Style style, Money money) {

  /** How a number is written. */
  public enum Style {
    PLAIN,
    /** In millions, billions and trillions. */
    LARGE,
    MONEY,
    /** A fraction, written as a percentage. */
    PERCENT,
    TRUTH
  }

  public Unit(Dimension dimension, String singular, String plural, Style style) {
    this(dimension, singular, plural, style, Money.DOLLARS);
  }

  /** A unit that converts to no other without a printed constant. */
  public static Unit base(String singular, String plural) {
    return new Unit(Dimension.of(singular), singular, plural, Style.PLAIN);
  }

  /** A plain count of things, which has words but no dimension. */
  public static Unit count(String singular, String plural) {
    return new Unit(Dimension.NONE, singular, plural, Style.PLAIN);
  }

  public Unit per(Unit other) {
    String suffix = " per " + other.singular;
    return new Unit(
        dimension.over(other.dimension),
        (singular + suffix).strip(),
        (plural + suffix).strip(),
        style);
  }

  public Unit times(Unit other) {
    return new Unit(
        dimension.times(other.dimension),
        singular + "-" + other.singular,
        singular + "-" + other.plural,
        style);
  }

  public Unit called(String singular, String plural) {
    return new Unit(dimension, singular, plural, style);
  }

  public Unit called(String words) {
    return called(words, words);
  }

  public Unit styled(Style style) {
    return new Unit(dimension, singular, plural, style);
  }

  /** The same for values in dollars that are to be printed in another currency. */
  public Unit shownIn(Money other) {
    return other.isDollars() || powerOfMoney() == 0
        ? this
        : new Unit(dimension, other.reword(singular), other.reword(plural), style, other);
  }

  /** A value as it is printed. */
  public double shown(double value) {
    if (money.isDollars()) {
      return value;
    }
    // Only a unit with money in it has another currency, so the rest are for each dollar.
    return powerOfMoney() > 0 ? value * money.perUsd() : value / money.perUsd();
  }

  /** A kind may give a plain number the look of money, or of something for each dollar. */
  private int powerOfMoney() {
    return dimension
        .powers()
        .getOrDefault("USD", style == Style.MONEY ? 1 : plural.contains("per dollar") ? -1 : 0);
  }
}
