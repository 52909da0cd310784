package costlab.sheet;

import costlab.formula.Expr;
import costlab.formula.Sentence;
import costlab.formula.Slot;
import costlab.formula.Substitution;
import costlab.formula.Unit;
import java.util.List;
import java.util.function.Function;

/** What a name stands for. */
sealed interface Meaning {
  /** The same under other inputs; this very one where they do not bear on it. */
  default Meaning under(Substitution substitution) {
    return this;
  }

  /** An input, a step, or a shorthand that is written out wherever it is used. */
  record Formula(Expr expr) implements Meaning {
    @Override
    @SuppressWarnings("ReferenceEquality") // A substitution hands back what it does not change.
    public Meaning under(Substitution substitution) {
      Expr copy = substitution.apply(expr);
      return copy == expr ? this : new Formula(copy);
    }
  }

  /** A shorthand with blanks to fill. */
  record Template(int blanks, Function<List<Expr>, Expr> filled) implements Meaning {
    @Override
    public Meaning under(Substitution substitution) {
      return new Template(blanks, arguments -> substitution.apply(filled.apply(arguments)));
    }
  }

  /** Words that several sentences share. */
  record Phrase(Sentence sentence) implements Meaning {
    @Override
    public Meaning under(Substitution substitution) {
      return new Phrase(substitution.apply(sentence));
    }
  }

  record RowLabel(Slot.Label label) implements Meaning {}

  /** A unit, whose name is kept in its brackets. */
  record UnitName(Unit unit) implements Meaning {}
}
