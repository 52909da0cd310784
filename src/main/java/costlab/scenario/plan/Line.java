package costlab.scenario.plan;

import costlab.formula.Expr;
import costlab.formula.Facts;
import costlab.formula.Field;
import costlab.formula.Quantity;
import costlab.formula.Step;
import costlab.formula.Substitution.Naming;
import costlab.keys.Key;
import costlab.keys.Values;
import costlab.scenario.Context;
import costlab.sheet.FormulaSheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * One item's part of a plan's worksheet: a copy of its form's sheet under names of its own, so that
 * many items can stand in one worksheet, and the values for that copy's inputs.
 */
final class Line {
  final int number;
  final String name;
  final Values keys;
  final FormulaSheet sheet;
  final Step cost;
  final List<HiddenCost> covers;
  final Facts.Builder facts = Facts.builder();
  final List<Field> fields = new ArrayList<>();

  /** {@code shared} gives the inputs that stand for a formula of the whole plan. */
  Line(
      int number,
      String name,
      Values keys,
      FormulaSheet form,
      Map<String, ? extends Expr> shared,
      Context context) {
    this.number = number;
    this.name = name;
    this.keys = keys;
    // A build may hold thousands of plans, and one copy serves all whose item is of this form.
    record Copy(FormulaSheet form, int number, Map<String, ? extends Expr> shared) {}
    this.sheet = context.shared(new Copy(form, number, shared), () -> form.with(shared, this::own));
    this.covers = HiddenCost.coveredBy(keys);
    this.cost = outcome("cost_usd", "");
  }

  Line given(String input, double value) {
    facts.put(sheet.input(input), value);
    return this;
  }

  /** Lets what-ifs and readers change a key. */
  Line offering(Key<Double> key, String input) {
    fields.add(keys.field(key.required(), sheet.input(input)).about(name));
    return this;
  }

  Line offering(Key<Double> key) {
    return offering(key, key.name());
  }

  /** A step that ends the item's arithmetic, which goes by the item's name. */
  Step outcome(String step, String qualifier) {
    return named(sheet.step(step), qualifier);
  }

  /** What the names of its inputs and steps start with. */
  String id() {
    return "item_" + number;
  }

  /** Names this item's copy of an input or a step. */
  Naming own(Quantity shared) {
    return new Naming(id() + "_" + shared.name(), shared.words(), shared.unit());
  }

  Step named(Step copy, String qualifier) {
    return new Step(
        copy.name(), name + qualifier, copy.unit(), copy.formula(), copy.notes(), copy.anchor());
  }
}
