package costlab.scenario.plan;

import costlab.formula.Evaluation;
import costlab.formula.Expr;
import costlab.formula.Facts;
import costlab.formula.Field;
import costlab.formula.Input;
import costlab.formula.Operation;
import costlab.formula.Quantity;
import costlab.formula.Sentence;
import costlab.formula.Slot;
import costlab.formula.Step;
import costlab.keys.Key;
import costlab.keys.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One item's part of a plan's worksheet. It copies a form's formulas under names of its own, so
 * that many items can stand in one worksheet, and gathers the values for their inputs.
 */
final class Line {
  private final int number;
  private final String name;
  private final Values keys;
  private final Map<String, Expr> copies = new HashMap<>();
  private final Map<Input, Input> inputs = new LinkedHashMap<>();
  private final Facts.Builder facts = Facts.builder();
  private final List<Field> fields = new ArrayList<>();

  Line(int number, String name, Values keys) {
    this.number = number;
    this.name = name;
    this.keys = keys;
  }

  int number() {
    return number;
  }

  String name() {
    return name;
  }

  Values keys() {
    return keys;
  }

  Facts facts() {
    return facts.build();
  }

  List<Field> fields() {
    return List.copyOf(fields);
  }

  /** Makes an input stand for a formula of the whole plan. Call it before the first copy. */
  Line sharing(Input input, Expr formula) {
    copies.put(input.name(), formula);
    return this;
  }

  Line given(Input input, double value) {
    facts.put(own(input), value);
    return this;
  }

  /** Gives every input copied so far the value that it has in the form's own worksheet. */
  void givenAllOf(Evaluation evaluation) {
    inputs.forEach((input, copy) -> facts.put(copy, evaluation.value(input)));
  }

  /** Lets what-ifs and readers change a key. */
  Line offering(Key<Double> key, Input input) {
    fields.add(keys.field(key.required(), own(input)).about(name));
    return this;
  }

  Line offering(Key<Double> key) {
    return offering(key, key.input());
  }

  /** The copy of a step that ends the item's arithmetic, which goes by the item's name. */
  Step outcome(Step step, String qualifier) {
    return copy(step, name + qualifier);
  }

  Input own(Input input) {
    return inputs.computeIfAbsent(
        input, any -> new Input(ownName(input), input.words(), input.unit(), input.choices()));
  }

  private Expr copy(Expr expr) {
    if (expr instanceof Operation operation) {
      return new Operation(
          operation.operator(),
          operation.operands().stream().map(this::copy).toList(),
          operation.dimension());
    }
    if (!(expr instanceof Quantity quantity)) {
      return expr;
    }
    Expr copy = copies.get(quantity.name());
    if (copy == null) {
      copy = quantity instanceof Step step ? copy(step, step.words()) : own((Input) quantity);
      copies.put(quantity.name(), copy);
    }
    return copy;
  }

  private Step copy(Step step, String words) {
    List<Sentence> notes =
        step.notes().stream()
            .map(
                note ->
                    new Sentence(
                        copy(note.condition()),
                        note.literals(),
                        note.slots().stream().map(slot -> (Slot) copy((Quantity) slot)).toList()))
            .toList();
    return new Step(ownName(step), words, step.unit(), copy(step.formula()), notes, step.anchor());
  }

  private String ownName(Quantity quantity) {
    return "item_" + number + "_" + quantity.name();
  }
}
