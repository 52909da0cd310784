package costlab.starter;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import costlab.engine.Kinds;
import costlab.keys.ChoiceType;
import costlab.keys.Key;
import costlab.keys.Vocabulary;
import costlab.lab.SettingKeys;
import costlab.scenario.CommonKeys;
import costlab.scenario.Kind;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** JSON Schemas for {@code lab.yaml} and for scenarios, made from the keys' declarations. */
final class Schemas {
  /** The newest draft that editors all support. */
  private static final String DRAFT = "http://json-schema.org/draft-07/schema#";

  private static final ObjectWriter WRITER =
      new ObjectMapper()
          .writer(
              new DefaultPrettyPrinter(
                      Separators.createDefaultInstance()
                          .withObjectFieldValueSpacing(Separators.Spacing.AFTER))
                  .withObjectIndenter(new DefaultIndenter("  ", "\n")))
          .with(JsonGenerator.Feature.WRITE_BIGDECIMAL_AS_PLAIN);

  private Schemas() {}

  /**
   * Each schema's text, by its path in a lab.
   *
   * @param vocabulary the names to suggest; others stay valid, since a catalog grows
   */
  static SortedMap<String, String> of(Vocabulary vocabulary) {
    TypeSchemas types = new TypeSchemas(vocabulary);
    Map<String, ObjectNode> schemas = new LinkedHashMap<>();
    schemas.put("lab", titled("costlab settings").setAll(types.of(SettingKeys.ALL)));
    schemas.put("scenario", anyKind(types));
    Kinds.ALL.forEach(kind -> schemas.put(kind.id(), of(kind, types)));
    SortedMap<String, String> files = new TreeMap<>();
    schemas.forEach((name, schema) -> files.put("schemas/" + file(name), text(schema)));
    return files;
  }

  private static ObjectNode of(Kind kind, TypeSchemas types) {
    ObjectNode schema = titled("costlab " + kind.id() + " scenario");
    schema.put("description", kind.question());
    schema.setAll(types.keys(withKind(List.of(kind.id()), CommonKeys.and(kind))));
    schema.putArray("required").add(CommonKeys.KIND.name());
    // A matrix may give any key in place of the file, and so may a trainer's config.
    schema
        .putObject("if")
        .putArray("anyOf")
        .add(TypeSchemas.having(CommonKeys.MATRIX.name()))
        .add(TypeSchemas.having("config"));
    schema.set("else", TypeSchemas.required(kind.keys()));
    return schema;
  }

  /** For a folder of scenarios: it picks the schema by each file's kind. */
  private static ObjectNode anyKind(TypeSchemas types) {
    String key = CommonKeys.KIND.name();
    ObjectNode schema = titled("costlab scenario");
    schema.setAll(
        types.keys(withKind(Kinds.ALL.stream().map(Kind::id).toList(), List.of(CommonKeys.KIND))));
    schema.remove("additionalProperties");
    schema.putArray("required").add(key);
    ArrayNode cases = schema.putArray("allOf");
    for (Kind kind : Kinds.ALL) {
      ObjectNode named = TypeSchemas.having(key);
      named.putObject("properties").set(key, types.of(new ChoiceType(List.of(kind.id()))));
      cases.addObject().<ObjectNode>set("if", named).putObject("then").put("$ref", file(kind.id()));
    }
    return schema;
  }

  private static List<Key<?>> withKind(List<String> ids, List<Key<?>> keys) {
    Key<String> kind = Key.of(CommonKeys.KIND.name(), new ChoiceType(ids), CommonKeys.KIND.help());
    return keys.stream().<Key<?>>map(key -> key.equals(CommonKeys.KIND) ? kind : key).toList();
  }

  private static ObjectNode titled(String title) {
    return JsonNodeFactory.instance.objectNode().put("$schema", DRAFT).put("title", title);
  }

  private static String file(String name) {
    return name + ".schema.json";
  }

  private static String text(ObjectNode schema) {
    try {
      return WRITER.writeValueAsString(schema) + "\n";
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
