package costlab.review;

import costlab.engine.Definition;
import costlab.input.Location;
import costlab.input.Node;
import costlab.report.Text;
import costlab.scenario.CommonKeys;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A key of a scenario whose value is not what it was.
 *
 * @param path as {@code --set} takes it
 */
record KeyChange(String path, Node before, Node after) {
  private static final Node ABSENT = new Node.Empty(Location.of(""));

  /** In order of name, so that the order of a file's lines changes no split; removals last. */
  static List<KeyChange> between(Definition before, Definition after) {
    List<KeyChange> changes = new ArrayList<>();
    compareEntries("", before.keys(), after.keys(), changes);
    changes.sort(Comparator.comparing(change -> change.after instanceof Node.Empty));
    return changes;
  }

  /** Every value that a scenario states. */
  static Stream<String> scalars(Node node) {
    if (node instanceof Node.Scalar scalar) {
      return Stream.of(scalar.text());
    }
    if (node instanceof Node.Sequence list) {
      return list.items().stream().flatMap(KeyChange::scalars);
    }
    return node instanceof Node.Mapping mapping
        ? mapping.entries().values().stream().flatMap(entry -> scalars(entry.value()))
        : Stream.empty();
  }

  /** The keys that all kinds share say only how a report is shown, except for the kind itself. */
  boolean canMoveCost() {
    return CommonKeys.ALL.stream()
        .filter(key -> !key.equals(CommonKeys.KIND))
        .noneMatch(key -> (path + ".").startsWith(key.name() + "."));
  }

  Text words() {
    return Text.of("{}", Phrases.change(path, written(before), written(after)));
  }

  private static void compare(String path, Node before, Node after, List<KeyChange> changes) {
    if (written(before).equals(written(after))) {
      return;
    }
    if (before instanceof Node.Mapping was && after instanceof Node.Mapping is) {
      compareEntries(path + ".", was, is, changes);
    } else if (before instanceof Node.Sequence was
        && after instanceof Node.Sequence is
        && was.items().size() == is.items().size()
        && is.items().stream().allMatch(Node.Mapping.class::isInstance)) {
      for (int i = 0; i < is.items().size(); i++) {
        compare(path + "." + (i + 1), was.items().get(i), is.items().get(i), changes);
      }
    } else {
      changes.add(new KeyChange(path, before, after));
    }
  }

  private static void compareEntries(
      String prefix, Node.Mapping before, Node.Mapping after, List<KeyChange> changes) {
    Set<String> names = new TreeSet<>(before.entries().keySet());
    names.addAll(after.entries().keySet());
    for (String name : names) {
      compare(
          prefix + name, before.get(name).orElse(ABSENT), after.get(name).orElse(ABSENT), changes);
    }
  }

  private static String written(Node node) {
    if (node instanceof Node.Sequence list) {
      return list.items().stream()
          .map(KeyChange::written)
          .collect(Collectors.joining(", ", "[", "]"));
    }
    if (node instanceof Node.Mapping mapping) {
      return mapping.entries().entrySet().stream()
          .map(entry -> entry.getKey() + ": " + written(entry.getValue().value()))
          .collect(Collectors.joining(", ", "{", "}"));
    }
    return node instanceof Node.Scalar scalar ? scalar.text() : "";
  }
}
