package costlab.export;

import costlab.formula.WorkedStep;
import costlab.report.Chart;
import costlab.report.Table;
import costlab.report.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** AsciiDoc that can be included at any depth of another document. */
final class AsciiDoc implements Syntax {
  /**
   * Formatting, attributes, macros, description lists, index terms and typographic replacements.
   */
  private static final Pattern SPECIAL =
      Pattern.compile(
          "[*_`#^~+{\\[\\]|\\\\<>&@=\"]|:(?! )|(?<=:):|(?<![\\p{L}\\d)]);"
              + "|\\$(?=\\$)|(?<=-)-|(?<=\\.)\\.|\\((?=\\(|C\\)|R\\)|TM\\))");

  /** A line that starts with a plain word cannot be a list item, a title or an admonition. */
  private static final Pattern PLAIN_START = Pattern.compile("\\p{L}+[ ,]");

  @Override
  public String heading(String title, boolean top) {
    return "[discrete]\n" + (top ? "== " : "=== ") + words(title);
  }

  @Override
  public String caption(String title) {
    return "**" + words(title) + "**";
  }

  @Override
  public String paragraph(Value text) {
    String line = inline(text);
    return PLAIN_START.matcher(line).lookingAt() ? line : "{empty}" + line;
  }

  @Override
  public String list(List<? extends Value> items) {
    return items.stream().map(item -> "* " + paragraph(item)).collect(Collectors.joining("\n"));
  }

  @Override
  public String table(Table table) {
    Grid grid = Grid.of(table);
    List<String> lines = new ArrayList<>();
    lines.add(
        grid.lanes().stream()
            .map(lane -> lane.numeric() ? ">" : "<")
            .collect(Collectors.joining(",", "[%header%autowidth,cols=\"", "\"]")));
    lines.add("|===");
    lines.add(row(grid.lanes().stream().map(lane -> words(lane.heading()))));
    grid.rows().forEach(cells -> lines.add(row(cells.stream().map(AsciiDoc::inline))));
    lines.add("|===");
    return String.join("\n", lines);
  }

  @Override
  public String steps(List<WorkedStep> steps) {
    return steps.stream().map(this::step).collect(Collectors.joining("\n"));
  }

  @Override
  public String chart(Chart chart, String image) {
    return image.isEmpty()
        ? ""
        : "image::" + Inline.url(image) + "[\"" + words(chart.title()) + "\"]";
  }

  private String step(WorkedStep step) {
    StringBuilder text = new StringBuilder(". ").append(caption(step.title()));
    if (!step.formula().isEmpty()) {
      text.append(" = ").append(words(step.formula()));
      text.append(" +\n{empty}= ").append(words(step.numbers()));
    }
    text.append(" = ").append(caption(step.result()));
    step.notes().forEach(note -> text.append(" +\n").append(paragraph(new Value.Words(note))));
    return text.toString();
  }

  private static String row(Stream<String> cells) {
    return cells.collect(Collectors.joining(" | ", "| ", "")).stripTrailing();
  }

  private static String words(String text) {
    return inline(new Value.Words(text));
  }

  private static String inline(Value value) {
    return Inline.write(
        value,
        text ->
            SPECIAL.matcher(text).replaceAll(found -> Inline.reference(found.group().charAt(0))),
        (label, url) -> "link:++" + url.replace("++", "%2B%2B") + "++[" + label + "]");
  }
}
