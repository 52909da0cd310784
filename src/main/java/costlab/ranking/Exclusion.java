package costlab.ranking;

import costlab.formula.Evaluation;
import java.util.Comparator;

/**
 * An option that cannot do the job, with the try that came nearest.
 *
 * @param met how many requirements that try meets before the one that it does not
 */
public record Exclusion(Option option, int met, Requirement unmet, Evaluation evaluation) {
  /** The last meets the most requirements, and misses the next by the least. */
  public static final Comparator<Exclusion> BY_REQUIREMENTS =
      Comparator.comparingInt(Exclusion::met).thenComparingDouble(miss -> -miss.shortfall());

  private double shortfall() {
    return evaluation.value(unmet.shortfall());
  }

  public String reason() {
    return unmet.reason().print(evaluation);
  }
}
