package costlab.site.content;

import costlab.files.Yaml;
import costlab.input.Location;
import costlab.input.Node;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.Suggestions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The YAML between {@code ---} lines at the top of a page.
 *
 * @param body the rest, with the front matter blanked so that line numbers still hold
 */
record FrontMatter(String title, String description, int order, String body) {
  private static final Pattern OPENING = Pattern.compile("\\A\\s*---[ \\t]*\\n");
  private static final Pattern CLOSING = Pattern.compile("^---[ \\t]*$", Pattern.MULTILINE);
  private static final List<String> KEYS = List.of("title", "description", "order");
  private static final int LAST = Integer.MAX_VALUE;

  static FrontMatter of(String file, String text, Problems problems) {
    Matcher opening = OPENING.matcher(text);
    if (!opening.find()) {
      return new FrontMatter("", "", LAST, text);
    }
    int line = lineAt(text, opening.end());
    Matcher closing = CLOSING.matcher(text);
    if (!closing.find(opening.end())) {
      problems.error(
          new Location(file, line - 1), "the front matter has no end; close it with a line of ---");
      return new FrontMatter("", "", LAST, text);
    }
    Map<String, Node.Scalar> values = new HashMap<>();
    Yaml.parse(text.substring(opening.end(), closing.start()), new Location(file, line), problems)
        .ifPresent(node -> read(node, values, problems));
    return new FrontMatter(
        text(values.get("title")),
        text(values.get("description")),
        order(values.get("order"), problems),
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
              } else if (!(entry.value() instanceof Node.Empty)) {
                problems.error(entry.keyLocation(), key + " takes one value; put it in quotes");
              }
            });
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
