package costlab.keys;

import costlab.input.Node;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.UnreadableValueException;
import java.util.Optional;
import java.util.function.Function;

/**
 * Where a reader stands in a file.
 *
 * @param path the key in hand, as {@code --set} takes it: "spot.restart_minutes"
 */
public record Reading(String path, Vocabulary vocabulary, Problems problems) {
  public static Reading of(Vocabulary vocabulary, Problems problems) {
    return new Reading("", vocabulary, problems);
  }

  public Reading into(String key) {
    return new Reading(pathOf(key), vocabulary, problems);
  }

  String pathOf(String key) {
    return path.isEmpty() ? key : path + "." + key;
  }

  <T> Optional<T> refuse(Node node, String message) {
    problems.error(node.location(), message);
    return Optional.empty();
  }

  <T> Optional<T> wrongShape(Node node, Type<?> expected) {
    String found =
        node instanceof Node.Scalar scalar
            ? Problem.quote(scalar.text())
            : node instanceof Node.Sequence
                ? "a list"
                : node instanceof Node.Mapping ? "a set of keys" : "empty";
    return refuse(
        node,
        (path.isEmpty() ? "this file" : path)
            + " must be "
            + expected.describe()
            + ", but is "
            + found
            + (expected instanceof MapType ? "; write {NAME: VALUE, NAME: VALUE}" : ""));
  }

  /** Reads a single value with a parser that throws {@link UnreadableValueException}. */
  <T> Optional<T> scalar(Node node, Type<?> expected, Function<String, T> parser) {
    if (!(node instanceof Node.Scalar scalar)) {
      return wrongShape(node, expected);
    }
    try {
      return Optional.of(parser.apply(scalar.text().strip()));
    } catch (UnreadableValueException e) {
      return refuse(node, path + ": " + e.getMessage());
    }
  }
}
