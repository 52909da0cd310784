package costlab.formula;

import java.util.List;

/**
 * A value from a scenario or the catalog; unknown until it is set.
 *
 * @param choices where the input is one of several words, those words; its value is an index
 */
public record Input(String name, String words, Unit unit, List<String> choices, int symbol)
    implements Quantity {

  public Input(String name, String words, Unit unit, List<String> choices) {
    this(name, words, unit, choices, Symbols.QUANTITIES.of(name));
  }

  public Expr is(String choice) {
    return equalTo(Formulas.number(valueOf(choice)));
  }

  public double valueOf(String choice) {
    int index = choices.indexOf(choice);
    if (index < 0) {
      throw new IllegalArgumentException(name + " has no choice " + choice);
    }
    return index;
  }
}
