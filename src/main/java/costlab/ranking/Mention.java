package costlab.ranking;

import costlab.formula.Expr;
import costlab.formula.Sentence;
import costlab.formula.Substitution;

/**
 * A line of the answer about another row: the best one for which {@code other} holds, said where
 * {@code headline} holds for the headline row. The sentence is filled from the other row, and is
 * said only if its own condition holds for that row.
 */
public record Mention(Expr headline, Expr other, Sentence sentence) {
  public Mention under(Substitution change) {
    return new Mention(change.apply(headline), change.apply(other), change.apply(sentence));
  }
}
