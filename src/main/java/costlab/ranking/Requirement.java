package costlab.ranking;

import costlab.formula.Expr;
import costlab.formula.Quantity;
import costlab.formula.Sentence;
import costlab.formula.Substitution;

/**
 * A condition without which an option is excluded, and the reason to give.
 *
 * @param shortfall by how much a try misses it; unknown where there are no degrees of that
 */
public record Requirement(Quantity condition, Expr shortfall, Sentence reason) {
  public Requirement under(Substitution change) {
    return new Requirement(
        change.quantity(condition), change.apply(shortfall), change.apply(reason));
  }
}
