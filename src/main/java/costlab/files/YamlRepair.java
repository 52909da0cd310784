package costlab.files;

import costlab.input.InvalidInputException;
import costlab.input.Location;
import costlab.input.TypedText;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Undoes what editors and word processors do to YAML: tabs, non-breaking spaces and smart quotes.
 * Every line keeps its number, and the words of a {@code |} or {@code >} block are left alone.
 */
final class YamlRepair {
  private static final char NO_BREAK_SPACE = 0xA0;
  private static final Pattern DAMAGE = Pattern.compile("[\\t\\xA0“”„‘’]");
  private static final Pattern LINE =
      Pattern.compile("(\\h*+)((?:-\\h++)*+(?:[\\w.-]++\\h*+:(?:\\h++|$))?)(.*)", Pattern.DOTALL);
  private static final Pattern BLOCK = Pattern.compile("[|>][-+\\d]*+\\h*+(#.*)?");
  private static final String QUOTED = "(?:[“„”]([^“”]*+)[”“]|‘([^‘]*?)’)";
  private static final Pattern QUOTED_VALUE = Pattern.compile("^" + QUOTED + "(?=\\h++#|$)");
  private static final Pattern QUOTED_ITEM =
      Pattern.compile("\"[^\"]*+\"|'[^']*+'|(?<=[\\[{,:] {0,3})" + QUOTED + "(?= *+[,:\\]}])");

  private YamlRepair() {}

  static String repair(String text, IntFunction<Location> locations) {
    if (!DAMAGE.matcher(text).find()) {
      return text;
    }
    String[] lines = text.split("\n", -1);
    int blockIndent = Integer.MAX_VALUE;
    Set<Boolean> indentedByTab = new HashSet<>();
    for (int i = 0; i < lines.length; i++) {
      Matcher line = LINE.matcher(lines[i]);
      if (!line.matches() || line.end(1) == lines[i].length()) {
        lines[i] = "";
        continue;
      }
      String indent = line.group(1).replace("\t", "  ").replace(NO_BREAK_SPACE, ' ');
      if (indent.length() > blockIndent) {
        lines[i] = indent + lines[i].substring(line.end(1));
        continue;
      }
      String lead = line.group(2).replace('\t', ' ').replace(NO_BREAK_SPACE, ' ');
      String value = TypedText.strip(line.group(3));
      if (!(lead + value).startsWith("#")) {
        if (indent.isEmpty()) {
          indentedByTab.clear();
        } else if (indentedByTab.add(lines[i].startsWith("\t")) && indentedByTab.size() > 1) {
          throw new InvalidInputException(
              locations.apply(i + 1),
              "tabs and spaces are mixed in the indentation, so the nesting is ambiguous; indent"
                  + " with spaces only");
        }
      }
      blockIndent =
          BLOCK.matcher(value).matches() ? indent.length() + ownerColumn(lead) : Integer.MAX_VALUE;
      lines[i] = indent + lead + straighten(value.replace('\t', ' '));
    }
    return String.join("\n", lines);
  }

  /** Where the key, or else the last dash, starts. A block's lines are indented beyond it. */
  private static int ownerColumn(String lead) {
    int dash = lead.lastIndexOf("- ");
    if (dash < 0) {
      return 0;
    }
    return lead.contains(":") ? dash + 2 : dash;
  }

  /** Smart quotes round a whole value become YAML's own. Those inside a sentence are its text. */
  private static String straighten(String value) {
    Pattern quoted = value.startsWith("[") || value.startsWith("{") ? QUOTED_ITEM : QUOTED_VALUE;
    return quoted
        .matcher(value)
        .replaceAll(
            match -> {
              String words = match.group(1) != null ? match.group(1) : match.group(2);
              return Matcher.quoteReplacement(
                  words == null ? match.group() : "'" + words.replace("'", "''") + "'");
            });
  }
}
