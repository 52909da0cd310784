package costlab.formula;

import java.util.ArrayList;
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

  public Step note(String pattern, Quantity... slots) {
    return noteWhen(Formulas.ALWAYS, pattern, slots);
  }

  public Step noteWhen(Expr condition, String pattern, Quantity... slots) {
    List<Sentence> more = new ArrayList<>(notes);
    more.add(Sentence.of(pattern, slots).when(condition));
    return new Step(name, words, unit, formula, List.copyOf(more), anchor);
  }
}
