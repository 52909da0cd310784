package costlab.embed;

import com.vladsch.flexmark.ast.FencedCodeBlock;
import com.vladsch.flexmark.ast.HtmlBlock;
import com.vladsch.flexmark.ast.IndentedCodeBlock;
import com.vladsch.flexmark.parser.Parser;
import com.vladsch.flexmark.util.ast.Node;
import com.vladsch.flexmark.util.data.MutableDataSet;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the lines of a document that are shown as code, where a marker is only an example. */
final class CodeLines {
  private static final Parser MARKDOWN = Parser.builder().build();

  /** In MDX an element holds Markdown, with or without a blank line. */
  private static final Parser MDX =
      Parser.builder(new MutableDataSet().set(Parser.HTML_BLOCK_PARSER, false)).build();

  /** Listing, literal, passthrough and comment blocks, and fences. */
  private static final Pattern DELIMITER = Pattern.compile("-{4,}|\\.{4,}|\\+{4,}|/{4,}|```[^`]*");

  private static final Pattern CODE_STYLE = Pattern.compile("\\[(source|listing|literal)\\b.*]");

  private CodeLines() {}

  /** Lines count from 0, and come without their endings. */
  static BitSet of(List<String> lines, Dialect dialect) {
    return switch (dialect) {
      case MARKDOWN -> inMarkdown(MARKDOWN, lines);
      // MDX has no indented code, and takes a fence at any depth.
      case MDX -> inMarkdown(MDX, lines.stream().map(String::stripLeading).toList());
      case ASCIIDOC -> inAsciiDoc(lines.stream().map(String::stripTrailing).toList());
    };
  }

  private static BitSet inMarkdown(Parser parser, List<String> lines) {
    BitSet code = new BitSet();
    for (Node node : parser.parse(String.join("\n", lines)).getDescendants()) {
      if (node instanceof FencedCodeBlock
          || node instanceof IndentedCodeBlock
          || (node instanceof HtmlBlock
              && node.getChars().trimStart().startsWithIgnoreCase("<pre"))) {
        code.set(node.getStartLineNumber(), node.getEndLineNumber() + 1);
      }
    }
    return code;
  }

  private static BitSet inAsciiDoc(List<String> lines) {
    BitSet code = new BitSet();
    int line = 0;
    while (line < lines.size()) {
      String above = line == 0 ? "" : lines.get(line - 1);
      String end = endOfCode(above, lines.get(line));
      if (end != null) {
        int length = lines.subList(line + 1, lines.size()).indexOf(end);
        int last = length < 0 ? lines.size() : line + 1 + length;
        code.set(line, last + 1);
        line = last;
      }
      line++;
    }
    return code;
  }

  /** The line that ends the code which starts here; null where none starts. */
  private static @Nullable String endOfCode(String above, String line) {
    if (DELIMITER.matcher(line).matches() && !underlines(above, line)) {
      return line.startsWith("`") ? "```" : line;
    }
    if (CODE_STYLE.matcher(above).matches()
        && !line.isEmpty()
        && !line.matches("\\[.*]|\\.\\S.*")) {
      return line.equals("--") ? line : "";
    }
    return null;
  }

  /** An old-style section title has a rule of about its own length under it. */
  private static boolean underlines(String above, String line) {
    return line.matches("-+|\\++")
        && !above.isEmpty()
        && Character.isLetterOrDigit(above.charAt(0))
        && Math.abs(above.length() - line.length()) <= 1;
  }
}
