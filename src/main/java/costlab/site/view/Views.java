package costlab.site.view;

import costlab.export.svg.Svg;
import costlab.formula.WorkedSection;
import costlab.formula.WorkedStep;
import costlab.page.Html;
import costlab.page.PagePaths;
import costlab.page.ReportLinks;
import costlab.page.ReportMarkup;
import costlab.page.TableRows;
import costlab.page.TableRows.CellLinks;
import costlab.report.Answer;
import costlab.report.Chart;
import costlab.report.Disclosure;
import costlab.report.Exhibit;
import costlab.report.Heading;
import costlab.report.Outline;
import costlab.report.Place;
import costlab.report.Report;
import costlab.report.Source;
import costlab.report.Table;
import costlab.report.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Turns reports into the variables that docs/templates.md describes, for one page. */
public final class Views {
  private final String root;
  private final ReportMarkup markup;

  /** {@code root} is the way from the page to the site's root. */
  public Views(String root) {
    this.root = root;
    this.markup = new ReportMarkup(root);
  }

  public Html html(Value value) {
    return markup.inline(value);
  }

  public Map<String, Object> report(Report report, ReportLinks paths) {
    Heading heading = report.heading();
    Map<String, Object> view = new HashMap<>();
    view.put("id", heading.id());
    view.put("kind", heading.kind());
    view.put("title", heading.title());
    view.put("description", heading.description());
    view.put("asOf", new Value.Day(heading.asOf()).plain());
    view.put("answer", answer(report));
    view.put("working", working(report, paths));
    view.put("exhibits", exhibits(report, paths));
    view.put(
        "questions",
        each(
            report.questions(),
            asked -> Map.of("question", asked.question(), "answer", html(asked.answer()))));
    view.put("notes", each(report.notes(), this::html));
    view.put("notesMarkup", markup.notes(report.notes()));
    view.put("questionsMarkup", markup.questions(report.questions()));
    view.put("disclosure", disclosure(report.disclosure()));
    view.put("sources", sources(report.sources()));
    return view;
  }

  /** In the order of the page, each with its place there. */
  private List<Object> exhibits(Report report, CellLinks paths) {
    List<Object> views = new ArrayList<>();
    for (Place place : Place.values()) {
      for (Exhibit exhibit : Outline.at(report, place)) {
        Map<String, Object> view =
            exhibit(
                exhibit,
                table -> ReportMarkup.shownRows(report, table),
                report.answer().resultId(),
                paths);
        view.put("group", place.group());
        view.put("folded", Outline.isFolded(place, exhibit));
        views.add(view);
      }
    }
    return views;
  }

  public Map<String, Object> answer(Report report) {
    Answer answer = report.answer();
    String figure = answer.figure().rounded().bare();
    return Map.of(
        "caption",
        answer.caption(),
        "figure",
        figure,
        "verdict",
        answer.verdict(),
        "unit",
        answer.figure().rounded().unitWords(),
        "sentence",
        html(answer.sentence()),
        "caveats",
        each(answer.caveats(), this::html),
        "status",
        ReportMarkup.status(report),
        "illustrative",
        report.heading().illustrative(),
        "markup",
        markup.answer(report));
  }

  public Map<String, Object> working(Report report, ReportLinks paths) {
    Function<WorkedSection, Object> view =
        section ->
            Map.of(
                "title",
                section.title(),
                "open",
                ReportMarkup.startsOpen(report, section),
                "steps",
                each(section.steps(), step -> step(step, root + paths.formulaOf(report, step))));
    return Map.of(
        "intro",
        html(report.working().intro()),
        "sections",
        each(report.working().sections(), view),
        "markup",
        markup.working(report, paths));
  }

  public List<Object> sources(List<Source> sources) {
    return each(
        sources,
        source ->
            Map.of(
                "subject",
                source.subject(),
                "citation",
                html(source.citation()),
                "markup",
                markup.source(source)));
  }

  public Map<String, Object> disclosure(Disclosure disclosure) {
    return Map.of(
        "sentence", html(disclosure.sentence()),
        "notes", markup.tieNotes(disclosure));
  }

  /** A line of an index. */
  public Map<String, Object> summary(Summary summary) {
    return Map.of(
        "title",
        summary.title(),
        "href",
        root + PagePaths.scenario(summary.id()),
        "figure",
        summary.figure().plain(),
        "verdict",
        summary.traits().verdict(),
        "caption",
        summary.caption(),
        "where",
        html(summary.where()),
        "cautions",
        summary.traits().cautions(),
        "illustrative",
        summary.illustrative());
  }

  /**
   * A table or a chart.
   *
   * @param shortened gives the rows of a table that the page shows
   * @param keyColumn the column that stands out; or empty
   */
  public Map<String, Object> exhibit(
      Exhibit exhibit, UnaryOperator<Table> shortened, String keyColumn, CellLinks paths) {
    Map<String, Object> view = new HashMap<>();
    view.put("id", exhibit.id());
    view.put("title", exhibit.title());
    view.put("intro", html(exhibit.intro()));
    if (!(exhibit instanceof Table whole)) {
      view.put("svg", new Html(Svg.inline((Chart) exhibit)));
      return view;
    }
    Table shown = shortened.apply(whole);
    TableRows rows = new TableRows(shown, keyColumn, root, paths);
    view.put("columns", rows.columns());
    view.put("body", rows.body());
    view.put("grid", rows.grid());
    view.put("key", rows.key());
    view.put("shownRows", shown.rows().size());
    view.put("totalRows", whole.rows().size());
    view.put("hasHeadline", rows.hasHeadline());
    view.put(
        "tags", each(shown.tags(), tag -> Map.of("words", tag.words(), "meaning", tag.meaning())));
    return view;
  }

  private Map<String, Object> step(WorkedStep step, String href) {
    return Map.of(
        "href",
        href,
        "title",
        step.title(),
        "formula",
        step.formula(),
        "numbers",
        step.numbers(),
        "result",
        step.result(),
        "notes",
        step.notes());
  }

  private static <T> List<Object> each(List<T> items, Function<T, Object> view) {
    return items.stream().map(view).toList();
  }
}
