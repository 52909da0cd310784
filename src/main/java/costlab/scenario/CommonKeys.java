package costlab.scenario;

import costlab.formula.Range;
import costlab.formula.Units;
import costlab.input.Node;
import costlab.keys.AnyType;
import costlab.keys.ChoiceType;
import costlab.keys.Key;
import costlab.keys.ListType;
import costlab.keys.MapType;
import costlab.keys.NumberType;
import costlab.keys.PlainType;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The keys that every kind of scenario has. */
public final class CommonKeys {
  public static final Key<String> KIND = Key.text("kind", "The kind of scenario.").required();
  public static final Key<String> TITLE =
      Key.text(
          "title",
          "The page's heading; the id if not given. Under a matrix, {key} stands for that key's"
              + " value.");
  public static final Key<String> DESCRIPTION =
      Key.text("description", "A few sentences of introduction.");
  public static final Key<Boolean> ILLUSTRATIVE =
      Key.of(
              "illustrative",
              PlainType.FLAG,
              "Whether the inputs are made up, which every page and embed then says.")
          .byDefault("false");
  public static final Key<List<String>> RELATED =
      Key.of("related", new ListType<>(PlainType.TEXT), "Ids of scenarios to link to.");
  public static final Key<Map<String, Node>> SENSITIVITY =
      Key.of(
          "sensitivity",
          new MapType<>(PlainType.TEXT, new AnyType("a list of values")),
          "What-if tables: values to try for any numeric key, in place of the usual tables.");
  public static final Key<Map<String, List<String>>> MATRIX =
      Key.of(
          "matrix",
          new MapType<>(PlainType.TEXT, new ListType<>(PlainType.TEXT)),
          "Lists of values for some keys. The file then stands for one scenario for each"
              + " combination.");
  public static final Key<Double> RANKING_ROWS =
      Key.of(
          "ranking_rows",
          new NumberType(Units.NUMBER, Range.COUNT.upTo(100_000)),
          "How many rows of a long table a page shows. lab.yaml sets it for all scenarios.");
  public static final Key<String> EMBEDS =
      Key.of(
          "embeds",
          new ChoiceType(List.of("none", "basic", "all")),
          "Which embeddable files to write: basic is the iframe page and the answer. lab.yaml sets"
              + " it for all scenarios.");

  public static final Key<Boolean> CALCULATOR =
      Key.of(
              "calculator",
              PlainType.FLAG,
              "Whether readers can change the inputs on its page. That publishes its keys and a digest of its files.")
          .byDefault("true");

  public static final List<Key<?>> ALL =
      List.of(
          KIND,
          TITLE,
          DESCRIPTION,
          ILLUSTRATIVE,
          RELATED,
          SENSITIVITY,
          MATRIX,
          RANKING_ROWS,
          EMBEDS,
          CALCULATOR,
          Actual.KEY);

  private CommonKeys() {}

  /** Every key that a file of this kind may have. */
  public static List<Key<?>> and(Kind kind) {
    return Stream.concat(ALL.stream(), kind.keys().stream()).toList();
  }
}
