package costlab.keys;

import costlab.formula.Formulas;
import costlab.formula.Input;
import costlab.formula.Range;
import costlab.formula.Unit;
import costlab.formula.Units;

/**
 * A key with its type, default and help.
 *
 * @param defaultText the default as a user would type it; empty where there is none
 * @param rival a key that says the same another way, so that only one may be given; or empty
 * @param words what readers call it; empty for a key that is no input of a worksheet
 */
public record Key<T>(
    String name,
    Type<T> type,
    String help,
    boolean isRequired,
    String defaultText,
    String rival,
    String words) {

  public static <T> Key<T> of(String name, Type<T> type, String help) {
    return new Key<>(name, type, help, false, "", "", "");
  }

  public static Key<Double> number(String name, String words, Unit unit, Range range, String help) {
    return new Key<>(name, new NumberType(unit, range), help, false, "", "", words);
  }

  public static Key<String> text(String name, String help) {
    return of(name, PlainType.TEXT, help);
  }

  /** With a rival, one of the two is required. */
  public Key<T> required() {
    return new Key<>(name, type, help, true, defaultText, rival, words);
  }

  public Key<T> byDefault(String text) {
    return new Key<>(name, type, help, isRequired, text, rival, words);
  }

  public Key<T> insteadOf(String rival) {
    return new Key<>(name, type, help, isRequired, defaultText, rival, words);
  }

  /** The same under another name in the file, where its input's would clash with another's. */
  public Key<T> named(String name) {
    return new Key<>(name, type, help, isRequired, defaultText, rival, words);
  }

  public boolean isInput() {
    return !words.isEmpty();
  }

  /** The worksheet's input for a number, a choice or a flag. */
  public Input input() {
    if (!isInput()) {
      throw new IllegalStateException(name + " is not a number, a choice or a flag");
    }
    if (type instanceof NumberType number) {
      return Formulas.input(name, words, number.unit());
    }
    return type instanceof ChoiceType choice
        ? new Input(name, words, Units.NUMBER, choice.choices())
        : Formulas.input(name, words, Units.TRUTH);
  }
}
