package costlab.formula;

import java.util.List;

/** The parts that formulas are made of. */
public final class Formulas {
  private static final Unit ANY = new Unit(Dimension.ANY, "", "", Unit.Style.PLAIN);

  /** Zero of any unit. A term that comes to it by the branch taken is left out of the print. */
  public static final Constant NOTHING = new Constant(0, ANY);

  /** A factor that comes to it by the branch taken is left out of the print. */
  public static final Constant ONE = number(1);

  public static final Constant UNDEFINED = new Constant(Double.NaN, ANY);
  public static final Constant ALWAYS = new Constant(1, Units.TRUTH);
  public static final Constant NEVER = new Constant(0, Units.TRUTH);

  private Formulas() {}

  public static Constant number(double value) {
    return new Constant(value, Units.NUMBER);
  }

  public static Constant constant(double value, Unit unit) {
    return new Constant(value, unit);
  }

  public static Input input(String name, String words, Unit unit) {
    return new Input(name, words, unit, List.of());
  }

  public static Step step(String name, String words, Unit unit, Expr formula) {
    return new Step(name, words, unit, formula, List.of(), "");
  }

  /** A named condition, such as "fits in memory". */
  public static Step condition(String name, String words, Expr formula) {
    return step(name, words, Units.TRUTH, formula);
  }

  public static Expr when(Expr condition, Expr then, Expr otherwise) {
    return Operation.of(Operator.IF, condition, then, otherwise);
  }

  public static Expr sum(List<? extends Expr> terms) {
    return terms.stream().map(Expr.class::cast).reduce(Expr::plus).orElse(NOTHING);
  }

  public static Expr min(Expr a, Expr b) {
    return Operation.of(Operator.MIN, a, b);
  }

  public static Expr max(Expr a, Expr b) {
    return Operation.of(Operator.MAX, a, b);
  }

  public static Expr ceil(Expr value) {
    return Operation.of(Operator.CEIL, value);
  }

  public static Expr floor(Expr value) {
    return Operation.of(Operator.FLOOR, value);
  }

  /** Of a plain number. */
  public static Expr squareRoot(Expr value) {
    return Operation.of(Operator.ROOT, value);
  }

  /** A number of things as a plain number. Never use it to get round a conversion. */
  public static Expr countOf(Expr things) {
    return Operation.of(Operator.COUNT, things);
  }

  public static Expr known(Expr value) {
    return Operation.of(Operator.KNOWN, value);
  }

  public static Expr not(Expr condition) {
    return Operation.of(Operator.NOT, condition);
  }
}
