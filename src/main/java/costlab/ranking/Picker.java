package costlab.ranking;

import costlab.formula.Facts;
import java.util.Map;

/**
 * A key that names a set of facts, as {@code model} does.
 *
 * @param chosen empty where the scenario names none
 * @param replaces the key that a choice makes needless, or empty
 */
public record Picker(
    String key, String words, Map<String, Facts> choices, String chosen, String replaces) {
  public Facts facts() {
    return choices.getOrDefault(chosen, Facts.NONE);
  }
}
