package costlab.starter;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import costlab.formula.Range;
import costlab.input.Booleans;
import costlab.keys.ChoiceType;
import costlab.keys.EitherType;
import costlab.keys.GroupType;
import costlab.keys.Key;
import costlab.keys.ListType;
import costlab.keys.MapType;
import costlab.keys.NameType;
import costlab.keys.NumberType;
import costlab.keys.PlainType;
import costlab.keys.Type;
import costlab.keys.Vocabulary;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The JSON Schema of each type of value. Where a schema cannot tell, as with the size of "34B", it
 * accepts and leaves the verdict to the reader.
 */
record TypeSchemas(Vocabulary vocabulary) {
  ObjectNode of(Type<?> type) {
    if (type instanceof NumberType number) {
      return anyOf(number(number.range()), matching("[0-9]"));
    }
    if (type instanceof ChoiceType choice) {
      return choice.pattern().isEmpty()
          ? choice(choice.choices())
          : anyOf(choice(choice.choices()), matching("^" + choice.pattern() + "$"));
    }
    if (type instanceof NameType name) {
      ObjectNode schema = scalar();
      vocabulary.names(name).stream()
          .sorted()
          .forEach(each -> schema.withArrayProperty("examples").add(each));
      return schema;
    }
    if (type instanceof ListType<?> list) {
      return anyOf(
          typed("array").put("minItems", 1).set("items", of(list.item())), of(list.item()));
    }
    if (type instanceof MapType<?> map) {
      return typed("object").set("additionalProperties", of(map.value()));
    }
    if (type instanceof GroupType group) {
      return keys(group.keys()).setAll(required(group.keys()));
    }
    if (type instanceof EitherType either) {
      return anyOf(of(either.first()), of(either.second()));
    }
    if (type.equals(PlainType.FLAG)) {
      return anyOf(typed("boolean"), anySpellingOf(List.of("yes", "no", "on", "off", "y", "n")));
    }
    return type instanceof PlainType<?> ? scalar() : object();
  }

  /** These keys and no others, and none beside its rival. */
  ObjectNode keys(List<Key<?>> keys) {
    ObjectNode schema = typed("object").put("additionalProperties", false);
    for (Key<?> key : keys) {
      schema.withObjectProperty("properties").set(key.name(), property(key));
      if (!key.rival().isEmpty()) {
        schema
            .withObjectProperty("dependencies")
            .putObject(key.name())
            .set("not", having(key.rival()));
      }
    }
    return schema;
  }

  /** Each required key, or its rival. */
  static ObjectNode required(List<Key<?>> keys) {
    ObjectNode schema = object();
    for (Key<?> key : keys) {
      if (key.isRequired() && key.rival().isEmpty()) {
        schema.withArrayProperty("required").add(key.name());
      } else if (key.isRequired()) {
        schema.withArrayProperty("allOf").add(anyOf(having(key.name()), having(key.rival())));
      }
    }
    return schema;
  }

  static ObjectNode having(String key) {
    return object().set("required", object().arrayNode().add(key));
  }

  private ObjectNode property(Key<?> key) {
    ObjectNode schema = object().put("description", key.help());
    String fallback = key.defaultText();
    if (key.type().equals(PlainType.FLAG) && !fallback.isEmpty()) {
      schema.put("default", Booleans.parse(fallback));
    } else if (key.type() instanceof NumberType && fallback.matches("[0-9.]+")) {
      schema.put("default", new BigDecimal(fallback));
    } else if (!fallback.isEmpty()) {
      schema.put("default", fallback);
    }
    return schema.setAll(of(key.type()));
  }

  private static ObjectNode number(Range range) {
    ObjectNode schema = typed(range.whole() ? "integer" : "number");
    schema.put(range.includesMin() ? "minimum" : "exclusiveMinimum", decimal(range.min()));
    return range.max() < Range.POSITIVE.max()
        ? schema.put("maximum", decimal(range.max()))
        : schema;
  }

  /**
   * The list is for completion. The pattern lets "LoRA" and "on demand" pass, as the reader does.
   */
  private static ObjectNode choice(List<String> choices) {
    ObjectNode listed = object();
    choices.forEach(listed.putArray("enum")::add);
    return anyOf(listed, anySpellingOf(choices));
  }

  private static ObjectNode anySpellingOf(List<String> words) {
    return matching(
        words.stream().map(TypeSchemas::inAnyCase).collect(Collectors.joining("|", "^(", ")$")));
  }

  private static String inAnyCase(String choice) {
    StringBuilder pattern = new StringBuilder();
    for (int i = 0; i < choice.length(); i++) {
      char c = Character.toLowerCase(choice.charAt(i));
      if (Character.isLetter(c)) {
        pattern.append("[" + c + Character.toUpperCase(c) + "]");
      } else {
        pattern.append(Character.isDigit(c) ? String.valueOf(c) : "[-_. ]?");
      }
    }
    return pattern.toString();
  }

  /** An editor takes a title such as 2026 or no for a number or a truth value. */
  private static ObjectNode scalar() {
    return object().set("type", object().arrayNode().add("string").add("number").add("boolean"));
  }

  private static ObjectNode anyOf(ObjectNode first, ObjectNode second) {
    return object().set("anyOf", object().arrayNode().add(first).add(second));
  }

  private static ObjectNode matching(String pattern) {
    return typed("string").put("pattern", pattern);
  }

  private static ObjectNode typed(String type) {
    return object().put("type", type);
  }

  private static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  private static BigDecimal decimal(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros();
  }
}
