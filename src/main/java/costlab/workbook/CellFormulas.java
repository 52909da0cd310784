package costlab.workbook;

import costlab.formula.Constant;
import costlab.formula.Expr;
import costlab.formula.Operation;
import costlab.formula.Quantity;
import java.math.BigDecimal;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Prints formulas as a spreadsheet reads them. Each input and step is a named cell. */
record CellFormulas(LiveSteps steps) {
  static final String UNKNOWN = "unknown";

  private static final int COMPARISON = 0;
  private static final int SUM = 1;
  private static final int PRODUCT = 2;
  private static final int POWER = 3;
  private static final int ATOM = 4;

  /** Names that a spreadsheet would take for a cell's address, such as "fp8". */
  private static final Pattern ADDRESS = Pattern.compile("[a-z]{1,3}\\d+|(r\\d*)?(c\\d*)?");

  static String name(Quantity quantity) {
    return quantity.name() + (ADDRESS.matcher(quantity.name()).matches() ? "_" : "");
  }

  /** A whole cell. An unknown travels through a formula as an error, and is shown as a word. */
  String cell(Expr formula) {
    if (formula instanceof Quantity quantity) {
      return name(quantity);
    }
    return steps.mayBeUnknown(formula)
        ? "IFERROR(" + write(formula) + ",\"" + UNKNOWN + "\")"
        : write(formula);
  }

  static String number(double value) {
    BigDecimal exact = BigDecimal.valueOf(value).stripTrailingZeros();
    return Math.abs(exact.scale()) > 6 ? exact.toString() : exact.toPlainString();
  }

  private String write(Expr expr) {
    if (expr instanceof Constant constant) {
      if (LiveSteps.isTruth(constant)) {
        return constant.value() == 1 ? "TRUE()" : "FALSE()";
      }
      return Double.isNaN(constant.value()) ? "NA()" : number(constant.value());
    }
    if (expr instanceof Quantity quantity) {
      // MIN, MAX and the comparisons would let the word pass.
      return steps.mayBeUnknown(quantity) ? "VALUE(" + name(quantity) + ")" : name(quantity);
    }
    Operation operation = (Operation) expr;
    // Rounding to 8 places first keeps 3.0000000001 hours from being billed as 4.
    return switch (operation.operator()) {
      case ADD -> between("+", operation);
      case SUBTRACT -> between("-", operation);
      case MULTIPLY -> between("*", operation);
      case DIVIDE -> between("/", operation);
      case POWER -> between("^", operation);
      case BELOW -> comparison("<", operation);
      case AT_MOST -> comparison("<=", operation);
      case EQUAL -> comparison("=", operation);
      case CEIL -> "CEILING(ROUND(" + operands(operation) + ",8),1)";
      case FLOOR -> "INT(ROUND(" + operands(operation) + ",8))";
      case ROOT -> "SQRT(" + operands(operation) + ")";
      case KNOWN -> "ISNUMBER(" + operands(operation) + ")";
      case MIN, MAX, NOT, AND, OR, IF -> operation.operator() + "(" + operands(operation) + ")";
      case COUNT -> "(" + operands(operation) + ")";
    };
  }

  private String operands(Operation operation) {
    return operation.operands().stream().map(this::write).collect(Collectors.joining(","));
  }

  private String comparison(String sign, Operation operation) {
    return operation.operands().stream().anyMatch(steps::mayBeUnknown)
        ? "IFERROR(" + between(sign, operation) + ",FALSE())"
        : between(sign, operation);
  }

  private String between(String sign, Operation operation) {
    int level = level(operation);
    return bracketed(operation.operands().get(0), level)
        + sign
        + bracketed(operation.operands().get(1), level + 1);
  }

  private String bracketed(Expr operand, int below) {
    return level(operand) < below ? "(" + write(operand) + ")" : write(operand);
  }

  private static int level(Expr expr) {
    if (!(expr instanceof Operation operation)) {
      return ATOM;
    }
    return switch (operation.operator()) {
      case BELOW, AT_MOST, EQUAL -> COMPARISON;
      case ADD, SUBTRACT -> SUM;
      case MULTIPLY, DIVIDE -> PRODUCT;
      case POWER -> POWER;
      default -> ATOM;
    };
  }
}
