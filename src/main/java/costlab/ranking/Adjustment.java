package costlab.ranking;

import costlab.formula.Facts;
import costlab.formula.Field;
import costlab.formula.Slot;
import java.util.List;

/**
 * What a scenario says of some options only, such as one provider's discount or one GPU's measured
 * rate. It applies to those whose label has the given text, and overrides their own facts.
 *
 * @param facts what follows from the fields, and is no key itself
 */
public record Adjustment(Slot.Label label, String text, List<Field> fields, Facts facts) {
  public Adjustment(Slot.Label label, String text, List<Field> fields) {
    this(label, text, fields, Facts.NONE);
  }

  boolean appliesTo(Option option) {
    return option.label(label).equals(text);
  }
}
