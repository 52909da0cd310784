package costlab.ranking;

import costlab.formula.Facts;
import costlab.formula.Field;
import costlab.formula.Slot;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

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

  /** Its facts, and over them its fields, even those that are unknown. */
  Facts allFacts() {
    Map<String, Double> all = new LinkedHashMap<>(facts.values());
    fields.forEach(field -> all.put(field.input().name(), field.value()));
    return new Facts(all);
  }

  boolean appliesTo(Option option) {
    return option.label(label).equals(text);
  }
}
