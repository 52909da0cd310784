package costlab.input;

import costlab.platform.Platform;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Writes and reads the nodes in which parsed data travels to the browser. Their shape is trusted.
 */
public final class Packed {
  private static final Location NOWHERE = Location.of("");

  private Packed() {}

  public static Node of(String text) {
    return new Node.Scalar(text, NOWHERE);
  }

  public static Node of(double number) {
    return of(number == (int) number ? Integer.toString((int) number) : Platform.digits(number));
  }

  public static Node list(Node... items) {
    return new Node.Sequence(List.of(items), NOWHERE);
  }

  public static <T> Node list(Collection<T> items, Function<T, Node> pack) {
    return new Node.Sequence(items.stream().map(pack).toList(), NOWHERE);
  }

  public static Node map(Map<String, Node> entries) {
    return map(entries, Function.identity());
  }

  public static <T> Node map(Map<String, T> values, Function<T, Node> pack) {
    Map<String, Node.Entry> entries = new LinkedHashMap<>();
    values.forEach((name, value) -> entries.put(name, new Node.Entry(NOWHERE, pack.apply(value))));
    return new Node.Mapping(entries, NOWHERE);
  }

  public static String text(Node node) {
    return ((Node.Scalar) node).text();
  }

  public static double number(Node node) {
    return Platform.parse(text(node));
  }

  public static List<Node> items(Node node) {
    return ((Node.Sequence) node).items();
  }

  public static <T> List<T> items(Node node, Function<Node, T> unpack) {
    return items(node).stream().map(unpack).toList();
  }

  public static <T> Map<String, T> entries(Node node, Function<Node, T> unpack) {
    Map<String, T> values = new LinkedHashMap<>();
    ((Node.Mapping) node)
        .entries()
        .forEach((name, entry) -> values.put(name, unpack.apply(entry.value())));
    return values;
  }
}
