package costlab.embed;

import com.vladsch.flexmark.ast.Code;
import com.vladsch.flexmark.ast.FencedCodeBlock;
import com.vladsch.flexmark.ast.HtmlBlock;
import com.vladsch.flexmark.ast.HtmlInline;
import com.vladsch.flexmark.ast.IndentedCodeBlock;
import com.vladsch.flexmark.ast.Link;
import com.vladsch.flexmark.ast.LinkRef;
import com.vladsch.flexmark.ext.tables.TablesExtension;
import com.vladsch.flexmark.parser.Parser;
import com.vladsch.flexmark.util.ast.Node;
import com.vladsch.flexmark.util.data.MutableDataSet;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What stands around each place of a document. In code, a marker is only an example. */
final class Surroundings {
  /** Where a figure stands, which limits how it may be written. */
  enum Enclosure {
    PROSE,
    LINK,
    HTML
  }

  private static final Parser MARKDOWN =
      Parser.builder().extensions(List.of(TablesExtension.create())).build();

  /** In MDX an element holds Markdown, with or without a blank line. */
  private static final Parser MDX =
      Parser.builder(new MutableDataSet().set(Parser.HTML_BLOCK_PARSER, false))
          .extensions(List.of(TablesExtension.create()))
          .build();

  /** Listing, literal, passthrough and comment blocks, and fences. */
  private static final Pattern DELIMITER = Pattern.compile("-{4,}|\\.{4,}|\\+{4,}|/{4,}|```[^`]*");

  private static final Pattern CODE_STYLE = Pattern.compile("\\[(source|listing|literal)\\b.*]");

  private static final Pattern ANCHOR = Pattern.compile("(?i)<a\\s");

  private final List<String> lines;

  /** Where each line's first column is, or would be, in the text that was parsed. */
  private final int[] starts;

  private final BitSet codeLines = new BitSet();
  private final BitSet codeSpans = new BitSet();
  private final BitSet links = new BitSet();
  private final BitSet html = new BitSet();

  /** Lines count from 0, and come without their endings. */
  Surroundings(List<String> lines, Dialect dialect) {
    this.lines = lines;
    this.starts = new int[lines.size()];
    switch (dialect) {
      case MARKDOWN -> readMarkdown(MARKDOWN, Admonitions.asCommonMark(lines, MARKDOWN));
      // MDX has no indented code, and takes a fence at any depth.
      case MDX -> readMarkdown(MDX, lines.stream().map(String::stripLeading).toList());
      case ASCIIDOC -> readAsciiDoc(lines.stream().map(String::stripTrailing).toList());
    }
  }

  /** The line with spaces in the place of its code. */
  String withoutCode(int line) {
    char[] text = lines.get(line).toCharArray();
    for (int column = 0; column < text.length; column++) {
      if (codeLines.get(line) || codeSpans.get(offset(line, column))) {
        text[column] = ' ';
      }
    }
    return new String(text);
  }

  Enclosure at(int line, int column) {
    int offset = offset(line, column);
    return html.get(offset) ? Enclosure.HTML : links.get(offset) ? Enclosure.LINK : Enclosure.PROSE;
  }

  private int offset(int line, int column) {
    return Math.max(0, starts[line] + column);
  }

  private void readMarkdown(Parser parser, List<String> parsed) {
    int end = -1;
    for (int line = 0; line < starts.length; line++) {
      end += 1 + parsed.get(line).length();
      starts[line] = end - lines.get(line).length();
    }
    int anchor = -1;
    for (Node node : parser.parse(String.join("\n", parsed)).getDescendants()) {
      if (node instanceof FencedCodeBlock
          || node instanceof IndentedCodeBlock
          || (node instanceof HtmlBlock
              && node.getChars().trimStart().startsWithIgnoreCase("<pre"))) {
        codeLines.set(node.getStartLineNumber(), node.getEndLineNumber() + 1);
      } else if (node instanceof Code) {
        codeSpans.set(node.getStartOffset(), node.getEndOffset());
      } else if (node instanceof Link || (node instanceof LinkRef ref && ref.isDefined())) {
        links.set(node.getStartOffset(), node.getEndOffset());
      } else if (node instanceof HtmlBlock) {
        html.set(node.getStartOffset(), node.getEndOffset());
      } else if (node instanceof HtmlInline && ANCHOR.matcher(node.getChars()).lookingAt()) {
        anchor = node.getStartOffset();
      } else if (node instanceof HtmlInline
          && anchor >= 0
          && node.getChars().equalsIgnoreCase("</a>")) {
        links.set(anchor, node.getEndOffset());
        anchor = -1;
      }
    }
  }

  private void readAsciiDoc(List<String> lines) {
    int line = 0;
    while (line < lines.size()) {
      String above = line == 0 ? "" : lines.get(line - 1);
      String end = endOfCode(above, lines.get(line));
      if (end != null) {
        int length = lines.subList(line + 1, lines.size()).indexOf(end);
        int last = length < 0 ? lines.size() : line + 1 + length;
        codeLines.set(line, last + 1);
        line = last;
      }
      line++;
    }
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
