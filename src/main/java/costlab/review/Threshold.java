package costlab.review;

import costlab.formula.Numbers;
import costlab.formula.Units;
import costlab.input.Quantities;
import costlab.input.UnreadableValueException;
import java.util.Locale;
import java.util.Optional;

/**
 * The size of a change in cost.
 *
 * @param size in dollars, or as a share of the earlier cost
 */
public record Threshold(double size, boolean isShare) {
  /** So that a rise of exactly the limit does not pass it through the rounding of doubles. */
  private static final double TOLERANCE = 1e-9;

  /** Reads "10%" or "500". Empty where it is neither, or is negative. */
  public static Optional<Threshold> parse(String text) {
    try {
      boolean isShare = text.contains("%") || text.toLowerCase(Locale.ROOT).contains("percent");
      return Optional.of(new Threshold(Quantities.parse(text), isShare))
          .filter(each -> each.size >= 0);
    } catch (UnreadableValueException e) {
      return Optional.empty();
    }
  }

  static boolean exceeds(double amount, double limit) {
    return amount - limit > TOLERANCE * Math.abs(amount) || amount == Double.POSITIVE_INFINITY;
  }

  boolean isPassedByRise(double before, double after) {
    return exceeds(after, before + dollars(before));
  }

  boolean isAboveChange(double before, double after) {
    return exceeds(dollars(before), Math.abs(after - before));
  }

  String words() {
    return Numbers.bare(size, isShare ? Units.SHARE : Units.USD, Numbers.OPERAND);
  }

  private double dollars(double before) {
    return isShare ? size * Math.abs(before) : size;
  }
}
