package costlab.workbook;

import costlab.formula.Constant;
import costlab.formula.Evaluation;
import costlab.formula.Expr;
import costlab.formula.Formulas;
import costlab.formula.Input;
import costlab.formula.Operation;
import costlab.formula.Operator;
import costlab.formula.Quantity;
import costlab.formula.Sentence;
import costlab.formula.Step;
import costlab.formula.Units;
import costlab.ranking.Search;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * One row's steps, cut down to what a spreadsheet can change: its known numbers. Words, flags and
 * unknowns stay as they are, so the branches that they rule out are dropped, and a choice that
 * rests on a number is kept whole.
 */
final class LiveSteps {
  private final Evaluation evaluation;
  private final Map<String, Expr> formulas = new HashMap<>();
  private final Map<String, Boolean> varying = new HashMap<>();
  private final Map<String, Boolean> doubtful = new HashMap<>();

  /** Where each input that the search settles starts from. */
  private final Map<Input, Expr> starts = new LinkedHashMap<>();

  LiveSteps(Evaluation evaluation, Search search) {
    this.evaluation = evaluation;
    search.variables().forEach(variable -> starts.put(variable.input(), variable.first()));
    search.choices().forEach(choice -> starts.put(choice.input(), choice.rule()));
  }

  Set<Input> chosen() {
    return starts.keySet();
  }

  /** A branch that is not taken may overflow, which is no fault of the report. */
  double value(Expr expr) {
    try {
      return evaluation.value(expr);
    } catch (ArithmeticException tooLarge) {
      return Double.NaN;
    }
  }

  Expr formula(Step step) {
    return once(formulas, step, () -> of(step.formula()));
  }

  /** The same formula without its dead branches, and without steps that only pass a value on. */
  Expr of(Expr expr) {
    if (expr instanceof Input input) {
      boolean isNumber = input.choices().isEmpty() && !isTruth(input);
      return isNumber && !Double.isNaN(value(input)) ? keyBehind(input) : settled(input);
    }
    if (expr instanceof Step step) {
      Expr formula = formula(step);
      boolean isVoid = isUnknown(formula) || is(formula, 0) || is(formula, 1);
      return isVoid || (formula instanceof Quantity && notes(step).isEmpty()) ? formula : step;
    }
    if (!(expr instanceof Operation operation)) {
      return expr;
    }
    Expr cut = cut(operation);
    return isTruth(operation) && !varies(cut) ? settled(operation) : cut;
  }

  /** What is left once the steps that only pass a value on are followed to their end. */
  Expr source(Expr expr) {
    return expr instanceof Step step && formula(step) instanceof Quantity next
        ? source(next)
        : expr;
  }

  List<Sentence> notes(Step step) {
    return step.notes().stream().filter(note -> value(note.condition()) == 1).toList();
  }

  /** Whether a formula that came from {@link #of} rests on an input cell. */
  boolean varies(Expr expr) {
    if (expr instanceof Operation operation) {
      return operation.operands().stream().anyMatch(this::varies);
    }
    return expr instanceof Step step
        ? once(varying, step, () -> varies(formula(step)))
        : expr instanceof Input;
  }

  /** Whether such a formula is unknown now, or has a branch that is. */
  boolean mayBeUnknown(Expr expr) {
    if (isTruth(expr)) {
      return false;
    }
    if (expr instanceof Operation operation) {
      return operation.operands().stream().anyMatch(this::mayBeUnknown)
          || Double.isNaN(value(operation));
    }
    return expr instanceof Step step
        ? once(doubtful, step, () -> mayBeUnknown(formula(step)))
        : isUnknown(expr);
  }

  static boolean isTruth(Expr expr) {
    return expr.dimension().equals(Units.TRUTH.dimension());
  }

  /** A search that only took what a key states, such as the GPU count, follows that key's cell. */
  private Input keyBehind(Input input) {
    Expr start = starts.get(input);
    return start != null && source(of(start)) instanceof Input key && value(key) == value(input)
        ? key
        : input;
  }

  private Expr cut(Operation operation) {
    Operator operator = operation.operator();
    Expr a = of(operation.operands().get(0));
    if (operator == Operator.IF && a instanceof Constant) {
      return of(operation.operands().get(is(a, 1) ? 1 : 2));
    }
    List<Expr> operands = new ArrayList<>(List.of(a));
    operation.operands().stream().skip(1).map(this::of).forEach(operands::add);
    Expr b = operands.get(operands.size() - 1);
    Expr whole = new Operation(operator, operands, operation.dimension());
    if (operator != Operator.IF && (isUnknown(a) || isUnknown(b))) {
      return settled(operation);
    }
    return switch (operator) {
      case IF -> operands.get(1).equals(b) ? b : whole;
      case COUNT -> a;
      case KNOWN -> mayBeUnknown(a) ? whole : Formulas.ALWAYS;
      case AND -> is(a, 1) || is(b, 0) ? b : is(b, 1) || is(a, 0) ? a : whole;
      case OR -> is(a, 0) || is(b, 1) ? b : is(b, 0) || is(a, 1) ? a : whole;
      case ADD -> is(a, 0) ? b : is(b, 0) ? a : whole;
      case SUBTRACT -> is(b, 0) ? a : whole;
      case MULTIPLY -> is(a, 1) ? b : is(b, 1) ? a : whole;
      case DIVIDE -> is(b, 1) ? a : whole;
      default -> whole;
    };
  }

  private Constant settled(Expr expr) {
    return isTruth(expr)
        ? (value(expr) == 1 ? Formulas.ALWAYS : Formulas.NEVER)
        : Formulas.number(value(expr));
  }

  private static boolean is(Expr expr, double value) {
    return expr instanceof Constant constant && constant.value() == value;
  }

  private static boolean isUnknown(Expr expr) {
    return expr instanceof Constant constant && Double.isNaN(constant.value());
  }

  /** Not computeIfAbsent, since one step asks for others. */
  private static <T> T once(Map<String, T> known, Step step, Supplier<T> find) {
    T found = known.get(step.name());
    if (found == null) {
      found = find.get();
      known.put(step.name(), found);
    }
    return found;
  }
}
