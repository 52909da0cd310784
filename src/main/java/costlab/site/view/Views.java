package costlab.site.view;

import costlab.export.svg.Svg;
import costlab.formula.WorkedSection;
import costlab.formula.WorkedStep;
import costlab.report.Answer;
import costlab.report.Chart;
import costlab.report.Column;
import costlab.report.Disclosure;
import costlab.report.Exhibit;
import costlab.report.Figure;
import costlab.report.Heading;
import costlab.report.Report;
import costlab.report.Source;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns reports into the variables that docs/templates.md describes, for one page. */
public final class Views {
  /**
   * Rows of a report's table other than its ranking; past this, a page is no place to read them.
   */
  private static final int MOST_ROWS = 100;

  private static final int MOST_OPEN_STEPS = 12;

  private final String root;

  /** {@code root} is the way from the page to the site's root. */
  public Views(String root) {
    this.root = root;
  }

  /** The rows of a table that its report's page shows. */
  public static Table shownRows(Report report, Table table) {
    int limit = table.id().equals(Report.RANKING) ? report.heading().rankingRows() : MOST_ROWS;
    return table.rows().size() <= limit ? table : table.top(limit);
  }

  public Html html(Value value) {
    return new Markup(root).inline(value).html();
  }

  /** Cells link to the pages that {@code paths} gives, but for the ranking, which is redrawn. */
  public Map<String, Object> report(
      Report report, BiFunction<Column, Value, @Nullable String> paths) {
    Heading heading = report.heading();
    Map<String, Object> view = new HashMap<>();
    view.put("id", heading.id());
    view.put("kind", heading.kind());
    view.put("title", heading.title());
    view.put("description", heading.description());
    view.put("asOf", new Value.Day(heading.asOf()).plain());
    view.put("answer", answer(report));
    view.put("working", working(report));
    view.put(
        "exhibits",
        each(
            report.exhibits(),
            exhibit ->
                exhibit instanceof Table table && !table.id().equals(Report.RANKING)
                    ? table(table, shownRows(report, table), keyColumn(report), paths)
                    : exhibit(report, exhibit)));
    view.put(
        "questions",
        each(
            report.questions(),
            asked -> Map.of("question", asked.question(), "answer", html(asked.answer()))));
    view.put("notes", each(report.notes(), this::html));
    view.put("disclosure", disclosure(report.disclosure()));
    view.put("sources", sources(report.sources()));
    return view;
  }

  /**
   * "An estimate, not a quote" and the price's date, unless the answer says so itself or, having no
   * price and no working, is no estimate.
   */
  public static String status(Report report) {
    Answer answer = report.answer();
    if (answer.sentence().plain().contains("not a quote") || !report.isEstimate()) {
      return "";
    }
    return answer.pricedOn() == null
        ? "An estimate, not a quote."
        : "An estimate, not a quote, at prices of "
            + new Value.Day(answer.pricedOn()).plain()
            + ".";
  }

  public Map<String, Object> answer(Report report) {
    Answer answer = report.answer();
    String figure = answer.figure().bare();
    return Map.of(
        "caption", answer.caption(),
        "figure", figure,
        "unit", answer.figure().plain().substring(figure.length()).strip(),
        "sentence", html(answer.sentence()),
        "caveats", each(answer.caveats(), this::html),
        "status", status(report),
        "illustrative", report.heading().illustrative());
  }

  /** In a long working, only the sections that reach the answer's figure start open. */
  public Map<String, Object> working(Report report) {
    List<WorkedSection> sections = report.working().sections();
    boolean isShort =
        sections.stream().mapToInt(each -> each.steps().size()).sum() <= MOST_OPEN_STEPS;
    double answer = report.answer().figure().value();
    Function<WorkedSection, Object> view =
        section ->
            Map.of(
                "title", section.title(),
                "open",
                    isShort || section.steps().stream().anyMatch(step -> step.value() == answer),
                "steps", each(section.steps(), Views::step));
    return Map.of("intro", html(report.working().intro()), "sections", each(sections, view));
  }

  public List<Object> sources(List<Source> sources) {
    return each(
        sources,
        source -> Map.of("subject", source.subject(), "citation", html(source.citation())));
  }

  public Map<String, Object> disclosure(Disclosure disclosure) {
    return Map.of(
        "sentence", html(disclosure.sentence()),
        "notes",
            disclosure.tied().stream()
                .filter(vendor -> !vendor.note().isEmpty())
                .map(vendor -> html(Text.of("{}: {}", vendor, vendor.note())))
                .toList());
  }

  /** A table with all its rows, or a chart. */
  public Map<String, Object> exhibit(Exhibit exhibit) {
    if (exhibit instanceof Table table) {
      return table(table, (column, value) -> null);
    }
    Map<String, Object> view = heading(exhibit);
    view.put("svg", new Html(Svg.inline((Chart) exhibit)));
    return view;
  }

  /** A table whose cells link to the pages that {@code paths} gives, from the site's root. */
  public Map<String, Object> table(Table table, BiFunction<Column, Value, @Nullable String> paths) {
    return table(table, table, "", paths);
  }

  /** Some rows of a report's table. */
  public Map<String, Object> table(Report report, Table whole, Table shown) {
    return table(whole, shown, keyColumn(report), (column, value) -> null);
  }

  /** A line of an index. */
  public Map<String, Object> summary(Summary summary) {
    return Map.of(
        "title", summary.title(),
        "href", root + PagePaths.scenario(summary.id()),
        "figure", summary.figure().plain(),
        "caption", summary.caption(),
        "where", html(summary.where()),
        "illustrative", summary.illustrative());
  }

  /** As its report's page shows it. */
  public Map<String, Object> exhibit(Report report, Exhibit exhibit) {
    return exhibit instanceof Table table
        ? table(report, table, shownRows(report, table))
        : exhibit(exhibit);
  }

  private Map<String, Object> table(
      Table whole,
      Table shown,
      String keyColumn,
      BiFunction<Column, Value, @Nullable String> paths) {
    TableRows rows = new TableRows(shown, keyColumn);
    Map<String, Object> view = heading(whole);
    view.put("columns", rows.columns());
    view.put("body", rows.body(root, paths));
    view.put("shownRows", shown.rows().size());
    view.put("totalRows", whole.rows().size());
    view.put("hasHeadline", shown.rows().stream().anyMatch(shown::isHeadline));
    view.put(
        "tags", each(shown.tags(), tag -> Map.of("words", tag.words(), "meaning", tag.meaning())));
    return view;
  }

  private Map<String, Object> heading(Exhibit exhibit) {
    Map<String, Object> view = new HashMap<>();
    view.put("id", exhibit.id());
    view.put("title", exhibit.title());
    view.put("intro", html(exhibit.intro()));
    return view;
  }

  private static String keyColumn(Report report) {
    Figure figure = report.answer().figure();
    return report.results().entrySet().stream()
        .filter(result -> figure.isKnown() && result.getValue().equals(figure))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse("");
  }

  private static Map<String, Object> step(WorkedStep step) {
    return Map.of(
        "title", step.title(),
        "formula", step.formula(),
        "numbers", step.numbers(),
        "result", step.result(),
        "notes", step.notes());
  }

  private static <T> List<Object> each(List<T> items, Function<T, Object> view) {
    return items.stream().map(view).toList();
  }
}
