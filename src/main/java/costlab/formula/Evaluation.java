package costlab.formula;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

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

  public Evaluation with(Facts facts) {
    Evaluation copy = copy();
    copy.set(facts);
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
    boolean[] reached = new boolean[values.length];
    formulas.forEach(formula -> trace(worksheet.compile(formula), reached));
    Set<String> names = new HashSet<>();
    for (int slot = Worksheet.FIRST_INPUT; slot < reached.length; slot++) {
      if (reached[slot]) {
        names.add(worksheet.inSlot(slot).name());
      }
    }
    return names;
  }

  private void trace(@Nullable CompiledExpr node, boolean[] reached) {
    if (node == null || reached[node.slot()]) {
      return;
    }
    reached[node.slot()] = node.slot() != CompiledExpr.NOT_KEPT;
    CompiledExpr first = node.first();
    trace(first, reached);
    boolean takesThird =
        node.operator() == Operator.IF && first != null && FormulaWalk.value(first, this) != 1;
    trace(takesThird ? node.third() : node.second(), reached);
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
