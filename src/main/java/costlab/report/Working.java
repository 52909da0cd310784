package costlab.report;

import costlab.formula.WorkedSection;
import java.util.List;

/**
 * The step-by-step arithmetic.
 *
 * @param intro says which row it is worked for
 */
public record Working(Text intro, List<WorkedSection> sections) {
  public static final Working NONE = new Working(Text.EMPTY, List.of());
}
