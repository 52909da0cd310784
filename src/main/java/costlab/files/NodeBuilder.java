package costlab.files;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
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
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the tokens of one document into nodes, resolving aliases and merge keys within limits. */
final class NodeBuilder {
  private static final String MERGE_KEY = "<<";
  private static final Pattern ANCHOR = Pattern.compile("&([^\\s,\\[\\]{}]+)");
  private static final Pattern DIGITS_AND_COMMA = Pattern.compile("(?<![\\w.])\\d{1,3},$");
  private static final Pattern DIGITS = Pattern.compile("\\d+");
  private static final Pattern SPACED_COMMA_BEFORE = Pattern.compile(", +\\$?\\d+,$");
  private static final Pattern SPACED_COMMA_NEXT = Pattern.compile("\\w+%?, ");

  /** A node with an anchor, and what each use of it counts against the limits. */
  private record Anchored(Node node, int values, int characters, int height) {}

  private final JsonParser parser;
  private final int[] source;
  private final IntFunction<Location> lines;
  private final Problems problems;
  private final Map<String, Anchored> anchors = new HashMap<>();
  private int values;
  private int characters;
  private int aliases;

  NodeBuilder(JsonParser parser, String source, IntFunction<Location> lines, Problems problems) {
    this.parser = parser;
    // The YAML parser counts its offsets in code points.
    this.source = parser instanceof YAMLParser ? source.codePoints().toArray() : new int[0];
    this.lines = lines;
    this.problems = problems;
  }

  Node document() throws IOException {
    if (parser.nextToken() == null) {
      return new Node.Empty(lines.apply(1));
    }
    Node root = node(1);
    if (parser.nextToken() != null
        && !(node(1) instanceof Node.Empty && parser.nextToken() == null)) {
      throw refuse("a second document is here; keep one in each file");
    }
    return root;
  }

  private Node node(int depth) throws IOException {
    if (parser instanceof YAMLParser yaml && yaml.isCurrentAlias()) {
      return alias(depth);
    }
    int valuesBefore = values;
    int charactersBefore = characters;
    count(1, parser.currentToken().isScalarValue() ? parser.getTextLength() : 0, depth);
    Optional<String> anchor = anchor();
    Node node =
        switch (parser.currentToken()) {
          case START_OBJECT -> mapping(depth);
          case START_ARRAY -> sequence(depth);
          case VALUE_NULL -> new Node.Empty(here());
          default -> scalar();
        };
    anchor.ifPresent(
        name ->
            anchors.put(
                name,
                new Anchored(
                    node, values - valuesBefore, characters - charactersBefore, height(node))));
    return node;
  }

  private Node scalar() throws IOException {
    refuseSplitNumber();
    String text = parser.getText();
    refuseHalfCharacter(text);
    return text == null || text.isBlank() ? new Node.Empty(here()) : new Node.Scalar(text, here());
  }

  private Node sequence(int depth) throws IOException {
    Location location = here();
    List<Node> items = new ArrayList<>();
    while (advance() != JsonToken.END_ARRAY) {
      items.add(node(depth + 1));
    }
    return new Node.Sequence(items, location);
  }

  private Node mapping(int depth) throws IOException {
    Location location = here();
    Map<String, Node.Entry> entries = new LinkedHashMap<>();
    Map<String, Location> written = new HashMap<>();
    while (advance() != JsonToken.END_OBJECT) {
      refuseSplitNumber();
      String key = parser.currentName();
      refuseHalfCharacter(key);
      Location keyLocation = here();
      advance();
      Node value = node(depth + 1);
      Location first = written.putIfAbsent(key, keyLocation);
      if (first != null) {
        problems.error(
            keyLocation,
            "repeated key "
                + Problem.quote(key)
                + (first.line() == 0 ? "" : ", first given on line " + first.line())
                + "; remove one of them");
      } else if (key.equals(MERGE_KEY)) {
        merge(value, entries);
      } else {
        entries.put(key, new Node.Entry(keyLocation, value));
      }
    }
    return new Node.Mapping(entries, location);
  }

  private void merge(Node merged, Map<String, Node.Entry> entries) {
    for (Node part : merged instanceof Node.Sequence list ? list.items() : List.of(merged)) {
      if (part instanceof Node.Mapping mapping) {
        mapping.entries().forEach(entries::putIfAbsent);
      } else {
        problems.error(
            here(),
            "\"<<\" merges keys and values; give it the alias of a mapping, as in \"<<:"
                + " *defaults\"");
      }
    }
  }

