package costlab.report;

import costlab.formula.WorkedSection;
import java.util.List;

/**
 * The step-by-step arithmetic.
 *
 * @param intro says which row it is worked for
 * @param chain the ids of the few steps that a reader should see first, where they are printed
 */
public record Working(Text intro, List<WorkedSection> sections, List<String> chain) {
  public static final Working NONE = new Working(Text.EMPTY, List.of());

  public Working(Text intro, List<WorkedSection> sections) {
    this(intro, sections, List.of());
  }
}
