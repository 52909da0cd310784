package costlab.site.content;

import costlab.files.Yaml;
import costlab.input.Booleans;
import costlab.input.DateOrder;
import costlab.input.Dates;
import costlab.input.Location;
import costlab.input.Node;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.Suggestions;
import costlab.input.UnreadableValueException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The YAML between {@code ---} lines at the top of a page.
 *
 * @param body the rest, with the front matter blanked so that line numbers still hold
 */
record FrontMatter(
    String title,
    String description,
    int order,
    @Nullable LocalDate date,
    List<String> tags,
    boolean draft,
    String body) {
  private static final Pattern OPENING = Pattern.compile("\\A\\s*---[ \\t]*\\n");
  private static final Pattern CLOSING = Pattern.compile("^---[ \\t]*$", Pattern.MULTILINE);
  private static final List<String> KEYS =
      List.of("title", "description", "order", "date", "tags", "draft");
  private static final int LAST = Integer.MAX_VALUE;

  static FrontMatter of(String file, String text, DateOrder dateOrder, Problems problems) {
    Matcher opening = OPENING.matcher(text);
    if (!opening.find()) {
      return absent(text);
    }
    int line = lineAt(text, opening.end());
    Matcher closing = CLOSING.matcher(text);
    if (!closing.find(opening.end())) {
      problems.error(
          new Location(file, line - 1), "the front matter has no end; close it with a line of ---");
      return absent(text);
    }
    Map<String, Node.Scalar> values = new HashMap<>();
    Yaml.parse(text.substring(opening.end(), closing.start()), new Location(file, line), problems)
        .ifPresent(node -> read(node, values, problems));
    return new FrontMatter(
        text(values.get("title")),
        text(values.get("description")),
        order(values.get("order"), problems),
        parsed(values, "date", typed -> Dates.parse(typed, dateOrder), problems).orElse(null),
        Stream.of(text(values.get("tags")).split(","))
            .map(String::strip)
            .filter(tag -> !tag.isEmpty())
            .toList(),
        parsed(values, "draft", Booleans::parse, problems).orElse(false),
        "\n".repeat(lineAt(text, closing.end()) - 1) + text.substring(closing.end()));
  }

  /** The line, from 1, that an offset in the text is on. */
  static int lineAt(CharSequence text, int offset) {
    return 1 + (int) text.chars().limit(offset).filter(each -> each == '\n').count();
  }

  private static void read(Node node, Map<String, Node.Scalar> values, Problems problems) {
    if (!(node instanceof Node.Mapping mapping)) {
      if (!(node instanceof Node.Empty)) {
        problems.error(node.location(), "front matter is keys with values; write title: My page");
      }
      return;
    }
    mapping
        .entries()
        .forEach(
            (key, entry) -> {
              if (!KEYS.contains(key)) {
                problems.error(
                    entry.keyLocation(),
                    "unknown key " + Problem.quote(key) + "; " + Suggestions.hint(key, KEYS));
              } else if (entry.value() instanceof Node.Scalar scalar) {
                values.put(key, scalar);
              } else if (key.equals("tags") && entry.value() instanceof Node.Sequence list) {
                values.put(key, joined(list, problems));
              } else if (!(entry.value() instanceof Node.Empty)) {
                problems.error(entry.keyLocation(), key + " takes one value; put it in quotes");
              }
            });
  }

  private static FrontMatter absent(String text) {
    return new FrontMatter("", "", LAST, null, List.of(), false, text);
  }

  /** A list of tags, as the other way of writing them: with commas. */
  private static Node.Scalar joined(Node.Sequence list, Problems problems) {
    List<String> tags = new ArrayList<>();
    for (Node item : list.items()) {
      if (item instanceof Node.Scalar tag) {
        tags.add(tag.text());
      } else {
        problems.error(item.location(), "a tag is a word or two; write tags: [spot, training]");
      }
    }
    return new Node.Scalar(String.join(",", tags), list.location());
  }

  private static <T> Optional<T> parsed(
      Map<String, Node.Scalar> values, String key, Function<String, T> parser, Problems problems) {
    Node.Scalar value = values.get(key);
    if (value == null) {
      return Optional.empty();
    }
    try {
      return Optional.of(parser.apply(value.text()));
    } catch (UnreadableValueException e) {
      problems.error(value.location(), key + ": " + e.getMessage());
      return Optional.empty();
    }
  }

  private static String text(Node.@Nullable Scalar value) {
    return value == null ? "" : value.text().strip();
  }

  private static int order(Node.@Nullable Scalar value, Problems problems) {
    if (value == null) {
      return LAST;
    }
    try {
      return Integer.parseInt(text(value));
    } catch (NumberFormatException e) {
      problems.error(
          value.location(),
          "order " + Problem.quote(value.text()) + " is not a whole number; write one such as 1");
      return LAST;
    }
  }
}
