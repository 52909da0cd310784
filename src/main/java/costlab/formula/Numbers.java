package costlab.formula;

import java.util.List;
import java.util.stream.DoubleStream;

/**
 * Numbers as readers see them. It keeps significant digits, never drops a digit before the point,
 * and never prints a non-zero as zero. It uses only arithmetic that JavaScript repeats exactly.
 */
public final class Numbers {
  /** Significant digits in sentences and tables. */
  public static final int READING = 3;

  /** Significant digits in the result of a step. */
  public static final int RESULT = 5;

  /** One more than a result has, so that the printed inputs give the printed result. */
  public static final int OPERAND = 6;

  public static final String UNKNOWN = "unknown";

  private static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
  private static final List<String> SCALES = List.of(" million", " billion", " trillion");

  private static final int LONGEST_WHOLE = "1,000,000,000,000,000.".length();

  /** Multiplied out, up to the largest that a double holds. */
  private static final double[] POWERS_OF_TEN =
      DoubleStream.iterate(1, Double::isFinite, power -> power * 10).toArray();

  private Numbers() {}

  /** The number and its unit's words: "298 GPU-hours", "$2.59 per GPU-hour". */
  public static String withUnit(double value, Unit unit, int digits) {
    String number = bare(value, unit, digits);
    String words = unit.after(number);
    return words.isEmpty() || Double.isNaN(value) ? number : number + " " + words;
  }

  /** The number alone, for a column whose heading names the unit: "298", "$2.59", "35%". */
  public static String bare(double value, Unit unit, int digits) {
    if (Double.isNaN(value)) {
      return UNKNOWN;
    }
    if (value < 0) {
      return "−" + bare(-value, unit, digits);
    }
    return switch (unit.style()) {
      case PLAIN -> plain(unit.shown(value), digits, 0);
      case LARGE -> large(unit.shown(value), digits);
      case MONEY -> unit.money().sign() + plain(unit.shown(value), digits, 2);
      case PERCENT -> plain(value * 100, digits, 0) + "%";
      case TRUTH -> value == 0 ? "no" : "yes";
    };
  }

  private static String large(double value, int digits) {
    if (value < 1e6 || value >= 1e15) {
      return plain(value, digits, 0);
    }
    int thousands = magnitude(value) / 3;
    return plain(value / powerOfTen(3 * thousands), digits, 0) + SCALES.get(thousands - 2);
  }

  /** With {@code cents} at 2, a fraction has at least two decimals: 1.5 is "1.50". */
  private static String plain(double value, int digits, int cents) {
    if (value == 0) {
      return "0";
    }
    if (value >= 1e15 || value < 1e-6) {
      return scientific(value, digits);
    }
    int decimals = Math.max(0, digits - 1 - magnitude(value));
    if (decimals > 0) {
      decimals = Math.max(decimals, cents);
    }
    long scaled = Math.round(value * powerOfTen(decimals));
    long one = (long) powerOfTen(decimals);
    int fewest = scaled % one == 0 && scaled / one >= 100 ? 0 : cents;
    while (decimals > fewest && scaled % 10 == 0) {
      scaled /= 10;
      decimals--;
    }
    return punctuate(scaled, decimals);
  }

  private static String punctuate(long scaled, int decimals) {
    char[] text = new char[decimals + LONGEST_WHOLE];
    int start = text.length;
    long rest = scaled;
    for (int place = -decimals; rest > 0 || place <= 0; place++) {
      if (place == 0 && decimals > 0) {
        text[--start] = '.';
      } else if (place > 0 && place % 3 == 0) {
        text[--start] = ',';
      }
      text[--start] = (char) ('0' + rest % 10);
      rest /= 10;
    }
    return new String(text, start, text.length - start);
  }

  private static String scientific(double value, int digits) {
    int exponent = magnitude(value);
    double mantissa = exponent < 0 ? value * powerOfTen(-exponent) : value / powerOfTen(exponent);
    StringBuilder text = new StringBuilder(plain(mantissa, digits, 0)).append(" × 10");
    for (char digit : Integer.toString(exponent).toCharArray()) {
      text.append(digit == '-' ? '⁻' : SUPERSCRIPTS.charAt(digit - '0'));
    }
    return text.toString();
  }

  /** The exponent of the leading digit: 2 for 298, −1 for 0.35. */
  private static int magnitude(double value) {
    int exponent = 0;
    while (exponent < 308 && value >= powerOfTen(exponent + 1)) {
      exponent++;
    }
    while (exponent <= 0 && exponent > -308 && value * powerOfTen(-exponent) < 1) {
      exponent--;
    }
    return exponent;
  }

  private static double powerOfTen(int exponent) {
    return POWERS_OF_TEN[exponent];
  }
}
