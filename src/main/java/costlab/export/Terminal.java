package costlab.export;

import costlab.formula.WorkedStep;
import costlab.report.Chart;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Plain text for a terminal of 100 columns. */
final class Terminal implements Syntax {
  static final int WIDTH = 100;

  @Override
  public String heading(String title, boolean top) {
    List<String> lines = Wrap.lines(title, WIDTH);
    String rule = (top ? "=" : "-").repeat(lines.stream().mapToInt(Wrap::width).max().orElse(0));
    return (top ? "" : "\n") + String.join("\n", lines) + "\n" + rule;
  }

  @Override
  public String caption(String title) {
    return Wrap.hanging("", title);
  }

  @Override
  public String paragraph(Value text) {
    return Wrap.hanging("", text.plain());
  }

  @Override
  public String smallPrint(Value text) {
    return paragraph(text instanceof Text sentence ? withAddresses(sentence) : text);
  }

  @Override
  public String list(List<? extends Value> items) {
    return items.stream()
        .map(item -> Wrap.hanging("  - ", item.plain()))
        .collect(Collectors.joining("\n"));
  }

  @Override
  public String table(Table table) {
    return TerminalTable.write(Grid.of(table));
  }

  @Override
  public String steps(List<WorkedStep> steps) {
    return steps.stream().map(Terminal::step).collect(Collectors.joining("\n"));
  }

  @Override
  public boolean isReadFromTheEnd() {
    return true;
  }

  @Override
  public String chart(Chart chart, String image) {
    return "";
  }

  private static String step(WorkedStep step) {
    List<String> lines = new ArrayList<>();
    if (step.formula().isEmpty()) {
      lines.add(Wrap.hanging("  ", step.title() + " = " + step.result()));
    } else {
      lines.add(Wrap.hanging("  ", step.title()));
      Stream.of(step.formula(), step.numbers(), step.result())
          .forEach(line -> lines.add(Wrap.hanging("    = ", line)));
    }
    step.notes().forEach(note -> lines.add(Wrap.hanging("      ", note)));
    return String.join("\n", lines);
  }

  private static Text withAddresses(Text text) {
    return new Text(
        text.spans().stream()
            .map(
                span ->
                    span instanceof Value.Link link
                        ? Text.of("{} <{}>", link.label(), link.url())
                        : span)
            .toList());
  }
}
