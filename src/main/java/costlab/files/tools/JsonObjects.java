package costlab.files.tools;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import costlab.files.Yaml;
import costlab.input.Extract;
import costlab.input.InvalidInputException;
import costlab.input.Location;
import costlab.input.Node;
import costlab.input.Packed;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** Walks JSON of any length, or one document on each line, and holds one object at a time. */
final class JsonObjects {

  /**
   * An object's single values; lists and objects inside it are left out.
   *
   * @param parent the field that it stands under, alone or in a list; empty at the top
   */
  record Flat(String parent, Map<String, Node.Scalar> values) {
    /** NaN unless it is a finite number. */
    double number(String field) {
      Node.Scalar value = values.get(field);
      return value == null ? Double.NaN : ToolFiles.number(value.text());
    }

    /** A figure that comes from a field which is there, under our name for it. */
    Extract.Setting setting(String key, String field, double figure) {
      return new Extract.Setting(
          key,
          Packed.text(Packed.of(figure)),
          field,
          Objects.requireNonNull(values.get(field)).location());
    }
  }

  private JsonObjects() {}

  /**
   * Hands over each object as it ends, so that the outermost comes last.
   *
   * @throws InvalidInputException where the text is no JSON, or is cut short
   */
  static void forEach(String text, String path, Likeness kind, Consumer<Flat> action) {
    try (JsonParser json = Yaml.JSON.createParser(text)) {
      Deque<Flat> open = new ArrayDeque<>();
      for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
        if (token == JsonToken.START_OBJECT) {
          open.push(new Flat(parent(json.getParsingContext()), new HashMap<>()));
        } else if (token == JsonToken.END_OBJECT) {
          action.accept(open.pop());
        } else if (token.isScalarValue() && json.getParsingContext().inObject()) {
          Location at = new Location(path, json.currentTokenLocation().getLineNr());
          open.getFirst().values().put(json.currentName(), new Node.Scalar(json.getText(), at));
        }
      }
    } catch (IOException e) {
      String body = text.strip();
      boolean opens = body.startsWith("{") || body.startsWith("[");
      throw broken(e, opens && !body.endsWith("}") && !body.endsWith("]"), path, kind);
    }
  }

  /**
   * @param atEnd whether nothing was left to read, as where a number is cut in two
   */
  static InvalidInputException broken(IOException e, boolean atEnd, String path, Likeness kind) {
    JsonLocation where = e instanceof JsonProcessingException json ? json.getLocation() : null;
    Location at = new Location(path, where == null ? 0 : Math.max(0, where.getLineNr()));
    return atEnd || String.valueOf(e.getMessage()).contains("end-of-input")
        ? kind.cutShort(at)
        : new InvalidInputException(
            at, "this is not valid JSON; name the file as its tool wrote it, with no edits");
  }

  private static String parent(JsonStreamContext object) {
    JsonStreamContext outer = object.getParent();
    while (outer.inArray()) {
      outer = outer.getParent();
    }
    return outer.inObject() ? outer.getCurrentName() : "";
  }
}
