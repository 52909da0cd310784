package costlab.site.content;

import costlab.export.HtmlText;
import costlab.input.Location;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.lab.Reference;
import costlab.lab.Reference.WrongException;
import costlab.page.Html;
import costlab.page.PagePaths;
import costlab.page.ReportLinks;
import costlab.page.ReportMarkup;
import costlab.page.TableRows.CellLinks;
import costlab.report.Disclosure;
import costlab.report.Exhibit;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Shortlist;
import costlab.report.Table;
import costlab.report.Value;
import costlab.site.template.Templates;
import costlab.site.view.Summary;
import costlab.site.view.Views;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Fills in the quotes of one page from the scenarios' reports. */
final class QuoteFiller {
  /** Where a quote stands in the text. */
  enum Position {
    ALONE,
    IN_TEXT,
    IN_LINK
  }

  /** Finds a scenario's report; empty where it has errors of its own. */
  @FunctionalInterface
  interface Reports {
    Optional<Report> of(String id) throws WrongException;
  }

  private static final String ANSWER = "answer";
  private static final String STEPS = "steps";
  private static final String LINK = "link";

  private final Reports reports;
  private final Templates templates;
  private final Map<String, Object> site;
  private final ReportLinks links;
  private final String root;
  private final Views views;
  private final Problems problems;
  private final Map<String, Report> quoted = new LinkedHashMap<>();

  QuoteFiller(
      Reports reports,
      Templates templates,
      Map<String, Object> site,
      ReportLinks links,
      String root,
      Problems problems) {
    this.reports = reports;
    this.templates = templates;
    this.site = site;
    this.links = links;
    this.root = root;
    this.views = new Views(root);
    this.problems = problems;
  }

  Html resolve(String source, Position place, Location at) {
    try {
      Reference reference = Reference.parse(source);
      Optional<Report> report = reports.of(reference.scenario());
      return report.isEmpty() ? Html.EMPTY : resolve(reference, report.get(), place);
    } catch (WrongException e) {
      problems.error(at, String.valueOf(e.getMessage()));
      return Html.EMPTY;
    }
  }

  /** Says which scenarios the page quoted, with the ties behind their figures. */
  Html sources() {
    if (quoted.isEmpty()) {
      return Html.EMPTY;
    }
    Disclosure disclosure =
        Disclosure.of(
            quoted.values().stream().flatMap(report -> report.disclosure().vendors().stream()));
    return render(
        "parts/quoted.ftlh",
        Map.of(
            "quoted", quoted.values().stream().map(this::summary).toList(),
            "disclosure", views.disclosure(disclosure)));
  }

  private Html resolve(Reference reference, Report report, Position place) throws WrongException {
    Value value = reference.valueIn(report).orElse(null);
    String id = report.heading().id();
    if (reference.part().equals(LINK)) {
      return inline(new Value.ScenarioLink(report.heading().title(), id), "", "", place);
    }
    quoted.putIfAbsent(id, report);
    if (value != null) {
      Value shown = reference.asOnItsPage(value, report);
      return inline(
          shown,
          root + PagePaths.scenario(id) + reference.placeIn(report),
          reference.doubtsIn(report),
          place);
    }
    Map<String, Object> values = new HashMap<>(block(reference, report));
    if (place != Position.ALONE) {
      throw new WrongException(
          Problem.quote(reference.part())
              + " does not fit in a sentence; put it on a line of its own, between blank lines");
    }
    values.put("scenario", summary(report));
    return render("parts/quote.ftlh", values);
  }

  /** A figure leads to its working. */
  private Html inline(Value value, String href, String doubts, Position place) {
    String text = HtmlText.escape(value.plain());
    if (place == Position.IN_LINK) {
      return new Html(text + HtmlText.escape(doubts));
    }
    String markup =
        value instanceof Figure
            ? "<a class=\"live\" href=\"" + href + "\">" + text + "</a>" + HtmlText.escape(doubts)
            : views.html(value).markup();
    return new Html(place == Position.ALONE ? "<p>" + markup + "</p>" : markup);
  }

  private Map<String, Object> block(Reference reference, Report report) throws WrongException {
    if (reference.part().equals(ANSWER)) {
      return Map.of("answer", views.answer(report));
    }
    if (reference.part().equals(STEPS)) {
      return Map.of("working", views.working(report, links));
    }
    List<String> parts = new ArrayList<>(List.of(ANSWER, STEPS, LINK));
    for (Exhibit exhibit : report.exhibits()) {
      if (exhibit.id().equals(reference.part())) {
        UnaryOperator<Table> shortened =
            table ->
                reference.rows() > 0
                    ? Shortlist.top(table, reference.rows())
                    : ReportMarkup.shownRows(report, table);
        return Map.of(
            "exhibit",
            views.exhibit(exhibit, shortened, report.answer().resultId(), CellLinks.NONE));
      }
      parts.add(exhibit.id());
    }
    parts.addAll(report.results().keySet());
    throw new WrongException(
        reference.scenario() + " has no figure, table or chart", reference.part(), parts);
  }

  private Map<String, Object> summary(Report report) {
    return views.summary(Summary.of(report));
  }

  private Html render(String template, Map<String, Object> values) {
    Map<String, Object> all = new HashMap<>(values);
    all.put("site", site);
    all.put("root", root);
    return templates.render(template, all).map(Html::new).orElse(Html.EMPTY);
  }
}
