package costlab.calculator;

import costlab.export.JsonText;
import java.util.List;

/**
 * A key that a reader may change, without its value, so that pages share their forms.
 *
 * @param key its path, as {@code --set} takes it
 * @param subject the item or set of keys that it belongs to, or empty
 * @param unit what the label leaves unsaid of the unit, or empty
 * @param choices empty where the value is typed
 * @param byDefault the value that holds where it is blank, or empty
 * @param rivals keys that giving this one a value removes
 * @param fold the heading under which it lies, unless it comes first
 */
public record Control(
    String key,
    String label,
    String subject,
    String unit,
    String help,
    List<String> choices,
    boolean isList,
    String byDefault,
    List<String> rivals,
    String fold) {
  public Object json() {
    return JsonText.object(
        "key",
        key,
        "label",
        label,
        "subject",
        subject,
        "unit",
        unit,
        "help",
        help,
        "choices",
        choices,
        "isList",
        isList,
        "byDefault",
        byDefault,
        "rivals",
        rivals,
        "fold",
        fold);
  }
}
