package costlab.formula;

import java.util.List;

/** An operator and its operands. */
public record Operation(Operator operator, List<Expr> operands, Dimension dimension)
    implements Expr {

  static Operation of(Operator operator, Expr... operands) {
    Dimension first = operands[0].dimension();
    Dimension last = operands[operands.length - 1].dimension();
    Dimension result =
        switch (operator) {
          case ADD, SUBTRACT, MIN, MAX -> first.sharedWith(last);
          case MULTIPLY -> first.times(last);
          case DIVIDE -> first.over(last);
          case CEIL, FLOOR -> first;
          case ROOT -> first.sharedWith(Dimension.NONE);
          case POWER -> Dimension.NONE.sharedWith(first).sharedWith(last);
          case COUNT -> Dimension.NONE;
          case KNOWN -> Dimension.TRUTH;
          case NOT, AND, OR -> Dimension.TRUTH.sharedWith(first).sharedWith(last);
          case BELOW, AT_MOST, EQUAL -> {
            first.sharedWith(last);
            yield Dimension.TRUTH;
          }
          case IF -> {
            first.sharedWith(Dimension.TRUTH);
            yield operands[1].dimension().sharedWith(last);
          }
        };
    return new Operation(operator, List.of(operands), result);
  }

  Expr operand(int index) {
    return operands.get(index);
  }
}
