package costlab.formula;

/** A number written into a formula, printed with its unit. */
public record Constant(double value, Unit unit) implements Expr {
  @Override
  public Dimension dimension() {
    return unit.dimension();
  }
}
