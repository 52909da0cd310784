package costlab.formula;

/** Everything that a formula can do. */
public enum Operator {
  ADD,
  SUBTRACT,
  MULTIPLY,
  /** Undefined for a divisor of zero: a cost per result, with no results. */
  DIVIDE,
  MIN,
  MAX,
  /** With a tolerance, so that 3.0000000001 hours is billed as 3. */
  CEIL,
  FLOOR,
  /** To a whole exponent, by multiplying: {@code pow} differs between Java and JavaScript. */
  POWER,
  /** Exact in both Java and JavaScript. */
  ROOT,
  /** The same number with no dimension: 8 GPUs make 8 shards. It is not printed. */
  COUNT,
  /** Like every comparison, false where a side is unknown. */
  BELOW,
  AT_MOST,
  EQUAL,
  KNOWN,
  NOT,
  AND,
  OR,
  /** Condition, then, otherwise. Only the branch taken is evaluated and printed. */
  IF;

  /** No worksheet needs more, and a bound keeps a typing slip from spinning for ever. */
  private static final int LARGEST_EXPONENT = 1200;

  /** Applies an operator of one or two operands; one of a single operand ignores {@code b}. */
  double apply(double a, double b) {
    return switch (this) {
      case ADD -> a + b;
      case SUBTRACT -> a - b;
      case MULTIPLY -> a * b;
      case DIVIDE -> b == 0 ? Double.NaN : a / b;
      case MIN -> Math.min(a, b);
      case MAX -> Math.max(a, b);
      case CEIL -> Math.ceil(a - tolerance(a)) + 0.0;
      case FLOOR -> Math.floor(a + tolerance(a));
      case POWER -> power(a, b);
      case ROOT -> Math.sqrt(a);
      case COUNT -> a;
      case BELOW -> truth(a < b);
      case AT_MOST -> truth(a <= b);
      case EQUAL -> truth(a == b);
      case KNOWN -> truth(!Double.isNaN(a));
      case NOT -> truth(a != 1);
      case AND -> truth(a == 1 && b == 1);
      case OR -> truth(a == 1 || b == 1);
      case IF -> throw new IllegalStateException("a choice has three operands");
    };
  }

  private static double tolerance(double value) {
    return Math.min(Math.abs(value) * 1e-9, 1e-6);
  }

  private static double truth(boolean holds) {
    return holds ? 1 : 0;
  }

  private static double power(double base, double exponent) {
    if (exponent != Math.rint(exponent) || exponent < 0 || exponent > LARGEST_EXPONENT) {
      return Double.NaN;
    }
    double product = 1;
    for (int factor = 0; factor < exponent; factor++) {
      product *= base;
    }
    return product;
  }
}
