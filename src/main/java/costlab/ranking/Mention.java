package costlab.ranking;

import costlab.formula.Expr;
import costlab.formula.Sentence;

/**
 * A line of the answer about another row: the best one for which {@code other} holds, said where
 * {@code headline} holds for the headline row. The sentence is filled from the other row, and is
 * said only if its own condition holds for that row.
 */
public record Mention(Expr headline, Expr other, Sentence sentence) {}
