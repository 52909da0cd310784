package costlab.ranking;

import costlab.formula.Evaluation;
import costlab.formula.Expr;
import costlab.formula.Slot;

/** An option that can do the job, worked out. */
public record Outcome(Option option, Evaluation evaluation, double objective, int penalty) {
  /** Each outcome has an evaluation of its own, so nothing deeper needs comparing. */
  @Override
  @SuppressWarnings("ReferenceEquality")
  public boolean equals(Object other) {
    return other instanceof Outcome outcome && evaluation == outcome.evaluation;
  }

  @Override
  public int hashCode() {
    return System.identityHashCode(evaluation);
  }

  public boolean isPassedOver() {
    return penalty >= TagRule.PASSED_OVER;
  }

  /** Whether no more than a second choice's penalty parts it from the other. */
  public boolean isSecondChoiceTo(Outcome other) {
    return penalty == other.penalty + TagRule.SECOND_CHOICE;
  }

  public double value(Expr expr) {
    return evaluation.value(expr);
  }

  public boolean holds(Expr condition) {
    return evaluation.holds(condition);
  }

  public String label(Slot.Label label) {
    return option.label(label);
  }
}
