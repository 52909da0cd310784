package costlab.formula;

import java.util.List;

/**
 * A section as it is printed.
 *
 * @param holdsObjective whether one of its steps is the figure that the working leads to
 */
public record WorkedSection(
    String id, String title, List<WorkedStep> steps, boolean holdsObjective) {
  /** The working of an evaluation: only the branches taken, and each step once. */
  public static List<WorkedSection> of(Evaluation evaluation, Step objective) {
    return of(evaluation, objective, Money.DOLLARS);
  }

  public static List<WorkedSection> of(Evaluation evaluation, Step objective, Money money) {
    return new Printer(evaluation, money).sections(objective);
  }
}
