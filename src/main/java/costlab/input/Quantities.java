package costlab.input;

import costlab.platform.Platform;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Numbers as people write them: 34B, 1e9, 35%, 1,000,000, 34 billion, $2.50. */
public final class Quantities {
  private static final String DOLLARS = "(?:us\\$|\\$|usd)?";
  private static final Pattern QUANTITY =
      Pattern.compile(
          "(?<sign>[-+−]?) ?"
              + DOLLARS
              + " ?(?<innerSign>-?)(?<digits>[.,]?\\d(?:[\\d.,_"
              + " '’]*\\d)?\\.?)(?:e(?<exponent>[-+]?\\d+))?"
              + " *(?<scale>%|percent|k|thousand|m|million|b|bn|billion|t|trillion)? ?"
              + DOLLARS);
  private static final Pattern OTHER_CURRENCY =
      Pattern.compile(
          "[\\p{Sc}&&[^$]]|(?<![a-z])(?:eur|euros?|gbp|jpy|cny|rmb|inr|chf|cad|aud|sek|nok|dkk|pln|kr)(?![a-z])|(?<![a-z])(?!us)[a-z]{1,2}\\$");
  private static final Pattern THREE_DECIMALS = Pattern.compile("\\$?[1-9]\\d?\\d?\\.\\d\\d\\d");
  private static final int EXPONENT_DIGITS = 4;
  private static final int DIGITS_IN_AN_INT = 9;

  /** A size in billions is below this, and any real model far above it. */
  private static final double FEWEST_PARAMETERS = 1_200;

  private Quantities() {}

  /**
   * Reads a number with a decimal point. The arithmetic is decimal, so 35% is exactly 0.35; k is
   * 1,000.
   *
   * @throws UnreadableValueException for other currencies, decimal commas, overflow and words
   */
  public static double parse(String text) {
    return parse(text, unused -> DecimalMark.POINT);
  }

  /** Whether it has the form of one, whatever its digits then prove to mean. */
  public static boolean isNumber(String text) {
    return QUANTITY.matcher(TypedText.shortValue(text, "number")).matches();
  }

  /** Whether it is written as 1.006 is, which much of the world reads as over a thousand. */
  public static boolean hasAmbiguousPoint(String text) {
    return THREE_DECIMALS.matcher(text).matches();
  }

  /** Reads a number with the mark that {@code marks} picks for its digits. */
  static double parse(String text, Function<String, DecimalMark> marks) {
    if (isSmallWhole(text)) {
      return Integer.parseInt(text);
    }
    String value = TypedText.shortValue(text, "number");
    Matcher quantity = QUANTITY.matcher(value);
    if (!quantity.matches()
        || !(quantity.group("sign").isEmpty() || quantity.group("innerSign").isEmpty())) {
      throw new UnreadableValueException(
          text,
          OTHER_CURRENCY.matcher(value).find()
              ? "is not in US dollars; convert it to dollars or, in a price file, give a bare"
                  + " price_per_hour and its currency"
              : "is not a number; write one such as 2.5, 1e9, 34B or 35%, with no unit");
    }
    String digits = quantity.group("digits");
    DecimalMark mark = marks.apply(digits);
    if (!mark.fits(digits)) {
      throw new UnreadableValueException(
          text,
          "has ambiguous separators; use a point for decimals and commas only between thousands, as"
              + " in 1,234.5");
    }
    BigDecimal exact =
        mark.read(digits)
            .scaleByPowerOfTen(
                exponent(quantity.group("exponent")) + scale(quantity.group("scale")));
    double size = Platform.parse(exact.toString());
    if (Double.isInfinite(size) || (size < Double.MIN_NORMAL && exact.signum() != 0)) {
      throw new UnreadableValueException(
          text,
          "is too " + (size > 1 ? "large" : "small") + " to calculate with; check its exponent");
    }
    boolean negative =
        !(quantity.group("sign") + quantity.group("innerSign")).replace("+", "").isEmpty();
    return negative && size != 0 ? -size : size;
  }

  /** Most numbers of a catalog are, and so need no pattern. */
  private static boolean isSmallWhole(String text) {
    boolean is = !text.isEmpty() && text.length() <= DIGITS_IN_AN_INT;
    for (int i = 0; is && i < text.length(); i++) {
      is = text.charAt(i) >= '0' && text.charAt(i) <= '9';
    }
    return is;
  }

  /** The digits and separators of a cell, if it looks like a number. */
  static Optional<String> digits(String cell) {
    if (cell.length() > Limits.VALUE_CHARACTERS) {
      return Optional.empty();
    }
    Matcher quantity = QUANTITY.matcher(TypedText.shortValue(cell, "number"));
    return quantity.matches() ? Optional.of(quantity.group("digits")) : Optional.empty();
  }

  /** An exponent too long for an int is replaced by one that overflows just the same. */
  private static int exponent(@Nullable String exponent) {
    double most = Math.pow(10, EXPONENT_DIGITS);
    return exponent == null
        ? 0
        : (int) Math.max(-most, Math.min(most, Double.parseDouble(exponent)));
  }

  private static int scale(@Nullable String suffix) {
    return suffix == null
        ? 0
        : switch (suffix) {
          case "%", "percent" -> -2;
          case "k", "thousand" -> 3;
          case "m", "million" -> 6;
          case "b", "bn", "billion" -> 9;
          default -> 12;
        };
  }

  /** Refuses a count of parameters that can only have lost its B. */
  public static void checkParameters(String text, double count) {
    if (count > 0 && count < FEWEST_PARAMETERS) {
      throw new UnreadableValueException(
          text,
          "is too few parameters for a model"
              + (text.matches("[0-9.,]+")
                  ? "; did you mean " + text + "B?"
                  : "; write a size such as 70B"));
    }
  }
}
