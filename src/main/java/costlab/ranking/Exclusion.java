package costlab.ranking;

import costlab.formula.Evaluation;

/** An option that cannot do the job, with the try that came nearest. */
public record Exclusion(Option option, Requirement unmet, Evaluation evaluation) {
  public String reason() {
    return unmet.reason().print(evaluation);
  }
}
