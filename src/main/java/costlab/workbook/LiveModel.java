package costlab.workbook;

import costlab.formula.Evaluation;
import costlab.formula.Expr;
import costlab.formula.Field;
import costlab.formula.Input;
import costlab.formula.Money;
import costlab.formula.Operation;
import costlab.formula.Quantity;
import costlab.formula.Section;
import costlab.formula.Step;
import costlab.formula.Unit;
import costlab.formula.Units;
import costlab.ranking.Calculation;
import costlab.ranking.CostModel;
import costlab.ranking.Outcome;
import costlab.ranking.Output;
import costlab.report.Column;
import costlab.report.Report;
import costlab.report.Table;
import costlab.report.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The headline row of a report, as the cells of a workbook: its inputs, and its steps in order. */
final class LiveModel {
  /** An input, and the step in whose section it is first used. */
  record InputCell(Input input, String usedFor) {}

  /** A titled run of steps, each after those that it needs. */
  record StepGroup(String title, List<Step> steps) {}

  /** The unit that price.sheet gives to a price in another currency. */
  private static final String FOREIGN = "in its currency";

  final Calculation calculation;
  final Outcome row;
  final LiveSteps steps;
  final CellFormulas formulas;
  final List<InputCell> inputs = new ArrayList<>();
  final List<StepGroup> groups = new ArrayList<>();

  /** The requirements that a changed input could break. */
  final List<Step> checks;

  /** The answer's figure, then the other results that follow the inputs. */
  final List<Quantity> results;

  private final Map<String, Quantity> byName = new HashMap<>();
  private final Set<String> placed = new HashSet<>();

  /** Empty where the report has no headline, and so nothing to work out. */
  static Optional<LiveModel> of(Report report) {
    return Optional.ofNullable(report.calculation())
        .flatMap(its -> its.rank().headline().map(row -> new LiveModel(report, its, row)));
  }

  private LiveModel(Report report, Calculation calculation, Outcome row) {
    this.calculation = calculation;
    this.row = row;
    steps = new LiveSteps(row.evaluation(), calculation.model().search());
    formulas = new CellFormulas(steps);
    CostModel model = calculation.model();
    model.worksheet().quantities().forEach(each -> byName.put(each.name(), each));
    for (Section section : model.worksheet().sections()) {
      if (row.holds(section.shownWhen())) {
        group(section.title(), section.goals());
      }
    }
    results = results(model);
    List<Expr> further = new ArrayList<>(results);
    for (Table table : report.tables()) {
      for (List<Value> cells : table.rows()) {
        table.columns().forEach(column -> behind(table, cells, column).ifPresent(further::add));
      }
    }
    group("Further figures", further);
    checks =
        model.requirements().stream()
            .map(requirement -> steps.of(requirement.condition()))
            .filter(Step.class::isInstance)
            .map(Step.class::cast)
            .toList();
    group("Can it still do the job?", checks);
  }

  /**
   * The formula of a table's cell. A table stays live by giving each row a {@code line}, where the
   * worksheet has steps named for a line and a column: {@code month_2_cost_usd}.
   */
  Optional<Expr> behind(Table table, List<Value> cells, Column column) {
    String line = table.cell(cells, "line").plain();
    return Optional.ofNullable(line.isEmpty() ? null : byName.get(line + "_" + column.id()))
        .map(steps::of);
  }

  boolean isLive(Table table, Column column) {
    return table.rows().stream()
        .anyMatch(cells -> behind(table, cells, column).filter(steps::varies).isPresent());
  }

  /** A cell that follows a formula of these steps, in dollars. */
  Amount amount(Expr formula, Unit unit) {
    return new Amount(formulas.cell(formula), steps.value(formula), unit);
  }

  /** The scenario's key for an input, unless this row has another value for it. */
  Optional<Field> field(Input input) {
    return calculation.allFields().stream()
        .filter(field -> field.input().name().equals(input.name()))
        .filter(field -> field.value() == row.value(input))
        .findFirst();
  }

  /**
   * Whether it is a price that moves a result. A plain sum, such as another job's cost, is none.
   */
  boolean isPrice(Input input) {
    Map<String, Integer> powers = input.unit().dimension().powers();
    return powers.containsKey(FOREIGN)
        || (input.unit().style() == Unit.Style.MONEY && powers.size() > 1 && movesAResult(input));
  }

  private boolean movesAResult(Input input) {
    Evaluation changed = row.evaluation().with(input, row.value(input) * 2 + 1);
    return results.stream().anyMatch(result -> changed.value(result) != row.value(result));
  }

  /** Whether it converts a price that is listed in the very currency that is shown. */
  boolean isRateOf(Money money, Input input) {
    return input.unit().dimension().powers().getOrDefault(FOREIGN, 0) < 0
        && 1 / row.value(input) == money.perUsd();
  }

  private List<Quantity> results(CostModel model) {
    Map<String, Quantity> distinct = new LinkedHashMap<>();
    distinct.put(identity(model.objective()), model.objective());
    List<Quantity> candidates = new ArrayList<>();
    for (Output output : model.outputs()) {
      if (output.slot() instanceof Quantity quantity
          && (!output.heading().isEmpty() || isWorkedAmount(quantity))) {
        candidates.add(quantity);
      }
    }
    model.results().stream().filter(this::isWorkedAmount).forEach(candidates::add);
    for (Quantity quantity : candidates) {
      if (!Double.isNaN(steps.value(quantity)) && steps.varies(steps.of(quantity))) {
        Quantity cell = quantity instanceof Input ? (Quantity) steps.of(quantity) : quantity;
        distinct.putIfAbsent(identity(cell), cell);
      }
    }
    return List.copyOf(distinct.values());
  }

  private boolean isWorkedAmount(Quantity quantity) {
    return quantity.unit().equals(Units.USD) && placed.contains(quantity.name());
  }

  /** The same for two quantities that always have one value. */
  private String identity(Quantity quantity) {
    Expr source = steps.source(quantity);
    return formulas.cell(source instanceof Step step ? steps.formula(step) : source);
  }

  private void group(String title, List<? extends Expr> goals) {
    List<Step> found = new ArrayList<>();
    for (Expr goal : goals) {
      place(goal, goal instanceof Quantity named ? named.heading() : title, found);
    }
    if (!found.isEmpty()) {
      groups.add(new StepGroup(title, found));
    }
  }

  private void place(Expr expr, String usedFor, List<Step> found) {
    if (expr instanceof Operation operation) {
      operation.operands().forEach(operand -> place(operand, usedFor, found));
    } else if (expr instanceof Input input && placed.add(input.name())) {
      inputs.add(new InputCell(input, usedFor));
    } else if (expr instanceof Step step && placed.add(step.name())) {
      place(steps.formula(step), usedFor, found);
      found.add(step);
    }
  }
}
