package costlab.scenario.plan;

import costlab.formula.Expr;
import costlab.input.InvalidInputException;
import costlab.input.Limits;
import costlab.keys.Values;
import costlab.scenario.Context;
import costlab.scenario.Scenario;
import costlab.sheet.FormulaSheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** Reads a plan's items. */
final class Items {
  /** Each is a section of the working and a term of one sum. */
  private static final int MOST_ITEMS = 200;

  private Items() {}

  /** Throws every problem that it finds. */
  static List<Item> read(Scenario scenario, double monthHours) {
    List<Values> entries = scenario.values().list(PlanKeys.ITEMS);
    if (entries.size() > MOST_ITEMS) {
      throw new InvalidInputException(
          scenario.values().location(PlanKeys.ITEMS),
          "items has "
              + Limits.passed(MOST_ITEMS, "entries")
              + "; move some to another plan, and use that as a scenario");
    }
    List<Item> items = new ArrayList<>();
    for (Values entry : entries) {
      ItemForm.of(entry, scenario.problems())
          .flatMap(form -> item(form, entry, items, scenario, monthHours))
          .ifPresent(items::add);
    }
    scenario.problems().throwIfErrors();
    return List.copyOf(items);
  }

  private static Optional<Item> item(
      ItemForm form, Values entry, List<Item> earlier, Scenario scenario, double monthHours) {
    int number = earlier.size() + 1;
    String stated = entry.text(PlanKeys.NAME);
    String name = stated.isBlank() ? form.title + " " + number : stated;
    Context context = scenario.context();
    BiFunction<FormulaSheet, Map<String, ? extends Expr>, Line> line =
        (sheet, shared) -> new Line(number, name, entry, sheet, shared, context);
    return switch (form) {
      case GPU_TIME ->
          Optional.of(
              GpuTime.of(line.apply(PlanSheets.GPU_TIME, GpuTime.SHARED), scenario, monthHours));
      case TOKENS -> Optional.of(Metered.tokens(line.apply(PlanSheets.TOKENS, Map.of())));
      case GIGABYTES ->
          Optional.of(
              Metered.gigabytes(
                  line.apply(PlanSheets.DATA, Metered.movedBefore(entry, earlier)), scenario));
      case FEE -> Optional.of(Metered.fee(line.apply(PlanSheets.FEE, Map.of())));
      case SCENARIO -> UsedScenario.of(number, entry, scenario, monthHours);
    };
  }
}
