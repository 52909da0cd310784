package costlab.lab;

import costlab.engine.Definition;
import costlab.engine.MatrixCell;
import costlab.formula.Spoken;
import costlab.input.InvalidInputException;
import costlab.input.Limits;
import costlab.input.Node;
import costlab.input.Problems;
import costlab.input.Quantities;
import costlab.input.UnreadableValueException;
import costlab.keys.Key;
import costlab.keys.Reading;
import costlab.keys.Vocabulary;
import costlab.scenario.CommonKeys;
import costlab.scenario.Supplied;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Expands a file with a {@code matrix} into one scenario for each combination of its values. */
final class Matrix {
  /** Ten thousand pages is a large lab, and a few short lists can stand for billions. */
  private static final int MOST_SCENARIOS = 10_000;

  private static final Pattern IN_AN_ENTRY = Pattern.compile("(\\w+\\.[1-9]\\d{0,5})\\.(\\w+)");

  private Matrix() {}

  static List<Definition> expand(Definition whole, Problems problems) {
    Key<Map<String, List<String>>> key = CommonKeys.MATRIX;
    Optional<Node> node = whole.keys().get(key.name());
    if (node.isEmpty()) {
      return List.of(whole);
    }
    Optional<Map<String, List<String>>> read =
        key.type().read(node.get(), Reading.of(Vocabulary.NONE, problems).into(key.name()));
    if (read.isEmpty()) {
      return List.of();
    }
    Map<String, List<String>> axes = read.get();
    if (axes.values().stream().mapToDouble(List::size).reduce(1, (a, b) -> a * b)
        > MOST_SCENARIOS) {
      problems.error(
          node.get().location(),
          "this matrix makes "
              + Limits.passed(MOST_SCENARIOS, "scenarios")
              + "; shorten its lists, or split the file");
      return List.of();
    }
    Map<String, String> headings = new HashMap<>();
    axes.keySet().forEach(path -> headings.put(path, heading(whole, path, axes.keySet())));
    try {
      return positions(axes).stream()
          .map(position -> cell(whole, (Node.Mapping) node.get(), axes, headings, position))
          .toList();
    } catch (InvalidInputException e) {
      e.problems().forEach(problems::add);
      return List.of();
    }
  }

  /** A key of a list's entry goes by that entry's name: "Storage, growth" for items.2.growth. */
  private static String heading(Definition whole, String path, Set<String> varied) {
    Matcher entry = IN_AN_ENTRY.matcher(path);
    Optional<Node> name =
        entry.matches() && !varied.contains(entry.group(1) + ".name")
            ? Supplied.none(whole.keys()).at(entry.group(1) + ".name")
            : Optional.empty();
    return name.map(its -> its.written() + ", " + Spoken.words(entry.group(2)))
        .orElseGet(() -> Spoken.headingWithCurrency(path));
  }

  private static List<Map<String, String>> positions(Map<String, List<String>> axes) {
    List<Map<String, String>> positions = List.of(Map.of());
    for (Map.Entry<String, List<String>> axis : axes.entrySet()) {
      List<Map<String, String>> longer = new ArrayList<>();
      for (Map<String, String> position : positions) {
        for (String value : axis.getValue()) {
          Map<String, String> next = new LinkedHashMap<>(position);
          next.put(axis.getKey(), value);
          longer.add(next);
        }
      }
      positions = longer;
    }
    return positions;
  }

  /** Ids come from the values as typed, so adding a value to a list moves no page. */
  private static Definition cell(
      Definition whole,
      Node.Mapping matrix,
      Map<String, List<String>> axes,
      Map<String, String> headings,
      Map<String, String> position) {
    String pattern = text(whole, CommonKeys.TITLE).orElse(whole.id());
    Definition cell = whole.with(CommonKeys.MATRIX.name(), new Node.Empty(matrix.location()));
    StringBuilder id = new StringBuilder(whole.id());
    List<String> unnamed = new ArrayList<>();
    for (Map.Entry<String, String> value : position.entrySet()) {
      cell =
          cell.with(
              value.getKey(),
              new Node.Scalar(
                  value.getValue(), matrix.get(value.getKey()).orElseThrow().location()));
      id.append('-')
          .append(
              value
                  .getValue()
                  .toLowerCase(Locale.ROOT)
                  .replaceFirst("^[-−](?=[\\d.,]+\\s*%?$)", "minus-")
                  .replaceAll("[^\\p{L}\\p{N}.]+", "-")
                  .replaceAll("^-|[-.]+$", ""));
      if (!pattern.contains("{" + value.getKey() + "}")) {
        unnamed.add(value.getValue());
      }
    }
    String title =
        fill(pattern, position::get, axes)
            + (unnamed.isEmpty() ? "" : " (" + String.join(", ", unnamed) + ")");
    cell = cell.with(CommonKeys.TITLE.name(), new Node.Scalar(title, matrix.location()));
    Optional<String> description = text(whole, CommonKeys.DESCRIPTION);
    if (description.isPresent()) {
      cell =
          cell.with(
              CommonKeys.DESCRIPTION.name(),
              new Node.Scalar(fill(description.get(), position::get, axes), matrix.location()));
    }
    UnaryOperator<String> ofAll =
        text -> fill(text, name -> span(Objects.requireNonNull(axes.get(name))), axes);
    return new Definition(
        id.toString(),
        whole.file(),
        cell.keys(),
        new MatrixCell(
            whole.id(),
            ofAll.apply(pattern),
            description.map(ofAll).orElse(""),
            axes,
            headings,
            position));
  }

  /** "7B to 70B" for rising numbers, and otherwise "LoRA, QLoRA or full". */
  private static String span(List<String> values) {
    int last = values.size() - 1;
    if (last == 0) {
      return values.get(0);
    }
    return last > 1 && isInOrder(values)
        ? values.get(0) + " to " + values.get(last)
        : String.join(", ", values.subList(0, last)) + " or " + values.get(last);
  }

  private static boolean isInOrder(List<String> values) {
    try {
      List<Double> numbers =
          values.stream()
              .map(value -> Quantities.parse(value.replaceFirst("(h|hours?|d|days?|min)$", "")))
              .toList();
      return numbers.equals(numbers.stream().sorted().toList());
    } catch (UnreadableValueException e) {
      return false;
    }
  }

  private static String fill(
      String pattern, Function<String, @Nullable String> value, Map<String, List<String>> axes) {
    String text = pattern;
    for (String name : axes.keySet()) {
      text = text.replace("{" + name + "}", Objects.requireNonNull(value.apply(name)));
    }
    return text;
  }

  private static Optional<String> text(Definition definition, Key<String> key) {
    return definition
        .keys()
        .get(key.name())
        .filter(Node.Scalar.class::isInstance)
        .map(node -> ((Node.Scalar) node).text());
  }
}
