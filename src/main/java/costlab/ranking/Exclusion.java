package costlab.ranking;

import costlab.formula.Evaluation;

/**
 * An option that cannot do the job, with the try that came nearest.
 *
 * @param met how many requirements that try meets before the one that it does not
 */
public record Exclusion(Option option, int met, Requirement unmet, Evaluation evaluation) {
  public String reason() {
    return unmet.reason().print(evaluation);
  }
}
