package costlab.site.calculator;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import costlab.formula.Unit;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Maps, lists, strings, numbers and booleans, and their JSON. */
final class Trees {
  /** In ASCII, since a host may serve a script with any character set. */
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
          .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
          .build();

  private Trees() {}

  /** From names and values in turn, leaving out a name whose value is null. */
  static Map<String, Object> object(@Nullable Object... namesAndValues) {
    Map<String, Object> object = new LinkedHashMap<>();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      Object value = namesAndValues[i + 1];
      if (value != null) {
        object.put((String) namesAndValues[i], value);
      }
    }
    return object;
  }

  static <T> List<Object> each(Collection<T> items, Function<T, Object> tree) {
    return items.stream().map(tree).toList();
  }

  /** As pairs, since JavaScript reorders or mistakes some of the names that users may choose. */
  static <V> List<Object> pairs(Map<String, V> map, Function<V, Object> tree) {
    return each(map.entrySet(), entry -> List.of(entry.getKey(), tree.apply(entry.getValue())));
  }

  static Object unit(Unit unit) {
    return object(
        "singular", unit.singular(), "plural", unit.plural(), "style", unit.style().name());
  }

  /** JSON that cannot end a script element. NaN is the string "NaN", which Number() reads back. */
  static String json(Object tree) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(text)) {
      write(tree, json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString().replace("<", "\\u003c");
  }

  private static void write(Object tree, JsonGenerator json) throws IOException {
    if (tree instanceof Map<?, ?> map) {
      json.writeStartObject();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        json.writeFieldName((String) entry.getKey());
        write(entry.getValue(), json);
      }
      json.writeEndObject();
    } else if (tree instanceof List<?> list) {
      json.writeStartArray();
      for (Object item : list) {
        write(item, json);
      }
      json.writeEndArray();
    } else if (tree instanceof Double number && number == number.intValue()) {
      json.writeNumber(number.intValue());
    } else {
      json.writeObject(tree);
    }
  }
}
