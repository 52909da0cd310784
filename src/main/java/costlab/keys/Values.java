package costlab.keys;

import costlab.formula.Field;
import costlab.formula.Input;
import costlab.formula.Range;
import costlab.input.Location;
import costlab.input.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A set of keys, read and checked, with its defaults filled in. */
public final class Values {
  private final String path;
  private final List<Key<?>> keys;
  private final Node.Mapping source;
  private final Map<String, Object> values;

  Values(String path, List<Key<?>> keys, Node.Mapping source, Map<String, Object> values) {
    this.path = path;
    this.keys = keys;
    this.source = source;
    this.values = values;
  }

  // Safe, since each value was put under its key's name by that key's own type.
  @SuppressWarnings("unchecked")
  public <T> Optional<T> find(Key<T> key) {
    return Optional.ofNullable((T) values.get(key.name()));
  }

  /** The value of a key that is required or has a default. */
  public <T> T get(Key<T> key) {
    return find(key).orElseThrow(() -> new IllegalStateException(key.name() + " is optional"));
  }

  /** NaN where the key is not given. */
  public double number(Key<Double> key) {
    return find(key).orElse(Double.NaN);
  }

  public String text(Key<String> key) {
    return find(key).orElse("");
  }

  public <E> List<E> list(Key<List<E>> key) {
    return find(key).orElse(List.of());
  }

  public <V> Map<String, V> map(Key<Map<String, V>> key) {
    return find(key).orElse(Map.of());
  }

  /** Whether the file gives the key, as against its default. */
  public boolean isStated(Key<?> key) {
    return source.get(key.name()).isPresent();
  }

  /** A single value as the file spells it; empty where it gives none. */
  public String typed(Key<?> key) {
    return source.get(key.name()).orElse(null) instanceof Node.Scalar scalar ? scalar.text() : "";
  }

  /** The node under a key, for a value that is a list or has names of its own. */
  public Optional<Node> node(Key<?> key) {
    return source.get(key.name());
  }

  public Location location() {
    return source.location();
  }

  /** Where the key is written, or else where its set of keys starts. */
  public Location location(Key<?> key) {
    Node.Entry entry = source.entries().get(key.name());
    return entry == null ? location() : entry.keyLocation();
  }

  /** The key as {@code --set} takes it. Items of a list count from 1: "results.2.score". */
  public String path(Key<?> key) {
    return path.isEmpty() ? key.name() : path + "." + key.name();
  }

  /** Every number, choice and flag as a field, with those of nested groups but not of lists. */
  public List<Field> fields() {
    List<Field> fields = new ArrayList<>();
    for (Key<?> key : keys) {
      if (key.isInput()) {
        fields.add(field(key, key.input()));
      } else if (values.get(key.name()) instanceof Values group) {
        fields.addAll(group.fields());
      }
    }
    return fields;
  }

  /** A key as the field of another input, as where each item of a list has its own. */
  public Field field(Key<?> key, Input input) {
    Object value = values.get(key.name());
    double number = Double.NaN;
    if (value instanceof Double given) {
      number = given;
    } else if (value instanceof String choice) {
      number = input.valueOf(choice);
    } else if (value instanceof Boolean flag) {
      number = flag ? 1 : 0;
    }
    Range range = key.type() instanceof NumberType type ? type.range() : Range.COUNT_OR_ZERO;

    return new Field(path(key), input, range, number, isStated(key));
  }
}
