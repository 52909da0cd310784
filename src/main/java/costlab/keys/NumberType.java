package costlab.keys;

import costlab.formula.Numbers;
import costlab.formula.Range;
import costlab.formula.Unit;
import costlab.formula.Units;
import costlab.input.Node;
import costlab.input.Quantities;
import costlab.input.UnreadableValueException;
import java.util.Optional;

/** A quantity as people write it: 34B, 1e9, 35%, and for a time 30 min or 2h. */
public record NumberType(Unit unit, Range range) implements Type<Double> {
  @Override
  public Optional<Double> read(Node node, Reading reading) {
    return reading.scalar(node, this, this::parse);
  }

  @Override
  public String describe() {
    return (range.whole() ? "" : "a number, ") + range.describe(unit);
  }

  private double parse(String text) {
    double value = Durations.isTime(unit) ? Durations.parse(text, unit) : Quantities.parse(text);
    if (unit.equals(Units.PARAMETERS)) {
      Quantities.checkParameters(text, value);
    }
    boolean isShare = unit.style() == Unit.Style.PERCENT;
    boolean hasPercentSign = text.endsWith("%");
    if (hasPercentSign && !isShare) {
      throw new UnreadableValueException(text, "is a percentage, but this must be " + describe());
    }
    if (range.contains(value)) {
      return value;
    }
    if (isShare && !hasPercentSign && range.contains(value / 100)) {
      throw new UnreadableValueException(
          text,
          "means " + Numbers.bare(value, unit, Numbers.OPERAND) + "; did you mean " + text + "%?");
    }
    throw new UnreadableValueException(
        text,
        value > range.max() && !isShare
            ? "is more than the limit of " + Numbers.bare(range.max(), unit, Numbers.OPERAND)
            : "is out of range; it must be " + range.describe(unit));
  }
}
