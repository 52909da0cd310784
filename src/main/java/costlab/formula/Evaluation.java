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
    put(worksheet.compile(input).slot(), value);
  }

  public void set(Facts facts) {
    facts.putInto(this);
  }

  /** Takes every input from another evaluation, keeping the steps that do not change. */
  public void setInputsFrom(Evaluation other) {
    double[] ours = values;
    double[] theirs = other.values;
    for (int slot = worksheet.firstStep() - 1; slot >= Worksheet.FIRST_INPUT; slot--) {
      if (differ(ours[slot], theirs[slot])) {
        put(slot, theirs[slot]);
      }
    }
  }

  /** Becomes the same as another evaluation of this worksheet, which is quicker than a copy. */
  public void resetTo(Evaluation other) {
    System.arraycopy(other.values, 0, values, 0, values.length);
    System.arraycopy(other.done, 0, done, 0, done.length);
  }

  /**
   * The value of a formula, or NaN where it is unknown.
   *
   * @throws ArithmeticException where a step overflows
   */
  public double value(Expr expr) {
    return of(worksheet.compile(expr));
  }

  public boolean holds(Expr condition) {
    return value(condition) == 1;
  }

  /** A quantity with its unit, or the word that was chosen. */
  public String print(Quantity quantity, int digits) {
    return print(quantity, digits, Money.DOLLARS);
  }

  String print(Quantity quantity, int digits, Money money) {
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
    CompiledExpr input = worksheet.find(symbol);
    if (input != null) {
      put(input.slot(), value);
    }
  }

  private double of(CompiledExpr node) {
    int slot = node.slot();
    return isDone(slot) ? values[slot] : afresh(node);
  }

  private double afresh(CompiledExpr node) {
    return node.operator() == null ? node.constant() : workOut(node);
  }

  private boolean isDone(int slot) {
    return (done[slot >> 5] & (1 << slot)) != 0;
  }

  @SuppressWarnings("NullAway") // An operator has as many operands as it reads.
  private double workOut(CompiledExpr node) {
    Operator operator = node.operator();
    double first = of(node.first());
    double value;
    if (operator == Operator.IF) {
      value = of(first == 1 ? node.second() : node.third());
    } else if (operator == Operator.AND ? first != 1 : operator == Operator.OR && first == 1) {
      value = first == 1 ? 1 : 0;
    } else {
      value = operator.apply(first, node.second() == null ? 0 : of(node.second()));
    }
    return node.slot() == CompiledExpr.NOT_KEPT ? value : keep(node.slot(), value);
  }

  private double keep(int slot, double value) {
    if (Double.isInfinite(value)) {
      throw new ArithmeticException(
          "the " + worksheet.inSlot(slot).words() + " is too large to work out");
    }
    values[slot] = value;
    done[slot >> 5] |= 1 << slot;
    return value;
  }

  private void put(int slot, double value) {
    if (differ(values[slot], value)) {
      values[slot] = value;
      int[] dependents = worksheet.dependents(slot);
      for (int word = 0; word < dependents.length; word++) {
        done[word] &= ~dependents[word];
      }
    }
  }

  /** One unknown is the same as another. */
  private static boolean differ(double a, double b) {
    return a != b && !(Double.isNaN(a) && Double.isNaN(b));
  }
}
