package costlab.input;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A YAML or JSON value that knows where it was written. */
public sealed interface Node {
  Location location();

  /** On one line, and so the same for two values that differ only in where they stand. */
  default String written() {
    if (this instanceof Sequence list) {
      return list.items().stream().map(Node::written).collect(Collectors.joining(", ", "[", "]"));
    }
    if (this instanceof Mapping mapping) {
      return mapping.entries().entrySet().stream()
          .map(entry -> entry.getKey() + ": " + entry.getValue().value().written())
          .collect(Collectors.joining(", ", "{", "}"));
    }
    return this instanceof Scalar scalar ? scalar.text() : "";
  }

  /**
   * The text as typed: only the reader of a key knows whether {@code no} or {@code 1.10} is text.
   */
  record Scalar(String text, Location location) implements Node {}

  /** A null or a blank. */
  record Empty(Location location) implements Node {}

  record Sequence(List<Node> items, Location location) implements Node {
    public Sequence {
      items = List.copyOf(items);
    }
  }

  /** Entries in the order of the file. */
  record Mapping(Map<String, Entry> entries, Location location) implements Node {
    public Mapping {
      entries = Collections.unmodifiableMap(new LinkedHashMap<>(entries));
    }

    /** The key's value, unless it is missing or empty. */
    public Optional<Node> get(String key) {
      return Optional.ofNullable(entries.get(key))
          .map(Entry::value)
          .filter(value -> !(value instanceof Empty));
    }
  }

  record Entry(Location keyLocation, Node value) {}
}
