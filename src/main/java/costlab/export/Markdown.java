package costlab.export;

import costlab.formula.WorkedStep;
import costlab.report.Chart;
import costlab.report.Table;
import costlab.report.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Markdown that reads the same on GitHub, in MkDocs and in MyST; or MDX, as Docusaurus reads it.
 */
final class Markdown implements Syntax {
  static final Markdown PORTABLE = new Markdown(Markdown::escapePortably);
  static final Markdown MDX = new Markdown(Markdown::escapeForMdx);

  /** Ends with the character that would make a line a list, a directive or a statement. */
  private static final Pattern BLOCK_START =
      Pattern.compile("[-+=:%!?(/]|\\d+[.)](?= |$)|i(?=mport )|e(?=xport )");

  private static final Pattern BACKTICKS = Pattern.compile("`+");
  private static final String LINE_BREAK = "<br />";

  private final Function<Character, String> special;

  private Markdown(Function<Character, String> special) {
    this.special = special;
  }

  /**
   * MkDocs knows few backslash escapes. GitHub looks for mathematics, mentions, issue numbers and
   * emoji after it has read the Markdown, so only an element of their own hides those.
   */
  private static String escapePortably(char c) {
    return switch (c) {
      case '\\', '`', '*', '_', '{', '}', '|', '!' -> "\\" + c;
      case '$' -> "<span>" + Inline.reference(c) + "</span>";
      case '@', '#', ':', '.' -> "<span>" + c + "</span>";
      default -> Inline.reference(c);
    };
  }

  private static String escapeForMdx(char c) {
    return "\\" + c;
  }

  @Override
  public String heading(String title, boolean top) {
    return (top ? "## " : "### ") + tidy(words(title));
  }

  @Override
  public String caption(String title) {
    return tidy(bold(title));
  }

  @Override
  public String paragraph(Value text) {
    String line = tidy(inline(text));
    Matcher start = BLOCK_START.matcher(line);
    if (!start.lookingAt()) {
      return line;
    }
    int last = start.end() - 1;
    return line.substring(0, last) + Inline.reference(line.charAt(last)) + line.substring(last + 1);
  }

  /** Never tidied, since the rest of its sentence may hold a second dollar sign. */
  @Override
  public String phrase(Value text) {
    return inline(text);
  }

  @Override
  public String list(List<? extends Value> items) {
    return items.stream().map(item -> "- " + paragraph(item)).collect(Collectors.joining("\n"));
  }

  @Override
  public String table(Table table) {
    Grid grid = Grid.of(table);
    List<String> lines = new ArrayList<>();
    lines.add(row(grid.lanes().stream().map(lane -> words(lane.heading()))));
    lines.add(row(grid.lanes().stream().map(lane -> lane.numeric() ? "--:" : "---")));
    grid.rows().forEach(cells -> lines.add(row(cells.stream().map(this::inline))));
    return String.join("\n", lines);
  }

  @Override
  public String steps(List<WorkedStep> steps) {
    return IntStream.range(0, steps.size())
        .mapToObj(i -> (i + 1) + ". " + tidy(step(steps.get(i))))
        .collect(Collectors.joining("\n"));
  }

  @Override
  public String chart(Chart chart, String image) {
    // The text of an image cannot hold elements, so its specials become references.
    String label = replaceSpecials(Inline.oneLine(chart.title()), Inline::reference);
    return image.isEmpty() ? "" : "![" + label + "](" + Inline.url(image) + ")";
  }

  private String step(WorkedStep step) {
    StringBuilder text = new StringBuilder(bold(step.title()));
    if (!step.formula().isEmpty()) {
      text.append(" = ").append(words(step.formula()));
      text.append(LINE_BREAK).append("= ").append(code(step.numbers()));
    }
    text.append(" = ").append(bold(step.result()));
    step.notes().forEach(note -> text.append(LINE_BREAK).append(words(note)));
    return text.toString();
  }

  private String row(Stream<String> cells) {
    return cells.map(this::tidy).collect(Collectors.joining(" | ", "| ", " |"));
  }

  /** Mathematics needs two dollar signs, so one that is alone in its block stays readable. */
  private String tidy(String block) {
    String dollar = special.apply('$');
    String rest = block.replace(dollar, "");
    boolean alone = block.length() - rest.length() == dollar.length() && !rest.contains("$");
    return alone ? block.replace(dollar, "$") : block;
  }

  private String bold(String text) {
    return "**" + words(text) + "**";
  }

  private static String code(String text) {
    int longest =
        BACKTICKS.matcher(text).results().mapToInt(run -> run.group().length()).max().orElse(0);
    String fence = "`".repeat(longest + 1);
    String padding = longest == 0 ? "" : " ";
    return fence + padding + Inline.oneLine(text) + padding + fence;
  }

  private String words(String text) {
    return inline(new Value.Words(text));
  }

  private String inline(Value value) {
    return Inline.write(
        value,
        text -> replaceSpecials(text, special),
        (label, url) -> "[" + label + "](" + url + ")");
  }

  private static String replaceSpecials(String text, Function<Character, String> escape) {
    StringBuilder escaped = new StringBuilder();
    int copied = 0;
    for (int i = 0; i < text.length(); i++) {
      if (isSpecial(text, i)) {
        escaped.append(text, copied, i).append(escape.apply(text.charAt(i)));
        copied = i + 1;
      }
    }
    return copied == 0 ? text : escaped.append(text, copied, text.length()).toString();
  }

  /** An underscore inside a word, and a colon before a space or in a time, are not markup. */
  private static boolean isSpecial(String text, int at) {
    return switch (text.charAt(at)) {
      case '\\', '`', '*', '{', '}', '|', '<', '>', '&', '[', ']', '~', '$', '@', '#' -> true;
      case '!' -> at == text.length() - 1;
      case '_' -> !(isInWord(before(text, at)) && isInWord(after(text, at)));
      case ':' ->
          after(text, at) != ' ' && !(isDigit(before(text, at)) && isDigit(after(text, at)));
      case '.' -> text.regionMatches(true, at - 3, "www", 0, 3);
      default -> false;
    };
  }

  private static int before(String text, int at) {
    return at == 0 ? ' ' : text.codePointBefore(at);
  }

  private static int after(String text, int at) {
    return at == text.length() - 1 ? ' ' : text.codePointAt(at + 1);
  }

  private static boolean isInWord(int c) {
    return Character.isLetter(c) || isDigit(c);
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }
}
