package costlab.keys;

import costlab.input.Node;
import costlab.input.Problem;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Values under names that the user picks, in the order of the file. */
public record MapType<V>(Type<String> name, Type<V> value) implements Type<Map<String, V>> {
  @Override
  public Optional<Map<String, V>> read(Node node, Reading reading) {
    if (!(node instanceof Node.Mapping mapping)) {
      return reading.wrongShape(node, this);
    }
    Map<String, V> values = new LinkedHashMap<>();
    mapping
        .entries()
        .forEach(
            (typed, entry) -> {
              Node.Scalar key = new Node.Scalar(typed, entry.keyLocation());
              Optional<String> named = name.read(key, reading);
              Optional<V> read = value.read(entry.value(), reading.into(typed));
              if (named.isPresent()
                  && read.isPresent()
                  && values.put(named.get(), read.get()) != null) {
                reading.refuse(
                    key,
                    reading.path() + " names " + Problem.quote(named.get()) + " twice; keep one");
              }
            });
    return values.size() == mapping.entries().size()
        ? Optional.of(Collections.unmodifiableMap(values))
        : Optional.empty();
  }

  @Override
  public String describe() {
    return "pairs of "
        + (name.equals(PlainType.TEXT) ? "a name" : name.describe())
        + " and "
        + value.describe();
  }
}
