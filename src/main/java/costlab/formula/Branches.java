package costlab.formula;

import java.util.List;

/** Cuts a formula down to what one evaluation did, which is what gets printed. */
final class Branches {
  private final Evaluation evaluation;

  Branches(Evaluation evaluation) {
    this.evaluation = evaluation;
  }

  /** The formula with every choice made, and with no "+ nothing" or "× one" left in it. */
  Expr taken(Expr expr) {
    if (expr instanceof Step step) {
      return step.formula() instanceof Operation choice && isVoid(choice) ? taken(choice) : step;
    }
    if (!(expr instanceof Operation operation)) {
      return expr;
    }
    return switch (operation.operator()) {
      case IF -> taken(branch(operation));
      case COUNT -> taken(operation.operand(0));
      default -> simplified(operation, operation.operands().stream().map(this::taken).toList());
    };
  }

  /** Whether a step's choices lead to a term or a factor that does not apply. */
  private boolean isVoid(Expr expr) {
    Expr end = expr;
    while (end instanceof Operation choice && choice.operator() == Operator.IF) {
      end = branch(choice);
    }
    return isNothing(end) || isOne(end);
  }

  private Expr branch(Operation choice) {
    return choice.operand(evaluation.holds(choice.operand(0)) ? 1 : 2);
  }

  private static Expr simplified(Operation operation, List<Expr> operands) {
    Expr first = operands.get(0);
    Expr last = operands.get(operands.size() - 1);
    Expr whole = new Operation(operation.operator(), operands, operation.dimension());
    return switch (operation.operator()) {
      case ADD -> isNothing(first) ? last : isNothing(last) ? first : whole;
      case SUBTRACT -> isNothing(last) ? first : whole;
      case MULTIPLY -> isOne(first) ? last : isOne(last) ? first : whole;
      case DIVIDE -> isOne(last) ? first : whole;
      default -> whole;
    };
  }

  private static boolean isNothing(Expr expr) {
    return Formulas.NOTHING.equals(expr);
  }

  private static boolean isOne(Expr expr) {
    return Formulas.ONE.equals(expr);
  }
}
