package costlab.importer;

import costlab.input.InvalidInputException;
import costlab.input.Location;
import costlab.input.Node;
import costlab.input.Quantities;
import costlab.input.UnreadableValueException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** An object in someone else's JSON. Unknown fields are ignored, and a bad one throws. */
record JsonObject(Node.Mapping fields) {
  static JsonObject of(Node node) {
    if (node instanceof Node.Mapping mapping) {
      return new JsonObject(mapping);
    }
    throw new InvalidInputException(
        node.location(),
        "a JSON object, in { }, was expected here; check that this is the right file");
  }

  Location location() {
    return fields.location();
  }

  /** The field's text; "" if it is missing, null, or not a plain value. */
  String text(String key) {
    return fields.get(key).orElse(null) instanceof Node.Scalar scalar ? scalar.text().strip() : "";
  }

  <T> Optional<T> value(String key, Function<String, T> parser) {
    return fields
        .get(key)
        .map(
            node -> {
              try {
                return parser.apply(text(key));
              } catch (UnreadableValueException e) {
                throw new InvalidInputException(node.location(), key + " " + e.getMessage());
              }
            });
  }

  /** NaN if it is missing. */
  double number(String key) {
    return value(key, Quantities::parse).orElse(Double.NaN);
  }

  Optional<JsonObject> object(String key) {
    return fields.get(key).filter(Node.Mapping.class::isInstance).map(JsonObject::of);
  }

  List<Node> list(String key) {
    return fields.get(key).orElse(null) instanceof Node.Sequence sequence
        ? sequence.items()
        : List.of();
  }
}
