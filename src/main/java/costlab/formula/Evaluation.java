package costlab.formula;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A worksheet with its inputs filled in. Steps are worked out when asked for and kept until an
 * input that they depend on changes, so moving from one offer to the next repeats little. For one
 * thread at a time.
 */
public final class Evaluation {
  private final Worksheet worksheet;
  private final double[] values;

  /** A bit for each slot whose value is there to read. In the browser a long would be slow. */
  private final int[] done;

  Evaluation(Worksheet worksheet, double[] values, int[] done) {
    this.worksheet = worksheet;
    this.values = values;
    this.done = done;
  }

  public Worksheet worksheet() {
    return worksheet;
  }

  public Evaluation copy() {
    return new Evaluation(
        worksheet, Arrays.copyOf(values, values.length), Arrays.copyOf(done, done.length));
  }

  /** A what-if: a copy with one input changed. */
  public Evaluation with(Input input, double value) {
    Evaluation copy = copy();
    copy.set(input, value);
    return copy;
  }

  public void set(Input input, double value) {
    put(worksheet.slotOf(input), value);
  }

  public void set(Facts facts) {
    facts.putInto(this);
  }

  void copyInputsTo(double[] inputs) {
    System.arraycopy(values, 0, inputs, 0, inputs.length);
  }

  /**
   * The value of a formula, or NaN where it is unknown.
   *
   * @throws ArithmeticException where a step overflows
   */
  public double value(Expr expr) {
    return expr instanceof Step step
        ? inSlot(worksheet.slotOf(step))
        : FormulaWalk.value(worksheet.compile(expr), this);
  }

  public boolean holds(Expr condition) {
    return value(condition) == 1;
  }

  /** A quantity with its unit, or the word that was chosen. */
  public String print(Quantity quantity, int digits) {
    return print(quantity, digits, Money.DOLLARS);
  }

  public String print(Quantity quantity, int digits, Money money) {
    double value = value(quantity);
    return quantity instanceof Input input && !input.choices().isEmpty() && !Double.isNaN(value)
        ? input.choices().get((int) value)
        : Numbers.withUnit(value, quantity.unit().shownIn(money), digits);
  }

  /** The names of the quantities that bear on these formulas, by the branches taken. */
  public Set<String> namesBehind(List<? extends Expr> formulas) {
    Set<String> names = new HashSet<>();
    formulas.forEach(formula -> trace(formula, names));
    return names;
  }

  private void trace(Expr expr, Set<String> names) {
    if (expr instanceof Operation choice && choice.operator() == Operator.IF) {
      trace(choice.operand(0), names);
      trace(choice.operand(holds(choice.operand(0)) ? 1 : 2), names);
    } else if (expr instanceof Operation operation) {
      for (Expr operand : operation.operands()) {
        trace(operand, names);
      }
    } else if (expr instanceof Quantity quantity
        && names.add(quantity.name())
        && quantity instanceof Step step) {
      trace(step.formula(), names);
    }
  }

  /** Sets an input, if the worksheet has it. */
  void offer(int symbol, double value) {
    int slot = worksheet.slotOf(symbol);
    if (slot != CompiledExpr.NOT_KEPT) {
      put(slot, value);
    }
  }

  /** An input, or a step, which is worked out if it has not been. */
  double inSlot(int slot) {
    return (done[slot >> 5] & (1 << slot)) != 0
        ? values[slot]
        : worksheet.routine().run(slot, this, values, done);
  }

  /** Notes the value that a step has come to, and gives it back. */
  double keep(double value, int slot) {
    if (Double.isInfinite(value)) {
      throw new ArithmeticException(
          "the " + worksheet.inSlot(slot).words() + " is too large to work out");
    }
    values[slot] = value;
    done[slot >> 5] |= 1 << slot;
    return value;
  }

  void put(int slot, double value) {
    if (differ(values[slot], value)) {
      values[slot] = value;
      int[] dependents = worksheet.dependents(slot);
      for (int pair = 0; pair < dependents.length; pair += 2) {
        done[dependents[pair]] &= ~dependents[pair + 1];
      }
    }
  }

  /** One unknown is the same as another. */
  static boolean differ(double a, double b) {
    return a != b && !(Double.isNaN(a) && Double.isNaN(b));
  }
}
