package costlab.ranking;

import costlab.formula.Evaluation;
import costlab.formula.Facts;
import costlab.formula.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A cost model with one scenario's inputs and options: enough to rank, and to ask "what if". Values
 * apply in the order facts, fields, the option's facts, adjustments.
 *
 * @param gpus the GPU labels to rank among the options; empty for all
 * @param featuredGpu the GPU for the worked steps; empty for the headline's
 */
public record Calculation(
    CostModel model,
    Facts facts,
    List<Field> fields,
    List<Option> options,
    List<Adjustment> adjustments,
    List<String> gpus,
    String featuredGpu) {

  /** Fields that the worksheet has no input for are dropped. */
  public static Calculation of(
      CostModel model, Facts facts, List<Field> fields, List<Option> options) {
    List<Field> used =
        fields.stream().filter(field -> model.worksheet().has(field.input())).toList();
    return new Calculation(model, facts, used, options, List.of(), List.of(), "");
  }

  /** The same with more facts, such as a model's figures. */
  public Calculation given(Facts more) {
    return new Calculation(
        model,
        Facts.builder().putAll(facts).putAll(more).build(),
        fields,
        options,
        adjustments,
        gpus,
        featuredGpu);
  }

  public Calculation adjustedBy(List<Adjustment> adjustments) {
    return new Calculation(model, facts, fields, options, adjustments, gpus, featuredGpu);
  }

  public Calculation narrowedTo(List<String> gpus, String featuredGpu) {
    return new Calculation(model, facts, fields, options, adjustments, gpus, featuredGpu);
  }

  public Calculation among(List<Option> options) {
    return new Calculation(model, facts, fields, options, adjustments, gpus, featuredGpu);
  }

  public Calculation amongGroups(Set<String> groups) {
    return among(options.stream().filter(option -> groups.contains(option.group())).toList());
  }

  /** A what-if: the same with the field of this key changed. */
  public Calculation with(String key, double value) {
    List<Adjustment> adjusted = new ArrayList<>();
    for (Adjustment each : adjustments) {
      adjusted.add(
          new Adjustment(each.label(), each.text(), with(each.fields(), key, value), each.facts()));
    }
    List<Field> changed = with(fields, key, value);
    return new Calculation(model, facts, changed, options, adjusted, gpus, featuredGpu);
  }

  private static List<Field> with(List<Field> fields, String key, double value) {
    List<Field> changed = new ArrayList<>(fields);
    changed.replaceAll(field -> field.key().equals(key) ? field.withValue(value) : field);
    return changed;
  }

  /** The scenario's fields, then those of its adjustments. */
  public List<Field> allFields() {
    Stream<Field> adjusted = adjustments.stream().flatMap(each -> each.fields().stream());
    return adjustments.isEmpty()
        ? fields
        : Stream.concat(fields.stream(), adjusted.distinct()).toList();
  }

  /** The worksheet with the scenario's own inputs and no option's. */
  public Evaluation evaluation() {
    Evaluation evaluation = model.worksheet().evaluate(facts);

    fields.forEach(field -> evaluation.set(field.input(), field.value()));
    return evaluation;
  }

  /** Whether an option is among the GPUs to rank. */
  public boolean ranks(Option option) {
    return gpus.isEmpty() || gpus.contains(option.label(Option.GPU));
  }

  /** For a calculation that is ranked once. A {@link Ranker} of one's own is quicker for more. */
  public Ranking rank() {
    return new Ranker(model).rank(this);
  }
}
