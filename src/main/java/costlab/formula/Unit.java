package costlab.formula;

import java.util.Locale;

/**
 * A dimension, with the words and the number style in which readers see it.
 *
 * @param powerOfMoney 1 for an amount, −1 for something for each dollar, and otherwise 0
 */
public record Unit(
    Dimension dimension,
    String singular,
    String plural,
    Style style,
    int powerOfMoney,
    Money money) {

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
    this(
        dimension,
        singular,
        plural,
        style,
        dimension.powers().getOrDefault("USD", 0),
        Money.DOLLARS);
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

  /** Printed as the other is, while it is checked as before. */
  public Unit lookingLike(Unit other) {
    return new Unit(
        dimension, other.singular, other.plural, other.style, other.powerOfMoney, money);
  }

  /** The same for values in dollars that are to be printed in another currency. */
  public Unit shownIn(Money other) {
    return other.isDollars() || powerOfMoney == 0
        ? this
        : new Unit(
            dimension, other.reword(singular), other.reword(plural), style, powerOfMoney, other);
  }

  /** A value as it is printed. */
  public double shown(double value) {
    if (money.isDollars()) {
      return value;
    }
    // Only a unit with money in it has another currency, so the rest are for each dollar.
    return powerOfMoney > 0 ? value * money.perUsd() : value / money.perUsd();
  }

  /** The words after a number, which is singular only where it is printed as 1. */
  public String after(String number) {
    return number.equals("1") ? singular : plural;
  }

  /** A heading that does not name the unit already gains it: "Time (hours)". */
  public String in(String heading) {
    return heading.toLowerCase(Locale.ROOT).contains(plural.toLowerCase(Locale.ROOT))
        ? heading
        : heading + " (" + plural + ")";
  }
}
