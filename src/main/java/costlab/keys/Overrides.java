package costlab.keys;

import costlab.input.InvalidInputException;
import costlab.input.Names;
import costlab.input.Node;
import costlab.input.Problem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Changes keys before a file is read, for {@code --set}, {@code matrix} and a review's swaps. */
public final class Overrides {
  private Overrides() {}

  /**
   * A copy with the value at a path, such as "tokens" or "items.2.hours". An empty value removes
   * the key, and setting a key removes its rival.
   *
   * @throws InvalidInputException where the path names an item that a list does not have
   */
  public static Node.Mapping set(Node.Mapping file, List<Key<?>> keys, String path, Node value) {
    Map<String, Node.Entry> entries = new LinkedHashMap<>(file.entries());
    if (!(value instanceof Node.Empty)) {
      for (Key<?> key : keys) {
        if (!key.rival().isEmpty() && (key.name().equals(path) || key.rival().equals(path))) {
          entries.remove(key.name().equals(path) ? key.rival() : key.name());
        }
      }
    }
    String name = firstStep(path);
    boolean isInMap =
        !name.equals(path)
            && keys.stream()
                .anyMatch(
                    key ->
                        key.name().equals(name)
                            && key.type() instanceof MapType<?> map
                            && (map.value() instanceof NumberType
                                || (map.value() instanceof AnyType
                                    && value instanceof Node.Sequence)));
    Node.Mapping rest = new Node.Mapping(entries, file.location());
    Node.Mapping changed =
        (Node.Mapping)
            (isInMap
                ? set(rest, name, withEntry(file.get(name), rest(path, name), value))
                : set(rest, path, value));
    return value instanceof Node.Empty && isEmptied(changed, keys, name)
        ? (Node.Mapping) set(changed, name, value)
        : changed;
  }

  /** Whether a path leads into a map or a group that has no such name, as after a misspelling. */
  public static boolean missesAName(Node.Mapping file, String path) {
    String rest = rest(path, firstStep(path));
    Set<String> meant = new HashSet<>(List.of(Names.key(rest), Names.key(firstStep(rest))));
    return !rest.isEmpty()
        && file.get(firstStep(path)).orElse(null) instanceof Node.Mapping names
        && names.entries().keySet().stream().map(Names::key).noneMatch(meant::contains);
  }

  /** A set of keys that needs some of them, and has lost its last, can only be meant to go. */
  private static boolean isEmptied(Node.Mapping file, List<Key<?>> keys, String name) {
    return file.get(name).orElse(null) instanceof Node.Mapping left
        && left.entries().keySet().stream().allMatch(each -> left.get(each).isEmpty())
        && keys.stream()
            .anyMatch(
                key ->
                    key.name().equals(name)
                        && key.type() instanceof GroupType group
                        && group.keys().stream().anyMatch(Key::isRequired));
  }

  /** The user picks a map's names, which may hold points, as in discount.Vast.ai. */
  private static Node withEntry(Optional<Node> map, String name, Node value) {
    Map<String, Node.Entry> entries =
        new LinkedHashMap<>(
            map.orElse(null) instanceof Node.Mapping given ? given.entries() : Map.of());
    String spelt =
        entries.containsKey(name)
            ? name
            : entries.keySet().stream()
                .filter(each -> Names.key(each).equals(Names.key(name)))
                .findFirst()
                .orElse(name);
    if (value instanceof Node.Empty) {
      entries.remove(spelt);
    } else {
      entries.put(spelt, new Node.Entry(value.location(), value));
    }
    return entries.isEmpty() ? value : new Node.Mapping(entries, map.orElse(value).location());
  }

  private static Node set(Node parent, String path, Node value) {
    if (path.isEmpty()) {
      return value;
    }
    if (parent instanceof Node.Empty && firstStep(path).equals("1")) {
      return new Node.Sequence(List.of(set(parent, rest(path, "1"), value)), value.location());
    }
    if (parent instanceof Node.Sequence list) {
      String step = firstStep(path);
      int index = step.matches("\\d{1,6}") ? Integer.parseInt(step) - 1 : -1;
      if (index < 0 || index >= list.items().size()) {
        throw new InvalidInputException(
            value.location(),
            "the list has no item "
                + Problem.quote(step)
                + "; use a number from 1 to "
                + list.items().size());
      }
      if (step.equals(path)
          && value instanceof Node.Empty
          && list.items().get(index) instanceof Node.Mapping) {
        throw new InvalidInputException(
            value.location(),
            "one item cannot be removed, since the others would change their numbers; set or remove the whole list");
      }
      List<Node> items = new ArrayList<>(list.items());
      items.set(index, set(items.get(index), rest(path, step), value));
      return new Node.Sequence(items, list.location());
    }
    Map<String, Node.Entry> entries =
        new LinkedHashMap<>(parent instanceof Node.Mapping mapping ? mapping.entries() : Map.of());
    // A name may hold a point, as in sensitivity.spot.restart_minutes.
    String step = entries.containsKey(path) ? path : firstStep(path);
    Node.Entry old = entries.get(step);
    Node child = old == null ? new Node.Empty(value.location()) : old.value();
    entries.put(step, new Node.Entry(value.location(), set(child, rest(path, step), value)));
    return new Node.Mapping(entries, parent.location());
  }

  private static String firstStep(String path) {
    int point = path.indexOf('.');
    return point < 0 ? path : path.substring(0, point);
  }

  private static String rest(String path, String step) {
    return path.substring(Math.min(path.length(), step.length() + 1));
  }
}
