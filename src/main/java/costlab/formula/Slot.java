package costlab.formula;

/** What can fill a gap in a sentence or a column of a ranking. */
public sealed interface Slot permits Quantity, Slot.Label {
  /**
   * A word that belongs to the row in hand, such as its provider or its GPU.
   *
   * @param symbol stands for the name, in this process only
   */
  record Label(String name, int symbol) implements Slot {
    public Label(String name) {
      this(name, Symbols.LABELS.of(name));
    }

    public boolean is(Label other) {
      return symbol == other.symbol;
    }
  }
}