  private Node alias(int depth) throws IOException {
    String name = parser.getText();
    Anchored anchored = anchors.get(name);
    if (anchored == null) {
      throw refuse(
          "unknown alias "
              + Problem.quote("*" + name)
              + "; define its anchor above, or put quotes round text that starts with *");
    }
    if (++aliases > Limits.YAML_ALIASES) {
      throw refuse("this file has " + Limits.passed(Limits.YAML_ALIASES, "aliases") + "; split it");
    }
    count(anchored.values(), anchored.characters(), depth + anchored.height() - 1);
    return anchored.node();
  }

  private void count(int moreValues, int moreCharacters, int depth) {
    values += moreValues;
    characters += moreCharacters;
    if (characters > Limits.YAML_CHARACTERS) {
      throw refuse(
          "with its aliases expanded, this file has "
              + Limits.passed(Limits.YAML_CHARACTERS, "characters")
              + "; split it");
    }
    if (values > Limits.YAML_VALUES) {
      throw refuse(
          "with its aliases expanded, this file has "
              + Limits.passed(Limits.YAML_VALUES, "values")
              + "; split it");
    }
    if (depth > Limits.YAML_DEPTH) {
      throw refuse(
          "this has " + Limits.passed(Limits.YAML_DEPTH, "levels of nesting") + "; flatten it");
    }
  }

  private static int height(Node node) {
    Stream<Node> children = Stream.empty();
    if (node instanceof Node.Sequence sequence) {
      children = sequence.items().stream();
    } else if (node instanceof Node.Mapping mapping) {
      children = mapping.entries().values().stream().map(Node.Entry::value);
    }
    return 1 + children.mapToInt(NodeBuilder::height).max().orElse(0);
  }

  /** Jackson reports the anchors of collections only, so a scalar's is read from the source. */
  private Optional<String> anchor() throws IOException {
    if (parser.currentToken().isStructStart()) {
      return Optional.ofNullable(parser.getObjectId()).map(Object::toString);
    }
    if (!around(0, 1).equals("&")) {
      return Optional.empty();
    }
    Matcher anchor = ANCHOR.matcher(around(0, Limits.VALUE_CHARACTERS));
    return anchor.lookingAt() ? Optional.of(anchor.group(1)) : Optional.empty();
  }

  /** An escape can spell half of a surrogate pair, which no UTF-8 file could hold. */
  private void refuseHalfCharacter(@Nullable String text) {
    if (text != null
        && text.codePoints().anyMatch(point -> Character.getType(point) == Character.SURROGATE)) {
      throw refuse("a \\u escape here is only half of a character; type the character itself");
    }
  }

  /** Between brackets a comma ends a value, so YAML reads {@code [1,000]} as 1 and 0. */
  private void refuseSplitNumber() {
    if (!around(-1, 0).equals(",")) {
      return;
    }
    Matcher before = DIGITS_AND_COMMA.matcher(around(-5, 0));
    Matcher after = DIGITS.matcher(around(0, Limits.VALUE_CHARACTERS));
    if (!before.find() || !after.lookingAt()) {
      return;
    }
    boolean thousands = after.group().length() == 3 && !before.group().startsWith("0");
    // A comma with no space after it, among others that have one, is a decimal comma.
    boolean decimal =
        SPACED_COMMA_BEFORE.matcher(around(-Limits.VALUE_CHARACTERS, 0)).find()
            || SPACED_COMMA_NEXT.matcher(around(0, Limits.VALUE_CHARACTERS)).lookingAt();
    if (thousands || decimal) {
      String typed = before.group() + after.group();
      throw refuse(
          Problem.quote(typed)
              + " between brackets could be one number or two; write "
              + typed.replace(",", thousands ? "_" : ".")
              + " for one, or put a space after the comma for two");
    }
  }

  /** The YAML source between two offsets from the start of the current token. */
  private String around(int from, int to) {
    int token = (int) parser.currentTokenLocation().getCharOffset();
    int start = Math.max(0, token + from);
    int end = Math.min(source.length, token + to);
    return start < end ? new String(source, start, end - start) : "";
  }

  private JsonToken advance() throws IOException {
    JsonToken token = parser.nextToken();
    if (token == null) {
      throw refuse("the file ends too soon; close its brackets");
    }
    return token;
  }

  private Location here() {
    return lines.apply(parser.currentTokenLocation().getLineNr());
  }

  private InvalidInputException refuse(String message) {
    return new InvalidInputException(here(), message);
  }
}
