package costlab.formula;

/** A named value in a worksheet: put in, or worked out. */
public sealed interface Quantity extends Expr, Slot permits Input, Step {
  /** Unique in its worksheet, in snake_case. */
  String name();

  /** Stands for the name, in this process only. */
  int symbol();

  /** What readers call it, as it stands in the middle of a sentence: "dense BF16 rate". */
  String words();

  Unit unit();

  @Override
  default Dimension dimension() {
    return unit().dimension();
  }

  /** The words as a heading. */
  default String heading() {
    return Character.toUpperCase(words().charAt(0)) + words().substring(1);
  }
}
