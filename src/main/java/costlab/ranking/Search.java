package costlab.ranking;

import costlab.formula.Expr;
import costlab.formula.Input;
import java.util.List;

/**
 * Tries every combination of some inputs for each option. It picks inputs and hides no arithmetic,
 * since its formulas are part of the worksheet.
 *
 * @param variables from the outermost to the innermost; none where there is nothing to search
 * @param preferred where it holds for some of an option's tries, the others are dropped
 */
public record Search(List<Variable> variables, Expr preferred) {
  /** Ends the values of a variable whose {@code done} never holds. */
  public static final int MOST_TRIES = 200;

  /**
   * Takes {@code first}, then {@code next} until {@code done}. The first may rest on the variables
   * outside this one; the other two are asked of the last try of those inside it.
   */
  public record Variable(Input input, Expr first, Expr next, Expr done) {}
}
