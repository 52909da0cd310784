package costlab.report;

import costlab.formula.Evaluation;
import costlab.formula.Numbers;
import costlab.formula.Quantity;
import costlab.formula.Unit;
import costlab.formula.Units;

/**
 * A number with its unit, unrounded. NaN is unknown, and {@code null} in JSON.
 *
 * @param isStated whether someone gave it, as with a budget or a bill, so that it is no estimate
 */
public record Figure(double value, Unit unit, boolean isStated) implements Value {
  public Figure(double value, Unit unit) {
    this(value, unit, false);
  }

  public static Figure usd(double value) {
    return new Figure(value, Units.USD);
  }

  public static Figure number(double value) {
    return new Figure(value, Units.NUMBER);
  }

  public static Figure share(double value) {
    return new Figure(value, Units.SHARE);
  }

  public static Figure of(Quantity quantity, Evaluation evaluation) {
    return new Figure(evaluation.value(quantity), quantity.unit());
  }

  /** The same unit, another amount. */
  public Figure at(double amount) {
    return new Figure(amount, unit);
  }

  public Figure stated() {
    return new Figure(value, unit, true);
  }

  /** As a sentence or a card should give it: an estimate has three significant digits at most. */
  public Figure rounded() {
    return Rounding.of(this);
  }

  public boolean isKnown() {
    return !Double.isNaN(value);
  }

  /** With no unit words, for a column whose heading has them. */
  public String bare() {
    return Numbers.bare(value, unit, Numbers.READING);
  }

  /** The words that follow {@link #bare}. */
  public String unitWords() {
    return isKnown() ? unit.after(bare()) : "";
  }

  @Override
  public String plain() {
    return Numbers.withUnit(value, unit, Numbers.READING);
  }
}
