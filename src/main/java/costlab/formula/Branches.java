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
      default -> simplified(operation);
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

  private Expr simplified(Operation operation) {
    Expr first = taken(operation.operand(0));
    boolean unary = operation.operands().size() == 1;
    Expr last = unary ? first : taken(operation.operand(1));
    List<Expr> operands = unary ? List.of(first) : List.of(first, last);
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
    return expr instanceof Constant && Formulas.NOTHING.equals(expr);
  }

  private static boolean isOne(Expr expr) {
    return expr instanceof Constant && Formulas.ONE.equals(expr);
  }
}
