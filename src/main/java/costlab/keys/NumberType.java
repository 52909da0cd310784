package costlab.keys;

import costlab.formula.Numbers;
import costlab.formula.Range;
import costlab.formula.Unit;
import costlab.formula.Units;
import costlab.input.Node;
import costlab.input.Problem;
import costlab.input.Quantities;
import costlab.input.UnreadableValueException;
import java.util.Optional;
import java.util.Set;

/**
 * A quantity as people write it: 34B, 1e9, 35%, and for a time 30 min or 2h.
 *
 * @param usual outside it, a value other than zero has probably lost its scale or its unit
 */
public record NumberType(Unit unit, Range range, Range usual) implements Type<Double> {
  private static final Set<String> SUMS = Set.of("USD", "month", "year");

  public NumberType(Unit unit, Range range) {
    this(unit, range, Range.NOT_NEGATIVE);
  }

  @Override
  public Optional<Double> read(Node node, Reading reading) {
    Optional<Double> value = reading.scalar(node, this, this::parse);
    value
        .filter(number -> number > 0 && !usual.contains(number))
        .ifPresent(number -> question(number, node, reading));
    if (value.isPresent() && node instanceof Node.Scalar typed && mayBeThousands(typed.text())) {
      reading
          .problems()
          .warning(
              node.location(),
              reading.path()
                  + ": "
                  + Problem.quote(typed.text())
                  + " is read as "
                  + Numbers.withUnit(value.get(), unit, Numbers.OPERAND)
                  + "; write "
                  + typed.text().replace(".", "")
                  + " for thousands, or "
                  + typed.text()
                  + "0 for a decimal");
    }
    return value;
  }

  /**
   * Much of the world writes 25.000 for thousands. A price often has three decimals and a sum of
   * money never, and other figures are seldom padded to three with a zero.
   */
  private boolean mayBeThousands(String text) {
    double thousands =
        Quantities.hasAmbiguousPoint(text) ? 1000 * Quantities.parse(text) : Double.NaN;
    if (!(thousands <= Math.min(range.max(), usual.max()))) {
      return false;
    }
    return unit.style() == Unit.Style.MONEY
        ? SUMS.containsAll(unit.dimension().powers().keySet())
        : text.endsWith("0");
  }

  /** An odd size of job shows on its page, but an odd price looks like a bargain. */
  private void question(double value, Node node, Reading reading) {
    boolean isHigh = value > usual.max();
    String figure = Numbers.withUnit(value, unit, Numbers.OPERAND);
    String howFar = " is far " + (isHigh ? "more" : "less") + " than is usual";
    String check = "; check its unit" + (isHigh ? "" : ", and whether it lacks a k, M or B");
    reading.problems().warning(node.location(), reading.path() + ": " + figure + howFar + check);
    if (unit.style() == Unit.Style.MONEY) {
      // One sentence for prices that stand together, as an API's do.
      String where = reading.path().replaceFirst("\\.[^.]*$", "");
      reading
          .problems()
          .tellReaders(
              "A price in the scenario's "
                  + where
                  + " is far from usual, and may be in the wrong unit.");
    }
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
