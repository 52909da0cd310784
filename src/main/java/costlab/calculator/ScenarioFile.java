package costlab.calculator;

import costlab.export.JsonText;
import costlab.input.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A scenario's keys as YAML, for a reader to keep. */
final class ScenarioFile {
  private static final Pattern PLAIN =
      Pattern.compile("[A-Za-z0-9]([A-Za-z0-9 ._%+/-]*[A-Za-z0-9%])?");

  private ScenarioFile() {}

  static String of(Node.Mapping keys) {
    return String.join("\n", lines(keys)) + "\n";
  }

  private static List<String> lines(Node node) {
    List<String> lines = new ArrayList<>();
    if (node instanceof Node.Scalar scalar) {
      lines.add(quoted(scalar.text()));
    } else if (node instanceof Node.Sequence list) {
      list.items().forEach(item -> indent(lines(item), "- ", lines));
    } else if (node instanceof Node.Mapping mapping) {
      mapping
          .entries()
          .forEach(
              (name, entry) -> {
                List<String> value = lines(entry.value());
                if (entry.value() instanceof Node.Scalar) {
                  lines.add(quoted(name) + ": " + value.get(0));
                } else if (!value.isEmpty()) {
                  lines.add(quoted(name) + ":");
                  indent(value, "  ", lines);
                } else if (entry.value() instanceof Node.Mapping) {
                  // A set of keys with nothing in it still turns its defaults on.
                  lines.add(quoted(name) + ": {}");
                }
              });
    }
    return lines;
  }

  private static void indent(List<String> block, String lead, List<String> lines) {
    for (int i = 0; i < block.size(); i++) {
      lines.add((i == 0 ? lead : "  ") + block.get(i));
    }
  }

  /** A JSON string is YAML too. */
  private static String quoted(String text) {
    return PLAIN.matcher(text).matches() && !text.equalsIgnoreCase("null")
        ? text
        : JsonText.of(text);
  }
}
