package costlab.site.calculator;

import static costlab.site.calculator.Trees.each;
import static costlab.site.calculator.Trees.object;

import costlab.formula.Constant;
import costlab.formula.Expr;
import costlab.formula.Formulas;
import costlab.formula.Input;
import costlab.formula.Operation;
import costlab.formula.Quantity;
import costlab.formula.Section;
import costlab.formula.Sentence;
import costlab.formula.Slot;
import costlab.formula.Step;
import costlab.formula.Unit;
import costlab.formula.Worksheet;
import costlab.ranking.Aside;
import costlab.ranking.CostModel;
import costlab.ranking.Output;
import costlab.ranking.Requirement;
import costlab.ranking.Search;
import costlab.ranking.TagRule;
import costlab.scenario.Specs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A cost model as data. A quantity is cited by its place in the worksheet. */
final class ModelTree {
  private final Map<String, Integer> slots = new HashMap<>();
  private final Dictionary<Unit> units = new Dictionary<>();

  private ModelTree(Worksheet worksheet) {
    worksheet.quantities().forEach(quantity -> slots.put(quantity.name(), slots.size()));
  }

  static Object of(CostModel model) {
    return new ModelTree(model.worksheet()).model(model);
  }

  private Object model(CostModel model) {
    Search search = model.search();
    return object(
        "quantities", each(model.worksheet().quantities(), this::quantity),
        "sections", each(model.worksheet().sections(), this::section),
        "objective", formula(model.objective()),
        "highestFirst", model.highestFirst(),
        "tieBreaks", each(model.tieBreaks(), this::formula),
        "search", search == null ? null : search(search),
        "requirements", each(model.requirements(), this::requirement),
        "capacity", slots.get(Specs.MEMORY.name()),
        "tags", each(model.tags(), this::tag),
        "columns", each(model.outputs().stream().filter(ModelTree::isShown).toList(), this::column),
        "answer", each(model.answer(), this::sentence),
        "asides", each(model.asides(), this::aside),
        "passedOver", sentence(model.passedOver()),
        "noAnswer", model.noAnswer(),
        "units", each(units.items(), Trees::unit));
  }

  private Object quantity(Quantity quantity) {
    Map<String, Object> tree =
        object("words", quantity.words(), "unit", units.indexOf(quantity.unit()));
    if (quantity instanceof Step step) {
      tree.put("formula", formula(step.formula()));
      if (!step.notes().isEmpty()) {
        tree.put("notes", each(step.notes(), this::sentence));
      }
    } else if (quantity instanceof Input input) {
      tree.put("name", input.name());
      if (!input.choices().isEmpty()) {
        tree.put("choices", input.choices());
      }
    }
    return tree;
  }

  private Object formula(Expr expr) {
    if (expr instanceof Quantity quantity) {
      return Objects.requireNonNull(slots.get(quantity.name()));
    }
    if (expr instanceof Operation operation) {
      List<Object> tree = new ArrayList<>(List.of(operation.operator().name()));
      tree.addAll(each(operation.operands(), this::formula));
      return tree;
    }
    Constant constant = (Constant) expr;
    boolean isNeutral = constant.equals(Formulas.NOTHING) || constant.equals(Formulas.ONE);
    return object(
        "value", constant.value(),
        "unit", units.indexOf(constant.unit()),
        "neutral", isNeutral ? true : null);
  }

  private Object slot(Slot slot) {
    return slot instanceof Slot.Label label ? label.name() : formula((Quantity) slot);
  }

  private Object sentence(Sentence sentence) {
    return object(
        "condition", formula(sentence.condition()),
        "literals", sentence.literals(),
        "slots", each(sentence.slots(), this::slot));
  }

  private Object section(Section section) {
    return object(
        "title", section.title(),
        "shownWhen", formula(section.shownWhen()),
        "goals", each(section.goals(), this::formula));
  }

  private Object search(Search search) {
    return object(
        "variable", formula(search.variable()),
        "first", formula(search.first()),
        "next", formula(search.next()),
        "done", formula(search.done()),
        "preferred", formula(search.preferred()),
        "mostTries", Search.MOST_TRIES);
  }

  private Object requirement(Requirement requirement) {
    return object(
        "condition", formula(requirement.condition()), "reason", sentence(requirement.reason()));
  }

  private Object tag(TagRule tag) {
    return object(
        "condition", formula(tag.condition()),
        "words", sentence(tag.words()),
        "meaning", tag.meaning(),
        "demerits", tag.demerits());
  }

  private Object aside(Aside aside) {
    return object(
        "headline", formula(aside.headline()),
        "other", formula(aside.other()),
        "sentence", sentence(aside.sentence()));
  }

  private Object column(Output output) {
    return object("heading", output.heading(), "slot", slot(output.slot()));
  }

  private static boolean isShown(Output output) {
    return !output.heading().isEmpty();
  }
}
