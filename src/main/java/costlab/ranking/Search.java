package costlab.ranking;

import costlab.formula.Evaluation;
import costlab.formula.Expr;
import costlab.formula.Formulas;
import costlab.formula.Input;
import costlab.formula.Substitution;
import java.util.List;

/**
 * Tries every combination of some inputs for each option. It picks inputs and hides no arithmetic,
 * since its formulas are part of the worksheet.
 *
 * @param variables from the outermost to the innermost; none where there is nothing to search
 * @param choices made afresh for each try, in order
 * @param preferred where it holds for some of an option's tries, the others are dropped
 * @param bound asked of an option's first try: an objective that none of its tries can beat, or
 *     unknown
 */
public record Search(List<Variable> variables, List<Choice> choices, Expr preferred, Expr bound) {
  /** Ends the values of a variable whose {@code done} never holds. */
  public static final int MOST_TRIES = 200;

  /**
   * Takes {@code first}, then {@code next} until {@code done}. The first may rest on the variables
   * outside this one; the other two are asked of the last try of those inside it.
   *
   * @param bound an objective that no later value can beat; unknown where there is none
   */
  public record Variable(Input input, Expr first, Expr next, Expr done, Expr bound) {
    public Variable(Input input, Expr first, Expr next, Expr done) {
      this(input, first, next, done, Formulas.UNDEFINED);
    }

    public Variable under(Substitution change) {
      return new Variable(
          (Input) change.quantity(input),
          change.apply(first),
          change.apply(next),
          change.apply(done),
          change.apply(bound));
    }
  }

  /** An input that a rule settles, so that its other values need no try. */
  public record Choice(Input input, Expr rule) {
    public Choice under(Substitution change) {
      return new Choice((Input) change.quantity(input), change.apply(rule));
    }
  }

  /** Makes every choice for the inputs that an evaluation now has. */
  public Evaluation choose(Evaluation attempt) {
    for (Choice choice : choices) {
      attempt.set(choice.input(), attempt.value(choice.rule()));
    }
    return attempt;
  }
}
