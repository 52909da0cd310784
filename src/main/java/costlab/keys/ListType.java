package costlab.keys;

import costlab.input.Node;
import costlab.input.Problems;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** A list that is not empty. A single value stands for a list of one. */
public record ListType<E>(Type<E> item) implements Type<List<E>> {
  @Override
  public Optional<List<E>> read(Node node, Reading reading) {
    if (node instanceof Node.Scalar scalar && lacksBrackets(scalar, reading)) {
      return reading.refuse(
          node, reading.path() + " has several values; write [" + scalar.text() + "]");
    }
    List<Node> nodes = node instanceof Node.Sequence sequence ? sequence.items() : List.of(node);
    if (nodes.isEmpty()) {
      return reading.refuse(
          node, reading.path() + " is an empty list; add to it, or remove the key");
    }
    List<E> items = new ArrayList<>();
    for (int i = 0; i < nodes.size(); i++) {
      Reading at = item instanceof GroupType ? reading.into(Integer.toString(i + 1)) : reading;
      item.read(nodes.get(i), at).ifPresent(items::add);
    }
    return items.size() == nodes.size() ? Optional.of(List.copyOf(items)) : Optional.empty();
  }

  /** Whether a value is wrong as a whole, and right in each part between its commas. */
  private boolean lacksBrackets(Node.Scalar scalar, Reading reading) {
    Predicate<String> isRight =
        text ->
            item.read(
                    new Node.Scalar(text.strip(), scalar.location()),
                    Reading.of(reading.vocabulary(), new Problems()))
                .isPresent();
    return scalar.text().contains(",")
        && !isRight.test(scalar.text())
        && Arrays.stream(scalar.text().split(",")).allMatch(isRight);
  }

  @Override
  public String describe() {
    return "a list, each item " + item.describe();
  }
}
