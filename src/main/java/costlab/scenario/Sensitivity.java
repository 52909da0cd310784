package costlab.scenario;

import costlab.formula.Field;
import costlab.formula.Money;
import costlab.formula.Quantity;
import costlab.formula.Range;
import costlab.input.Limits;
import costlab.input.Names;
import costlab.input.Node;
import costlab.input.Problem;
import costlab.input.Suggestions;
import costlab.keys.ListType;
import costlab.keys.NumberType;
import costlab.keys.Reading;
import costlab.ranking.Calculation;
import costlab.ranking.Outcome;
import costlab.ranking.Output;
import costlab.ranking.Ranking;
import costlab.ranking.TagRule;
import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Place;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** What-if tables: the featured row worked out again, with one input changed. */
public final class Sensitivity {
  /** Each is a row of a table and a search of its own. */
  private static final int MOST_POINTS = 100;

  /** How far a result may stray from the obvious one, as a share of it, and still be obvious. */
  private static final double NEARLY = 0.05;

  /** A column that says in words that a step has no value, where its own column keeps a null. */
  public record Worded(Column column, Quantity step, String ifNone) {
    Value cell(Outcome row) {
      Figure figure = Figure.of(step, row.evaluation());
      return new Value.Words(figure.isKnown() ? figure.plain() : ifNone);
    }
  }

  private final Comparison comparison;
  private final Calculation calculation;
  private final BiFunction<Calculation, Outcome, Text> remarks;
  private final String changeHeading;

  public Sensitivity(Comparison comparison) {
    this(comparison, "Change", (changed, row) -> Text.EMPTY);
  }

  /**
   * For a kind whose tables have rival costs side by side.
   *
   * @param changeHeading says which of them the change is of
   * @param remarks names a cheaper choice than a row's, from the calculation with its change
   */
  public Sensitivity(
      Comparison comparison, String changeHeading, BiFunction<Calculation, Outcome, Text> remarks) {
    this.changeHeading = changeHeading;
    this.remarks = remarks;
    this.comparison = comparison;
    this.calculation = comparison.calculation();
  }

  /** Half, the same and double, as far as the range allows; none for a key that is not set. */
  public static List<Double> around(Field field) {
    return scaled(field, 0.5, 1, 2);
  }

  /** A field's value times each factor, kept whole and within its range. */
  static List<Double> scaled(Field field, double... factors) {
    Range range = field.range();
    return DoubleStream.of(factors)
        .map(factor -> Math.min(range.max(), field.value() * factor))
        .map(value -> range.whole() ? Math.rint(value) : value)
        .filter(range::contains)
        .distinct()
        .boxed()
        .toList();
  }

  /** The values {@link #around} those keys that are set, as a kind's usual tables. */
  public Map<String, List<Double>> usual(String... keys) {
    Map<String, List<Double>> usual = new LinkedHashMap<>();
    for (String key : keys) {
      field(key)
          .map(Sensitivity::around)
          .filter(values -> values.size() > 1)
          .ifPresent(values -> usual.put(key, values));
    }
    return usual;
  }

  public Optional<Field> field(String key) {
    return calculation.allFields().stream()
        .filter(field -> field.key().equals(key) && field.isNumeric())
        .findFirst();
  }

  /**
   * The tables that the scenario asks for, or else the kind's usual ones.
   *
   * @param outputs the columns after the changed input, the objective among them
   */
  public List<Table> tables(Map<String, List<Double>> usual, List<Output> outputs) {
    return tables(usual, outputs, List.of());
  }

  public List<Table> tables(
      Map<String, List<Double>> usual, List<Output> outputs, List<Worded> worded) {
    Map<String, List<Double>> wanted =
        comparison.scenario().values().isStated(CommonKeys.SENSITIVITY) ? asked() : usual;
    List<Table> tables = new ArrayList<>();
    comparison
        .whatIfBase()
        .ifPresent(
            row ->
                wanted.forEach(
                    (key, values) ->
                        tables.add(table(field(key).orElseThrow(), values, row, outputs, worded))));
    return tables;
  }

  private Map<String, List<Double>> asked() {
    Scenario scenario = comparison.scenario();
    Reading reading =
        Reading.of(scenario.context(), scenario.problems()).into(CommonKeys.SENSITIVITY.name());
    Map<String, List<Double>> asked = new LinkedHashMap<>();
    scenario
        .values()
        .map(CommonKeys.SENSITIVITY)
        .forEach(
            (key, node) -> {
              Optional<Field> field = field(key);
              if (field.isEmpty()) {
                List<String> numeric =
                    calculation.allFields().stream()
                        .filter(Field::isNumeric)
                        .map(Field::key)
                        .toList();
                scenario
                    .problems()
                    .error(
                        node.location(),
                        "sensitivity: "
                            + Problem.quote(key)
                            + " is not a numeric key; "
                            + Suggestions.hint(key, numeric));
              } else if (key.equals(Shape.MODEL.rival())
                  && scenario.values().isStated(Shape.MODEL)) {
                scenario
                    .problems()
                    .error(
                        node.location(),
                        "sensitivity: "
                            + key
                            + " comes from the catalog here; state it in the scenario to vary it");
              } else if (node instanceof Node.Sequence points
                  && points.items().size() > MOST_POINTS) {
                scenario
                    .problems()
                    .error(
                        node.location(),
                        "sensitivity."
                            + key
                            + " has "
                            + Limits.passed(MOST_POINTS, "points")
                            + "; use fewer");
              } else {
                new ListType<>(new NumberType(field.get().input().unit(), field.get().range()))
                    .read(node, reading.into(key))
                    .ifPresent(values -> asked.put(key, values));
              }
            });
    scenario.problems().throwIfErrors();
    return asked;
  }

