package costlab.formula;

/**
 * An input that a scenario sets, and that a what-if or a reader may change.
 *
 * @param key its path in the scenario file, as {@code --set} takes it: "mfu", "power.kw"
 * @param value NaN where an optional key is not given
 * @param stated false where the value is the default
 */
public record Field(String key, Input input, Range range, double value, boolean stated) {

  public Field withValue(double value) {
    return new Field(key, input, range, value, true);
  }

  /** The same, with words that say which of several things it is for. */
  public Field about(String subject) {
    Input named =
        new Input(
            input.name(), input.words() + " (" + subject + ")", input.unit(), input.choices());
    return new Field(key, named, range, value, stated);
  }

  /** False for a choice of words and for a yes or no. */
  public boolean isNumeric() {
    return input.choices().isEmpty() && !input.unit().equals(Units.TRUTH);
  }
}
