package costlab.formula;

import java.util.List;

/**
 * One line of arithmetic.
 *
 * @param notes what the step assumes or leaves out, printed under it
 * @param anchor names the written formula that it comes from, and is shared by all its copies
 */
public record Step(
    String name,
    String words,
    Unit unit,
    Expr formula,
    List<Sentence> notes,
    String anchor,
    int symbol)
    implements Quantity {

  public Step(
      String name, String words, Unit unit, Expr formula, List<Sentence> notes, String anchor) {
    this(name, words, unit, formula, notes, anchor, Symbols.QUANTITIES.of(name));
  }

  public Step {
    try {
      unit.dimension().sharedWith(formula.dimension());
    } catch (IllegalArgumentException mismatch) {
      throw new IllegalArgumentException(name + ": " + mismatch.getMessage(), mismatch);
    }
  }
}
