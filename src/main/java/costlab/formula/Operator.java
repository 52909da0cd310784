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
  IF
}
