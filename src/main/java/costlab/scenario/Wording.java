package costlab.scenario;

import costlab.formula.Evaluation;
import costlab.formula.Gravity;
import costlab.formula.Input;
import costlab.formula.Money;
import costlab.formula.Numbers;
import costlab.formula.Quantity;
import costlab.formula.Sentence;
import costlab.formula.Slot;
import costlab.formula.Step;
import costlab.formula.Unit;
import costlab.ranking.CostModel;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.ranking.Output;
import costlab.ranking.TagRule;
import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Listing;
import costlab.report.Table;
import costlab.report.Tag;
import costlab.report.Text;
import costlab.report.Value;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Turns a ranking's rows into a report's values. Here, after the sort, ties are attached. */
public final class Wording {
  private record ParsedLabels(Slot.Label label) {}

  private final Context context;
  private final CostModel model;
  private final List<TagRule> warnings;

  // By their text. Every scenario of a lab shows the same providers, dates and sources.
  private final Map<String, Value> providers;
  private final Map<String, Value> dates;
  private final Map<String, Value> sources;

  public Wording(Context context, CostModel model) {
    this.context = context;
    this.model = model;
    this.warnings = model.tags().stream().filter(tag -> tag.penalty() > 0).toList();
    this.providers = context.shared(new ParsedLabels(Option.PROVIDER), ConcurrentHashMap::new);
    this.dates = context.shared(new ParsedLabels(Option.OBSERVED_ON), ConcurrentHashMap::new);
    this.sources = context.shared(new ParsedLabels(Option.SOURCE), ConcurrentHashMap::new);
  }

  public Value value(Slot slot, Outcome row) {
    if (slot instanceof Step step) {
      return value(step.unit(), row.value(step));
    }
    return slot instanceof Input input
        ? value(input, row.evaluation())
        : label((Slot.Label) slot, row);
  }

  private Value label(Slot.Label label, Outcome row) {
    if (label.is(Option.TAGS)) {
      return tags(row);
    }
    if (label.is(Option.WARNINGS)) {
      return tags(warnings, row.evaluation(), context.policy().money());
    }
    if (label.is(Option.FULL_NAME)) {
      return name(row);
    }
    String text = row.label(label);
    Map<String, Value> parsed =
        label.is(Option.PROVIDER)
            ? providers
            : label.is(Option.OBSERVED_ON) ? dates : label.is(Option.SOURCE) ? sources : null;
    Value value = parsed == null ? null : parsed.get(text);
    if (value == null) {
      value = label(context, label, text);
      if (parsed != null) {
        parsed.put(text, value);
      }
    }
    return value;
  }

  /** The text of an option's label as the value that it stands for. */
  public static Value label(Context context, Slot.Label slot, String text) {
    if (text.isEmpty()) {
      return Value.BLANK;
    }
    if (slot.is(Option.PROVIDER)) {
      return context.vendor(text);
    }
    if (slot.is(Option.OBSERVED_ON)) {
      return new Value.Day(LocalDate.parse(text));
    }
    return slot.is(Option.SOURCE) ? Value.Link.toSource(text) : new Value.Words(text);
  }

  public static Value value(Slot slot, Evaluation evaluation) {
    Quantity quantity = (Quantity) slot;
    return quantity instanceof Input input && !input.choices().isEmpty()
        ? new Value.Words(evaluation.print(input, Numbers.READING))
        : value(quantity.unit(), evaluation.value(quantity));
  }

  private static Value value(Unit unit, double value) {
    return unit.style() == Unit.Style.TRUTH ? new Value.Flag(value == 1) : new Figure(value, unit);
  }

  public Text say(Sentence sentence, Outcome row) {
    return say(sentence, sentence.slots().stream().map(slot -> value(slot, row)).toList());
  }

  private static Text say(Sentence sentence, List<Value> values) {
    Text text = Text.between(sentence.literals(), values);
    return sentence.gravity() == Gravity.NOTE ? text : new Text(text.spans(), sentence.gravity());
  }

  /** Those of the sentences whose conditions hold for a row, one after another. */
  public Text say(Outcome row, List<Sentence> sentences) {
    return sentences.stream()
        .filter(each -> row.holds(each.condition()))
        .map(each -> say(each, row))
        .reduce(Text.EMPTY, Text::then);
  }

  /** As {@link Sentence#of}, filled from a row. */
  public Text say(Outcome row, String pattern, Slot... slots) {
    return say(Sentence.of(pattern, slots), row);
  }

  /** Those of the sentences whose conditions hold, one after another. They may name no label. */
  public static Text say(Evaluation evaluation, List<Sentence> sentences) {
    Text said = Text.EMPTY;
    for (Sentence sentence : sentences) {
      if (evaluation.holds(sentence.condition())) {
        List<Value> values =
            sentence.slots().stream().map(slot -> value((Quantity) slot, evaluation)).toList();
        said = said.then(say(sentence, values));
      }
    }
    return said;
  }

  public Value.Tags tags(Outcome row) {
    return tags(model.tags(), row.evaluation(), context.policy().money());
  }

  /** The tags whose conditions hold. */
  public static Value.Tags tags(List<TagRule> rules, Evaluation evaluation) {
    return tags(rules, evaluation, Money.DOLLARS);
  }

  public static Value.Tags tags(List<TagRule> rules, Evaluation evaluation, Money money) {
    List<Tag> tags = new ArrayList<>();
    for (TagRule rule : rules) {
      if (evaluation.holds(rule.condition())) {
        Sentence caution = rule.caution();
        tags.add(
            new Tag(
                rule.id(),
                rule.words().print(evaluation, money),
                rule.meaning(),
                rule.penalty(),
                rule.minor(),
                caution == null ? "" : caution.print(evaluation, money)));
      }
    }
    return new Value.Tags(List.copyOf(tags));
  }

  /** "L40S at RunPod", or the row's own name; empty for the sole option. */
  public Text name(Outcome row) {
    boolean isNamed = !row.label(Option.NAME).isEmpty();
    Value what = value(isNamed ? Option.NAME : Option.GPU, row);
    Value who = value(Option.PROVIDER, row);
    return who.equals(Value.BLANK)
        ? Text.of(isNamed ? "“{}”" : "{}", what)
        : Text.of("{} at {}", what, who);
  }

  /** A table of rows, with a column for each output. */
  public Table table(
      String id, String title, Text intro, List<Output> outputs, List<Outcome> rows) {
    return listing(outputs).table(id, title, intro, rows);
  }

  public Listing<Outcome> listing(List<Output> outputs) {
    return new Listing<Outcome>().outputs(outputs, this::value);
  }

  public List<Value> cells(List<Output> outputs, Outcome row) {
    List<Value> cells = new ArrayList<>(outputs.size());
    for (Output output : outputs) {
      cells.add(value(output.slot(), row));
    }
    return cells;
  }

  public static List<Column> columns(List<Output> outputs) {
    return outputs.stream().map(output -> new Column(output.id(), output.heading())).toList();
  }
}
