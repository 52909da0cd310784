package costlab.export;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes JSON for line tools to read: compact, with each object of a list on a line of its own.
 * Jackson would serve, but TeaVM cannot compile it, and the browser must write the same bytes.
 */
public final class JsonText {
  private static final String SHORT_ESCAPED = "\"\\\b\t\n\f\r";
  private static final String SHORT_ESCAPES = "\"\\btnfr";
  private static final String HEX = "0123456789ABCDEF";

  private JsonText() {}

  /** From maps, lists, strings, numbers, booleans and nulls. An unknown number is null. */
  public static String of(@Nullable Object value) {
    StringBuilder json = new StringBuilder();
    write(value, json);
    return json.toString();
  }

  /** A name, its value, the next name, and so on. */
  public static Map<String, @Nullable Object> object(@Nullable Object... namesAndValues) {
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      object.put(String.valueOf(namesAndValues[i]), namesAndValues[i + 1]);
    }
    return object;
  }

  /** For a script element, which the text then cannot end. */
  public static String inScript(Object value) {
    return of(value).replace("<", "\\u003c");
  }

  private static void write(@Nullable Object value, StringBuilder json) {
    if (value instanceof String text) {
      quote(text, json);
    } else if (value instanceof Double number) {
      json.append(Double.isFinite(number) ? Digits.of(number) : "null");
    } else if (value instanceof List<?> list) {
      json.append('[');
      for (int i = 0; i < list.size(); i++) {
        json.append(i == 0 ? "" : ",").append(list.get(i) instanceof Map ? "\n" : "");
        write(list.get(i), json);
      }
      json.append(']');
    } else if (value instanceof Map<?, ?> map) {
      String separator = "";
      json.append('{');
      for (Map.Entry<?, ?> field : map.entrySet()) {
        quote((String) field.getKey(), json.append(separator));
        write(field.getValue(), json.append(':'));
        separator = ",";
      }
      json.append('}');
    } else {
      json.append(value);
    }
  }

  private static void quote(String text, StringBuilder json) {
    json.append('"');
    int copied = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c == '"' || c == '\\') {
        int known = SHORT_ESCAPED.indexOf(c);
        json.append(text, copied, i)
            .append('\\')
            .append(
                known >= 0
                    ? SHORT_ESCAPES.substring(known, known + 1)
                    : "u00" + HEX.charAt(c >> 4) + HEX.charAt(c & 15));
        copied = i + 1;
      }
    }
    json.append(copied == 0 ? text : text.substring(copied)).append('"');
  }
}
