package costlab.formula;

/** What can fill a gap in a sentence or a column of a ranking. */
public sealed interface Slot permits Quantity, Slot.Label {
  /** A word that belongs to the row in hand, such as its provider or its GPU. */
  record Label(String name) implements Slot {}
}
