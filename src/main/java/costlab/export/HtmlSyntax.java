package costlab.export;

import costlab.export.svg.Svg;
import costlab.formula.WorkedStep;
import costlab.report.Chart;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.report.Vendor;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** HTML with no scripts or styles, which takes the look of the page around it. */
final class HtmlSyntax implements Syntax {
  /** For another page, which has its own first-level heading. */
  static final HtmlSyntax FRAGMENT = new HtmlSyntax(Svg::standalone, null, 2);

  private final Function<Chart, String> drawing;
  private final @Nullable Function<Table, String> siteTables;
  private final int topLevel;

  private HtmlSyntax(
      Function<Chart, String> drawing, @Nullable Function<Table, String> siteTables, int topLevel) {
    this.siteTables = siteTables;
    this.drawing = drawing;
    this.topLevel = topLevel;
  }

  /**
   * The content of a page of its own, where even a part needs the report's title.
   *
   * @param siteTables lays a table out as the site does; null where its styles are not there
   */
  static String page(
      Excerpt excerpt,
      Function<Chart, String> drawing,
      @Nullable Function<Table, String> siteTables) {
    HtmlSyntax html = new HtmlSyntax(drawing, siteTables, 1);
    String title = html.heading(excerpt.report().heading().title(), true) + "\n";
    return (excerpt.part().hasTitle() ? "" : title) + Walk.write(excerpt, html);
  }

  /** Safe in an element and in a double-quoted attribute, of HTML or SVG. */
  static String escape(String text) {
    return HtmlText.escape(Inline.oneLine(text));
  }

  @Override
  public String heading(String title, boolean top) {
    return element("h" + (top ? topLevel : topLevel + 1), escape(title));
  }

  @Override
  public String caption(String title) {
    return element("p", strong(title));
  }

  @Override
  public String figure(String caption, String figure) {
    return "<p class=\"costlab-figure\">" + escape(caption) + ": " + strong(figure) + "</p>";
  }

  @Override
  public String paragraph(Value text) {
    return element("p", inline(text));
  }

  @Override
  public String smallPrint(Value text) {
    return element("p", element("small", inline(text)));
  }

  @Override
  public String list(List<? extends Value> items) {
    return lines("ul", items.stream().map(item -> element("li", inline(item))));
  }

  @Override
  public String headlineRow() {
    return siteTables == null ? Syntax.super.headlineRow() : "the highlighted row";
  }

  @Override
  public String table(Table table) {
    if (siteTables != null) {
      return siteTables.apply(table);
    }
    Grid grid = Grid.of(table);
    List<Value> headings =
        grid.lanes().stream().<Value>map(lane -> new Value.Words(lane.heading())).toList();
    String head = element("thead", row(grid, "th", headings));
    String body = lines("tbody", grid.rows().stream().map(cells -> row(grid, "td", cells)));
    return "<div class=\"costlab-table\" role=\"region\" tabindex=\"0\" aria-label=\""
        + escape(table.title())
        + "\">"
        + lines("table", Stream.of(head, body))
        + "</div>";
  }

  @Override
  public String steps(List<WorkedStep> steps) {
    return lines("ol", steps.stream().map(step -> element("li", step(step))));
  }

  @Override
  public String chart(Chart chart, String image) {
    return element("figure", drawing.apply(chart).strip());
  }

  @Override
  public String document(List<String> blocks) {
    return "<div class=\"costlab\">\n" + String.join("\n", blocks) + "\n</div>\n";
  }

  private static String step(WorkedStep step) {
    StringBuilder html = new StringBuilder(strong(step.title()));
    if (!step.formula().isEmpty()) {
      html.append(" = ")
          .append(escape(step.formula()))
          .append("<br>= ")
          .append(escape(step.numbers()));
    }
    html.append(" = ").append(strong(step.result()));
    step.notes().forEach(note -> html.append("<br>").append(element("small", escape(note))));
    return html.toString();
  }

  private static String row(Grid grid, String tag, List<Value> cells) {
    StringBuilder html = new StringBuilder();
    for (int i = 0; i < cells.size(); i++) {
      html.append('<')
          .append(tag)
          .append(grid.lanes().get(i).numeric() ? " align=\"right\">" : ">");
      html.append(inline(cells.get(i))).append("</").append(tag).append('>');
    }
    return element("tr", html.toString());
  }

  private static String inline(Value value) {
    if (value instanceof Text text) {
      return text.spans().stream().map(HtmlSyntax::inline).collect(Collectors.joining());
    }
    if (value instanceof Value.Link link) {
      return link(link.label(), link.url(), false);
    }
    if (value instanceof Vendor vendor && !vendor.url().isEmpty()) {
      return link(vendor.name(), vendor.url(), vendor.tie().isCommercial())
          + escape(vendor.tieSuffix());
    }
    return escape(value.plain());
  }

  private static String link(String label, String url, boolean sponsored) {
    return "<a href=\""
        + escape(url)
        + (sponsored ? "\" rel=\"sponsored\">" : "\">")
        + escape(label)
        + "</a>";
  }

  private static String strong(String text) {
    return element("strong", escape(text));
  }

  private static String lines(String tag, Stream<String> children) {
    return element(tag, children.collect(Collectors.joining("\n", "\n", "\n")));
  }

  private static String element(String tag, String html) {
    return "<" + tag + ">" + html + "</" + tag + ">";
  }
}
