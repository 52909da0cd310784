package costlab.formula;

import org.jspecify.annotations.Nullable;

/**
 * A formula as a worksheet evaluates it. One class serves every kind of node, since a call through
 * an interface would cost more than the arithmetic.
 *
 * @param slot where an input's or a step's value is kept; {@link #NOT_KEPT} for any other node
 * @param operator null for an input or a constant
 */
record CompiledExpr(
    int slot,
    @Nullable Operator operator,
    @Nullable CompiledExpr first,
    @Nullable CompiledExpr second,
    @Nullable CompiledExpr third,
    double constant) {
  /** A slot that no quantity has, and that is never marked as worked out. */
  static final int NOT_KEPT = 0;

  static CompiledExpr constant(double value) {
    return new CompiledExpr(NOT_KEPT, null, null, null, null, value);
  }

  static CompiledExpr input(int slot) {
    return new CompiledExpr(slot, null, null, null, null, Double.NaN);
  }

  /** The same formula as a step, whose value is kept. */
  CompiledExpr keptIn(int slot) {
    return this.slot == NOT_KEPT && operator != null
        ? new CompiledExpr(slot, operator, first, second, third, constant)
        : new CompiledExpr(slot, Operator.COUNT, this, null, null, constant);
  }
}
