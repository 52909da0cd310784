package costlab.site.calculator;

import static costlab.site.calculator.Trees.each;
import static costlab.site.calculator.Trees.object;

import costlab.formula.Facts;
import costlab.formula.Slot;
import costlab.ranking.Option;
import costlab.report.Value;
import costlab.report.Vendor;
import costlab.scenario.Context;
import costlab.scenario.Market;
import costlab.scenario.Wording;
import java.util.List;
import java.util.Map;

/** A list of options as data. Labels are worded here, so a provider arrives with its tie. */
final class OptionsTree {
  private record Labelled(String name, String text) {}

  private final Context context;
  private final Dictionary<String> groups = new Dictionary<>();
  private final Dictionary<Labelled> labels = new Dictionary<>();
  private final Dictionary<Facts> facts = new Dictionary<>();

  private OptionsTree(Context context) {
    this.context = context;
  }

  static Object of(List<Option> options, Context context) {
    OptionsTree tree = new OptionsTree(context);
    return object(
        "options", each(options, tree::option),
        "labels", each(tree.labels.items(), tree::label),
        "facts", each(tree.facts.items(), Facts::values));
  }

  private Object option(Option option) {
    List<Labelled> given =
        option.labels().byName().entrySet().stream()
            .map(label -> new Labelled(label.getKey(), label.getValue()))
            .toList();
    return List.of(
        groups.indexOf(option.group()),
        each(given, labels::indexOf),
        each(option.facts(), facts::indexOf));
  }

  private Object label(Labelled label) {
    Value value = Wording.label(context, new Slot.Label(label.name()), label.text());
    Map<String, Object> tree = label(label.name(), label.text(), value);
    if (label.name().equals(Option.GPU.name())) {
      tree.put("covers", Market.namesOf(context, label.text()));
    }
    return tree;
  }

  /** A label's text, with whatever else it takes to show its value. */
  static Map<String, Object> label(String name, String text, Value value) {
    Map<String, Object> tree = object("name", name, "text", text);
    if (value instanceof Vendor vendor) {
      tree.putAll(
          object(
              "words", vendor.name(),
              "url", vendor.url(),
              "sponsored", vendor.tie().isCommercial(),
              "tie", vendor.tie().needsDisclosure() ? vendor.tie().words() : "",
              "note", vendor.note()));
    } else if (value instanceof Value.Link link) {
      tree.putAll(object("words", link.label(), "url", link.url()));
    } else if (!value.plain().equals(text)) {
      tree.put("words", value.plain());
    }
    return tree;
  }
}
