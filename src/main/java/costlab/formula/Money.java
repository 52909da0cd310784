package costlab.formula;

/**
 * The currency in which amounts are shown. They are always worked out in dollars.
 *
 * @param ratedOn the rate's date, in words
 */
public record Money(String code, double perUsd, String ratedOn) {
  public static final Money DOLLARS = new Money("USD", 1, "");

  public boolean isDollars() {
    return code.equals(DOLLARS.code);
  }

  /** What goes before an amount. Only the dollar has the dollar's sign. */
  public String sign() {
    return switch (code) {
      case "USD" -> "$";
      case "EUR" -> "€";
      case "GBP" -> "£";
      case "INR" -> "₹";
      default -> code + "\u00a0";
    };
  }

  /** "US dollars", or "EUR (€0.85587 to the US dollar, the rate of 13 Apr 2026)". */
  public String words() {
    return isDollars()
        ? "US dollars"
        : code
            + " ("
            + Numbers.bare(1, Units.USD.shownIn(this), Numbers.RESULT)
            + " to the US dollar, the rate of "
            + ratedOn
            + ")";
  }

  /** The name of a quantity that is for each dollar, once it is for each of this currency. */
  public String reword(String name) {
    return isDollars() ? name : name.replace("per dollar", "per " + code);
  }
}
