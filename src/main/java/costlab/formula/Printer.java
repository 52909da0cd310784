package costlab.formula;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Prints an evaluation as step-by-step arithmetic. */
final class Printer {
  private static final int LOGIC = 0;
  private static final int COMPARISON = 1;
  private static final int SUM = 2;
  private static final int PRODUCT = 3;
  private static final int POWER = 4;
  private static final int ATOM = 5;

  private final Evaluation evaluation;
  private final Money money;
  private final Branches branches;
  private final Set<String> shown = new HashSet<>();

  Printer(Evaluation evaluation, Money money) {
    this.money = money;
    this.evaluation = evaluation;
    this.branches = new Branches(evaluation);
  }

  List<WorkedSection> sections(Step objective) {
    Set<String> figure = namesOfFigure(objective);
    List<WorkedSection> worked = new ArrayList<>();
    for (Section section : evaluation.worksheet().sections()) {
      if (evaluation.holds(section.shownWhen())) {
        List<WorkedStep> steps = new ArrayList<>();
        section.goals().forEach(goal -> show(goal, true, steps));
        boolean holdsObjective = false;
        for (WorkedStep step : steps) {
          holdsObjective |= figure.contains(step.id());
        }
        worked.add(
            new WorkedSection(section.id(), section.title(), List.copyOf(steps), holdsObjective));
      }
    }
    worked.removeIf(section -> section.steps().isEmpty());
    return List.copyOf(worked);
  }

  /** The objective, and any steps whose value it only passes on. */
  private Set<String> namesOfFigure(Step objective) {
    Set<String> names = new HashSet<>();
    for (Expr next = objective; next instanceof Step step; next = branches.taken(step.formula())) {
      names.add(step.name());
    }
    return names;
  }

  /** A step that only passes a value on is shown if it is a goal or has something to say. */
  private void show(Expr expr, boolean goal, List<WorkedStep> steps) {
    if (expr instanceof Operation operation) {
      for (Expr operand : operation.operands()) {
        show(operand, false, steps);
      }
    } else if (expr instanceof Step step && shown.add(step.name())) {
      Expr formula = branches.taken(step.formula());
      show(formula, false, steps);
      List<String> notes = notes(step);
      boolean arithmetic = formula instanceof Operation;
      if (arithmetic || goal || !notes.isEmpty()) {
        steps.add(
            new WorkedStep(
                step.name(),
                step.anchor(),
                money.reword(step.heading()),
                arithmetic ? money.reword(write(formula, Quantity::words)) : "",
                arithmetic ? "" : origin(formula),
                arithmetic
                    ? write(formula, each -> evaluation.print(each, Numbers.OPERAND, money))
                    : "",
                evaluation.print(step, Numbers.RESULT, money),
                evaluation.value(step),
                notes));
      }
    }
  }

  private String origin(Expr formula) {
    if (!(formula instanceof Step step)) {
      return "";
    }
    Expr taken = branches.taken(step.formula());
    return taken instanceof Operation ? step.name() : origin(taken);
  }

  private List<String> notes(Step step) {
    List<String> notes = new ArrayList<>();
    for (Sentence note : step.notes()) {
      if (evaluation.holds(note.condition())) {
        notes.add(note.print(evaluation, money));
      }
    }
    return List.copyOf(notes);
  }

  private String write(Expr expr, Function<Quantity, String> naming) {
    if (expr instanceof Constant constant) {
      return Numbers.withUnit(constant.value(), constant.unit().shownIn(money), Numbers.OPERAND);
    }
    if (expr instanceof Quantity quantity) {
      return naming.apply(quantity);
    }
    Operation operation = (Operation) expr;
    int level = level(operation);
    Object[] operands = new Object[operation.operands().size()];
    for (int i = 0; i < operands.length; i++) {
      Expr operand = operation.operand(i);
      String text = write(operand, naming);
      boolean bracketed = level(operand) < level || (i > 0 && level(operand) == level);
      // A minus sign binds more loosely than a power.
      bracketed |= operation.operator() == Operator.POWER && text.startsWith("−");
      operands[i] = bracketed && level != ATOM ? "(" + text + ")" : text;
    }
    Object a = operands[0];
    Object b = operands[operands.length - 1];
    return switch (operation.operator()) {
      case ADD -> a + " + " + b;
      case SUBTRACT -> a + " − " + b;
      case MULTIPLY -> a + " × " + b;
      case DIVIDE -> a + " ÷ " + b;
      case POWER -> a + " ^ " + b;
      case MIN -> "the lesser of (" + a + "; " + b + ")";
      case MAX -> "the greater of (" + a + "; " + b + ")";
      case CEIL -> "round up (" + a + ")";
      case ROOT -> "the square root of (" + a + ")";
      case FLOOR -> "round down (" + a + ")";
      case BELOW -> a + " < " + b;
      case AT_MOST -> a + " ≤ " + b;
      case EQUAL -> a + " is " + b;
      case KNOWN -> "known (" + a + ")";
      case NOT -> "not (" + a + ")";
      case AND -> a + " and " + b;
      case OR -> a + " or " + b;
      case IF, COUNT -> throw new IllegalStateException("not among the branches taken");
    };
  }

  private static int level(Expr expr) {
    if (!(expr instanceof Operation operation)) {
      return ATOM;
    }
    return switch (operation.operator()) {
      case AND, OR -> LOGIC;
      case BELOW, AT_MOST, EQUAL -> COMPARISON;
      case ADD, SUBTRACT -> SUM;
      case MULTIPLY, DIVIDE -> PRODUCT;
      case POWER -> POWER;
      default -> ATOM;
    };
  }
}
