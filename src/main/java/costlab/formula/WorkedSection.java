package costlab.formula;

import java.util.List;

/** A section as it is printed. */
public record WorkedSection(String id, String title, List<WorkedStep> steps) {
  /** The working of an evaluation: only the branches taken, and each step once. */
  public static List<WorkedSection> of(Evaluation evaluation) {
    return new Printer(evaluation).sections();
  }
}
