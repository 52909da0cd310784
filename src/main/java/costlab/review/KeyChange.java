package costlab.review;

import costlab.input.Location;
import costlab.input.Node;
import costlab.report.Text;
import costlab.scenario.CommonKeys;
import costlab.scenario.Supplied;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A key of a scenario whose value is not what it was.
 *
 * @param path as {@code --set} takes it
 * @param origin the setting of another tool's file that gives it; or empty
 */
record KeyChange(String path, Node before, Node after, String origin) {
  private static final Node ABSENT = new Node.Empty(Location.of(""));

  /** In order of name, so that the order of a file's lines changes no split; removals last. */
  static List<KeyChange> between(Side before, Side after, String id) {
    return between(before, id, after, id);
  }

  /** For a scenario that was renamed. */
  static List<KeyChange> between(Side before, String oldId, Side after, String id) {
    List<KeyChange> changes = new ArrayList<>();
    compareEntries(
        "",
        before.definition(oldId).orElseThrow().keys(),
        after.definition(id).orElseThrow().keys(),
        changes);
    changes.replaceAll(
        change ->
            change.from(
                change.after instanceof Node.Empty ? before.supplied(oldId) : after.supplied(id)));
    changes.sort(Comparator.comparing(change -> change.after instanceof Node.Empty));
    return changes;
  }

  /** Whether only one side has the scenario, or one of its changes is of those that count. */
  static boolean differs(Side before, Side after, String id, Predicate<KeyChange> counts) {
    boolean wasThere = before.definition(id).isPresent();
    return wasThere != after.definition(id).isPresent()
        || (wasThere && between(before, after, id).stream().anyMatch(counts));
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

  boolean canMoveCost() {
    return movesCost(path);
  }

  /** The keys that all kinds share say only how a report is shown, except for the kind itself. */
  static boolean movesCost(String path) {
    return CommonKeys.ALL.stream()
        .filter(key -> !key.equals(CommonKeys.KIND))
        .noneMatch(key -> (path + ".").startsWith(key.name() + "."));
  }

  Text words() {
    List<String> were = names(before);
    List<String> are = names(after);
    if (!were.isEmpty() && !are.isEmpty()) {
      return Text.of("{}: {}", path, Phrases.few(itemChanges(were, are)));
    }
    return origin.isEmpty()
        ? Text.of("{}", Phrases.change(path, before.written(), after.written()))
        : Text.of("{} ({})", Phrases.change(path, rounded(before), rounded(after)), origin);
  }

  /**
   * For lists of named items that were added, removed or moved, and so are not compared key by key.
   */
  private List<Text> itemChanges(List<String> were, List<String> are) {
    List<Node> earlier = ((Node.Sequence) before).items();
    List<Node> later = ((Node.Sequence) after).items();
    List<Text> changes = new ArrayList<>();
    for (int i = 0; i < are.size(); i++) {
      int was = were.indexOf(are.get(i));
      if (was < 0 || !earlier.get(was).written().equals(later.get(i).written())) {
        changes.add(Text.of(was < 0 ? "“{}” added" : "“{}” edited", are.get(i)));
      }
    }
    were.stream()
        .filter(name -> !are.contains(name))
        .forEach(name -> changes.add(Text.of("“{}” removed", name)));
    return changes.isEmpty() ? List.of(Text.of("reordered")) : changes;
  }

  /** Empty unless it is a list whose items each have a name of their own. */
  private static List<String> names(Node node) {
    List<Node> items = node instanceof Node.Sequence list ? list.items() : List.of();
    List<String> names =
        items.stream()
            .flatMap(
                item ->
                    item instanceof Node.Mapping keys
                        ? keys.get("name").stream()
                        : Stream.<Node>empty())
            .map(name -> Phrases.clipped(name.written()))
            .distinct()
            .toList();
    return names.size() == items.size() ? names : List.of();
  }

  private KeyChange from(Supplied scenario) {
    return new KeyChange(path, before, after, scenario.origin(path).orElse(""));
  }

  /** A rate that is worked out from a log has all the digits of a double. */
  private static String rounded(Node node) {
    String text = node.written();
    return text.matches("\\d+\\.\\d{4,}") ? Phrases.exact(Double.parseDouble(text)) : text;
  }

  private static void compare(String path, Node before, Node after, List<KeyChange> changes) {
    if (before.written().equals(after.written())) {
      return;
    }
    if (before instanceof Node.Mapping was && after instanceof Node.Mapping is) {
      compareEntries(path + ".", was, is, changes);
    } else if (before instanceof Node.Sequence was
        && after instanceof Node.Sequence is
        && was.items().size() == is.items().size()
        && (names(was).equals(names(is)) || names(was).isEmpty() || names(is).isEmpty())
        && is.items().stream().allMatch(Node.Mapping.class::isInstance)) {
      for (int i = 0; i < is.items().size(); i++) {
        compare(path + "." + (i + 1), was.items().get(i), is.items().get(i), changes);
      }
    } else {
      changes.add(new KeyChange(path, before, after, ""));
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
}
