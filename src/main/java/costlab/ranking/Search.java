package costlab.ranking;

import costlab.formula.Input;
import costlab.formula.Step;

/**
 * Tries values of one input for each option: {@code first}, then {@code next} until {@code done}.
 * It picks inputs and hides no arithmetic, since all four are steps of the worksheet.
 *
 * @param preferred where it holds for some of an option's values, the others are dropped
 */
public record Search(Input variable, Step first, Step next, Step done, Step preferred) {
  /** Ends a search whose {@code done} never holds. */
  public static final int MOST_TRIES = 200;
}
