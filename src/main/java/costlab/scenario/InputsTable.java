package costlab.scenario;

import costlab.formula.Evaluation;
import costlab.formula.Expr;
import costlab.formula.Field;
import costlab.formula.Money;
import costlab.formula.Numbers;
import costlab.ranking.Calculation;
import costlab.ranking.CostModel;
import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The inputs that bear on the worked row, each marked as stated or assumed. */
final class InputsTable {
  private InputsTable() {}

  static Table of(Scenario scenario, Calculation calculation, Evaluation worked) {
    CostModel model = calculation.model();
    List<Expr> roots = new ArrayList<>(List.of(model.objective()));
    model.requirements().forEach(requirement -> roots.add(requirement.condition()));
    model.worksheet().sections().stream()
        .filter(section -> worked.holds(section.shownWhen()))
        .forEach(section -> roots.addAll(section.goals()));
    Set<String> bearing = worked.namesBehind(roots);
    List<List<Value>> rows = new ArrayList<>();
    scenario
        .values()
        .find(Shape.MODEL)
        .ifPresent(
            name ->
                rows.add(
                    row(
                        Shape.MODEL.name(),
                        "model",
                        name,
                        Double.NaN,
                        origin(scenario, Shape.MODEL.name(), true))));
    for (Field field : calculation.allFields()) {
      if (!Double.isNaN(field.value())
          && (field.stated() || bearing.contains(field.input().name()))) {
        String text = text(field, worked, scenario.context().policy().money());
        rows.add(
            row(
                field.key(),
                field.input().words(),
                text,
                field.isNumeric() ? field.value() : Double.NaN,
                origin(scenario, field.key(), field.stated())));
      }
    }
    return new Table(
        "inputs",
        "Inputs and assumptions",
        Text.of("What the scenario states, and what is assumed where it is silent."),
        List.of(
            new Column("input", "Input"),
            new Column("text", "Value"),
            new Column("origin", "Stated or assumed"),
            new Column("key", "Key"),
            Column.data("value")),
        rows);
  }

  /** A key's amount is in dollars, so that follows the lab's own currency. */
  private static String text(Field field, Evaluation worked, Money money) {
    Evaluation stated = worked.with(field.input(), field.value());
    String inDollars = stated.print(field.input(), Numbers.OPERAND);
    String shown = stated.print(field.input(), Numbers.OPERAND, money);
    return shown.equals(inDollars) ? shown : shown + " (" + inDollars + ")";
  }

  private static String origin(Scenario scenario, String key, boolean stated) {
    return scenario.supplied().origin(key).orElse(stated ? "stated" : "assumed");
  }

  private static List<Value> row(
      String key, String words, String text, double value, String origin) {
    return List.of(
        new Value.Words(words),
        new Value.Words(text),
        new Value.Words(origin),
        new Value.Words(key),
        Figure.number(value));
  }
}
