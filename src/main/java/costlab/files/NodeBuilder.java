package costlab.files;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import costlab.input.InvalidInputException;
import costlab.input.Limits;
import costlab.input.Location;
import costlab.input.Node;
import costlab.input.Problem;
import costlab.input.Problems;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Makes the nodes of one YAML or JSON document, which is held to the same limits either way. */
final class NodeBuilder {
  private static final String MERGE_KEY = "<<";

  private final IntFunction<Location> lines;
  private final Problems problems;
  private int values;
  private int characters;

  NodeBuilder(IntFunction<Location> lines, Problems problems) {
    this.lines = lines;
    this.problems = problems;
  }

  Node yaml(String text) {
    Composer documents = YamlParser.documents(text, lines, problems);
    Node root =
        documents.checkNode() ? node(documents.getNode(), 1) : new Node.Empty(lines.apply(1));
    while (documents.checkNode()) {
      refuseSecond(node(documents.getNode(), 1));
    }
    return root;
  }

  Node json(JsonParser parser) throws IOException {
    Node root = parser.nextToken() != null ? node(parser, 1) : new Node.Empty(lines.apply(1));
    while (parser.nextToken() != null) {
      refuseSecond(node(parser, 1));
    }
    return root;
  }

  static void limit(int count, int most, String what, Location at) {
    if (count > most) {
      throw new InvalidInputException(
          at, "this file has " + Limits.passed(most, what) + "; split it");
    }
  }

  static void limitDepth(int depth, Location at) {
    if (depth > Limits.YAML_DEPTH) {
      throw new InvalidInputException(
          at, "this has " + Limits.passed(Limits.YAML_DEPTH, "levels of nesting") + "; flatten it");
    }
  }

  /** An anchored node is visited, and so counted, once for each alias of it. */
  private Node node(org.yaml.snakeyaml.nodes.Node yaml, int depth) {
    Location at = counted(yaml.getStartMark().getLine() + 1, depth);
    if (yaml instanceof SequenceNode list) {
      return new Node.Sequence(
          list.getValue().stream().map(item -> node(item, depth + 1)).toList(), at);
    }
    if (yaml instanceof MappingNode mapping) {
      Entries entries = new Entries();
      for (NodeTuple entry : mapping.getValue()) {
        Location keyAt = lines.apply(entry.getKeyNode().getStartMark().getLine() + 1);
        if (!(entry.getKeyNode() instanceof ScalarNode key)) {
          throw new InvalidInputException(
              keyAt,
              "this is not valid YAML: a key is in brackets; put single quotes round text that has symbols in it");
        }
        entries.add(key.getValue(), keyAt, node(entry.getValueNode(), depth + 1));
      }
      return new Node.Mapping(entries.byKey, at);
    }
    return scalar(yaml.getTag().equals(Tag.NULL) ? "" : ((ScalarNode) yaml).getValue(), at);
  }

  private Node node(JsonParser json, int depth) throws IOException {
    Location at = counted(json.currentTokenLocation().getLineNr(), depth);
    if (json.isExpectedStartArrayToken()) {
      List<Node> items = new ArrayList<>();
      while (json.nextToken() != JsonToken.END_ARRAY) {
        items.add(node(json, depth + 1));
      }
      return new Node.Sequence(items, at);
    }
    if (json.isExpectedStartObjectToken()) {
      Entries entries = new Entries();
      for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
        Location keyAt = lines.apply(json.currentTokenLocation().getLineNr());
        json.nextToken();
        entries.add(key, keyAt, node(json, depth + 1));
      }
      return new Node.Mapping(entries.byKey, at);
    }
    return scalar(json.hasToken(JsonToken.VALUE_NULL) ? "" : json.getText(), at);
  }

  private Location counted(int line, int depth) {
    Location at = lines.apply(line);
    limit(++values, Limits.YAML_VALUES, "values with its aliases expanded", at);
    limitDepth(depth, at);
    return at;
  }

  private Node scalar(String text, Location at) {
    characters += text.length();
    limit(characters, Limits.YAML_CHARACTERS, "characters with its aliases expanded", at);
    refuseHalfCharacter(text, at);
    return text.isBlank() ? new Node.Empty(at) : new Node.Scalar(text, at);
  }

  /** An escape can spell half of a surrogate pair, which no UTF-8 file could hold. */
  private static void refuseHalfCharacter(String text, Location at) {
    if (text.codePoints().anyMatch(point -> Character.getType(point) == Character.SURROGATE)) {
      throw new InvalidInputException(
          at, "a \\u escape here is only half of a character; type the character itself");
    }
  }

  private static void refuseSecond(Node document) {
    if (!(document instanceof Node.Empty)) {
      throw new InvalidInputException(
          document.location(), "a second document is here; keep one in each file");
    }
  }

  /** SnakeYAML's own merging would reorder the keys, whose order is that of a matrix's cells. */
  private final class Entries {
    final Map<String, Node.Entry> byKey = new LinkedHashMap<>();
    private final Map<String, Location> written = new HashMap<>();

    void add(String key, Location at, Node value) {
      refuseHalfCharacter(key, at);
      Location first = written.putIfAbsent(key, at);
      if (first != null) {
        problems.error(
            at,
            "repeated key "
                + Problem.quote(key)
                + (first.line() == 0 ? "" : ", first given on line " + first.line())
                + "; remove one of them");
      } else if (!key.equals(MERGE_KEY)) {
        byKey.put(key, new Node.Entry(at, value));
      } else {
        for (Node part : value instanceof Node.Sequence list ? list.items() : List.of(value)) {
          if (part instanceof Node.Mapping mapping) {
            mapping.entries().forEach(byKey::putIfAbsent);
          } else {
            problems.error(
                at,
                "\"<<\" merges keys and values; give it the alias of a mapping, as in \"<<: *defaults\"");
          }
        }
      }
    }
  }
}
