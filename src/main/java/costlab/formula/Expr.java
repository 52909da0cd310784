package costlab.formula;

/**
 * A formula. Units are checked as it is put together, so a slip fails when its sheet loads and not
 * on a page.
 */
public sealed interface Expr permits Constant, Quantity, Operation {
  Dimension dimension();

  default Expr plus(Expr other) {
    return Operation.of(Operator.ADD, this, other);
  }

  default Expr minus(Expr other) {
    return Operation.of(Operator.SUBTRACT, this, other);
  }

  default Expr times(Expr other) {
    return Operation.of(Operator.MULTIPLY, this, other);
  }

  default Expr over(Expr other) {
    return Operation.of(Operator.DIVIDE, this, other);
  }

  default Expr toThe(Expr wholeExponent) {
    return Operation.of(Operator.POWER, this, wholeExponent);
  }

  default Expr below(Expr other) {
    return Operation.of(Operator.BELOW, this, other);
  }

  default Expr above(Expr other) {
    return other.below(this);
  }

  default Expr atMost(Expr other) {
    return Operation.of(Operator.AT_MOST, this, other);
  }

  default Expr atLeast(Expr other) {
    return other.atMost(this);
  }

  default Expr equalTo(Expr other) {
    return Operation.of(Operator.EQUAL, this, other);
  }

  default Expr and(Expr other) {
    return Operation.of(Operator.AND, this, other);
  }

  default Expr or(Expr other) {
    return Operation.of(Operator.OR, this, other);
  }

  /** This where it is known, and otherwise the fallback. */
  default Expr orElse(Expr fallback) {
    return Formulas.when(Formulas.known(this), this, fallback);
  }
}
