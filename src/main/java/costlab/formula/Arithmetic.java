package costlab.formula;

/** What each {@link Operator} does with its operands, under the operator's name. */
final class Arithmetic {
  /** No worksheet needs more, and a bound keeps a typing slip from spinning for ever. */
  private static final int LARGEST_EXPONENT = 1200;

  private Arithmetic() {}

  /** Applies an operator that needs all its operands; one of a single operand ignores {@code b}. */
  static double apply(Operator operator, double a, double b) {
    return switch (operator) {
      case ADD -> add(a, b);
      case SUBTRACT -> subtract(a, b);
      case MULTIPLY -> multiply(a, b);
      case DIVIDE -> divide(a, b);
      case MIN -> min(a, b);
      case MAX -> max(a, b);
      case CEIL -> ceil(a);
      case FLOOR -> floor(a);
      case POWER -> power(a, b);
      case ROOT -> root(a);
      case COUNT -> count(a);
      case BELOW -> below(a, b);
      case AT_MOST -> atMost(a, b);
      case EQUAL -> equal(a, b);
      case KNOWN -> known(a);
      case NOT -> not(a);
      case AND -> truth(a == 1 && b == 1);
      case OR -> truth(a == 1 || b == 1);
      case IF -> throw new IllegalStateException("a choice has three operands");
    };
  }

  static double add(double a, double b) {
    return a + b;
  }

  static double subtract(double a, double b) {
    return a - b;
  }

  static double multiply(double a, double b) {
    return a * b;
  }

  static double divide(double a, double b) {
    return b == 0 ? Double.NaN : a / b;
  }

  static double min(double a, double b) {
    return Math.min(a, b);
  }

  static double max(double a, double b) {
    return Math.max(a, b);
  }

  static double ceil(double a) {
    return Math.ceil(a - tolerance(a)) + 0.0;
  }

  static double floor(double a) {
    return Math.floor(a + tolerance(a));
  }

  static double power(double base, double exponent) {
    if (exponent != Math.rint(exponent) || exponent < 0 || exponent > LARGEST_EXPONENT) {
      return Double.NaN;
    }
    double product = 1;
    for (int factor = 0; factor < exponent; factor++) {
      product *= base;
    }
    return product;
  }

  static double root(double a) {
    return Math.sqrt(a);
  }

  static double count(double a) {
    return a;
  }

  static double below(double a, double b) {
    return truth(a < b);
  }

  static double atMost(double a, double b) {
    return truth(a <= b);
  }

  static double equal(double a, double b) {
    return truth(a == b);
  }

  static double known(double a) {
    return truth(!Double.isNaN(a));
  }

  static double not(double a) {
    return truth(a != 1);
  }

  private static double tolerance(double value) {
    return Math.min(Math.abs(value) * 1e-9, 1e-6);
  }

  private static double truth(boolean holds) {
    return holds ? 1 : 0;
  }
}