  private Table table(
      Field field, List<Double> values, Outcome base, List<Output> all, List<Worded> worded) {
    String id = Names.identifier(field.key());
    List<Output> outputs = all.stream().filter(output -> !output.id().equals(id)).toList();
    Wording wording = comparison.wording();
    List<Column> columns = new ArrayList<>(List.of(new Column(id, heading(field.input()))));
    columns.addAll(Wording.columns(outputs));
    worded.forEach(each -> columns.add(each.column()));
    columns.addAll(List.of(new Column("change", changeHeading), new Column("note", "Note")));
    List<List<Value>> rows = new ArrayList<>();
    List<Double> ratios = new ArrayList<>();
    boolean isRemarkedOn = false;
    for (double value : values) {
      Calculation changed = calculation.with(field.key(), value);
      Ranking whatIf = comparison.ranker().rank(changed, base.option());
      ratios.add(whatIf.headline().map(Outcome::objective).orElse(Double.NaN) / base.objective());
      Text remark = whatIf.headline().map(row -> remarks.apply(changed, row)).orElse(Text.EMPTY);
      isRemarkedOn |= !remark.isEmpty();
      List<Value> cells = new ArrayList<>(List.of(new Figure(value, field.input().unit())));
      whatIf
          .headline()
          .ifPresentOrElse(
              row -> {
                cells.addAll(wording.cells(outputs, row));
                worded.forEach(each -> cells.add(each.cell(row)));
                cells.add(Figure.share(change(base.objective(), row.objective())));
                cells.add(note(row, base, remark));
              },
              () -> {
                cells.addAll(Collections.nCopies(outputs.size() + worded.size() + 1, Value.BLANK));
                cells.add(new Value.Words(whatIf.exclusions().get(0).reason()));
              });
      rows.add(cells);
    }
    Text name = wording.name(base);
    return new Table(
        "sensitivity_" + id,
        "What if: " + field.input().words(),
        (name.isEmpty()
                ? Text.of("All else is unchanged.")
                : Text.of("For {}, with all else unchanged.", name))
            .then(heldMeasurement(field))
            .then(
                isRemarkedOn
                    ? Text.of("Where another would then cost less, the row's note says so.")
                    : Text.EMPTY),
        columns,
        rows,
        !isRemarkedOn
                && isObvious(values.stream().map(value -> value / field.value()).toList(), ratios)
            ? Place.MINOR_WHAT_IF
            : Place.WHAT_IF);
  }

  /** A row's warnings, and any other tag that the change brings. */
  private Value note(Outcome row, Outcome base, Text remark) {
    List<TagRule> telling =
        calculation.model().tags().stream()
            .filter(tag -> tag.penalty() > 0 || !(tag.minor() || base.holds(tag.condition())))
            .toList();
    Money money = comparison.scenario().context().policy().money();
    String tags = Wording.tags(telling, row.evaluation(), money).plain();
    return remark.isEmpty()
        ? new Value.Words(tags)
        : (tags.isEmpty() ? Text.EMPTY : Text.of("{}.", tags)).then(remark);
  }

  private Text heldMeasurement(Field varied) {
    Scenario scenario = comparison.scenario();
    return scenario.values().isStated(MeasuredRates.KEY)
            && scenario.kind().measuredUnder().isOutdatedBy(varied.key())
        ? Text.of("What was measured is kept too, though a real run would differ.")
        : Text.EMPTY;
  }

  /**
   * Whether nothing moves, or more of the input only costs that much more, on top of any fixed
   * part. Both lists are multiples of the scenario's own values.
   */
  private static boolean isObvious(List<Double> inputs, List<Double> results) {
    boolean isFlat = results.stream().allMatch(result -> Math.abs(result - 1) < NEARLY);
    boolean isProportional =
        IntStream.range(0, inputs.size())
            .allMatch(i -> Math.abs(results.get(i) / inputs.get(i) - 1) < NEARLY);
    boolean isStraight =
        inputs.equals(List.of(0.5, 1.0, 2.0))
            && results.get(2) > 1
            && Math.abs((results.get(2) - 1) / (2 * (1 - results.get(0))) - 1) < 2 * NEARLY;
    return isFlat || isProportional || isStraight;
  }

  /** As a share, without the noise of arithmetic done in another order. */
  private static double change(double before, double after) {
    double change = before == 0 ? Double.NaN : after / before - 1;
    return Math.abs(change) < 1e-9 ? 0 : change;
  }

  /** An input's words, with its unit where they do not already say it. */
  static String heading(Quantity input) {
    return input.unit().in(input.heading());
  }
}
