package costlab.formula;

/** Works out a step by walking its formula, until it has been used enough to be worth compiling. */
public final class FormulaWalk extends Routine {
  /** About as many walks as take the time of compiling. A single estimate makes fewer. */
  static final int WALKS_BEFORE_COMPILING = 3000;

  private final CompiledExpr formula;
  private final Routine[] bySlot;

  /** Threads may lose a count or compile twice, and neither changes a result. */
  private int walks;

  /**
   * @param bySlot the worksheet's routines, in which a compiled one takes this one's place
   */
  FormulaWalk(CompiledExpr formula, Routine[] bySlot) {
    this.formula = formula;
    this.bySlot = bySlot;
  }

  CompiledExpr formula() {
    return formula;
  }

  @Override
  double run(Evaluation evaluation, double[] values) {
    if (++walks == WALKS_BEFORE_COMPILING) {
      bySlot[formula.slot()] = StepCompiler.compile(this);
    }
    return operation(formula, evaluation);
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
