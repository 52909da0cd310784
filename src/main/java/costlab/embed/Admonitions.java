package costlab.embed;

import com.vladsch.flexmark.ast.FencedCodeBlock;
import com.vladsch.flexmark.parser.Parser;
import com.vladsch.flexmark.util.ast.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The boxes and tabs of MkDocs and MyST, whose prose CommonMark takes for code. */
final class Admonitions {
  private static final Pattern MKDOCS =
      Pattern.compile("^( *)(?:!!!|\\?{3}\\+?|===[+!]*) +[\\w\"].*");

  private static final Pattern MYST =
      Pattern.compile(
          "\\{(note|tip|hint|important|warning|caution|attention|danger|error|seealso|admonition|dropdown|card|tab-set|tab-item)}.*");

  private Admonitions() {}

  /** Lines as long as these, in which a box of MkDocs is a list's item and one of MyST is open. */
  static List<String> asCommonMark(List<String> lines, Parser parser) {
    List<String> plain = new ArrayList<>(lines);
    plain.replaceAll(
        line ->
            MKDOCS
                .matcher(line)
                .replaceFirst(
                    box ->
                        box.group(1)
                            + "-   x"
                            + Matcher.quoteReplacement(line.substring(box.end(1) + 5))));
    boolean opened = false;
    for (Node node : parser.parse(String.join("\n", plain)).getDescendants()) {
      if (node instanceof FencedCodeBlock fence
          && MYST.matcher(fence.getInfo()).matches()
          && !fence.getClosingMarker().isEmpty()) {
        for (int line : List.of(fence.getStartLineNumber(), fence.getEndLineNumber())) {
          plain.set(line, " ".repeat(plain.get(line).length()));
        }
        opened = true;
      }
    }
    return opened ? asCommonMark(plain, parser) : plain;
  }
}
