package costlab.formula;

/**
 * Works out steps by walking their formulas, until there have been enough to be worth compiling.
 */
public final class FormulaWalk extends Routine {
  /** About as many walks as take the time of compiling. A single estimate makes fewer. */
  static final int WALKS_BEFORE_COMPILING = 200_000;

  private final Worksheet worksheet;

  /** Threads may lose a count or compile twice, and neither changes a result. */
  private int walks;

  FormulaWalk(Worksheet worksheet) {
    this.worksheet = worksheet;
  }

  Worksheet worksheet() {
    return worksheet;
  }

  @Override
  double run(int slot, Evaluation evaluation, double[] values, int[] done) {
    if (++walks == WALKS_BEFORE_COMPILING) {
      worksheet.runBy(StepCompiler.compile(this));
    }
    return evaluation.keep(operation(worksheet.formula(slot), evaluation), slot);
  }

  static double value(CompiledExpr node, Evaluation evaluation) {
    if (node.slot() != CompiledExpr.NOT_KEPT) {
      return evaluation.inSlot(node.slot());
    }
    return node.operator() == null ? node.constant() : operation(node, evaluation);
  }

  @SuppressWarnings("NullAway") // An operator has as many operands as it reads.
  private static double operation(CompiledExpr node, Evaluation evaluation) {
    Operator operator = node.operator();
    double first = value(node.first(), evaluation);
    if (operator == Operator.IF) {
      return value(first == 1 ? node.second() : node.third(), evaluation);
    }
    if (operator == Operator.AND ? first != 1 : operator == Operator.OR && first == 1) {
      return first == 1 ? 1 : 0;
    }
    return Arithmetic.apply(
        operator, first, node.second() == null ? 0 : value(node.second(), evaluation));
  }
}
