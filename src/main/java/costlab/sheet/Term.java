package costlab.sheet;

import costlab.sheet.SheetMistake.SheetLine;
import java.util.List;

/** A formula as it is written, before its names are looked up. */
sealed interface Term {
  SheetLine place();

  /** A number, with its unit or an empty one. */
  record Literal(SheetLine place, double value, String unit) implements Term {}

  record Name(SheetLine place, String name) implements Term {}

  record Call(SheetLine place, String function, List<Term> arguments) implements Term {}

  record Infix(SheetLine place, Sign sign, Term left, Term right) implements Term {}

  record Not(SheetLine place, Term condition) implements Term {}

  /** Holds where the subject is any of the choices. */
  record Is(SheetLine place, Term subject, List<String> choices) implements Term {}

  record If(SheetLine place, Term condition, Term then, Term otherwise) implements Term {}

  record Match(SheetLine place, Term subject, List<Arm> arms) implements Term {}

  record Arm(SheetLine place, List<String> choices, Term result) {}

  /** A formula under other inputs. */
  record With(SheetLine place, Term formula, List<Binding> bindings) implements Term {}

  record Binding(Name replaced, Term replacement) {}

  /** What stands between two terms. */
  enum Sign {
    OTHERWISE("otherwise", "or, if that is unknown,", 1),
    OR("or", "or", 2),
    AND("and", "and", 3),
    BELOW("<", "<", 4),
    AT_MOST("<=", "≤", 4),
    ABOVE(">", ">", 4),
    AT_LEAST(">=", "≥", 4),
    EQUAL("=", "=", 4),
    PLUS("+", "+", 5),
    MINUS("-", "−", 5),
    TIMES("*", "×", 6),
    OVER("/", "÷", 6),
    POWER("^", "^", 7);

    final String written;
    final String printed;

    /** The higher binds the tighter. */
    final int level;

    Sign(String written, String printed, int level) {
      this.written = written;
      this.printed = printed;
      this.level = level;
    }
  }
}
