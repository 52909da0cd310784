package costlab.calculator;

import static costlab.export.JsonText.object;

import costlab.export.HtmlText;
import costlab.export.Part;
import costlab.export.svg.Svg;
import costlab.input.Location;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.page.Downloads;
import costlab.page.Html;
import costlab.page.ReportLinks;
import costlab.page.ReportMarkup;
import costlab.page.TableRows;
import costlab.report.Chart;
import costlab.report.Exhibit;
import costlab.report.Outline;
import costlab.report.Place;
import costlab.report.Report;
import costlab.report.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** What the page's script puts in place after an edit. Its types.js describes the fields. */
public final class Redrawing {
  private static final Comparator<Problem> ERRORS_FIRST =
      Comparator.comparing(Problem::severity).thenComparing(Problem::message);

  private record PagePart(
      String id, String title, String group, boolean isFolded, Supplier<String> body) {
    PagePart(String id, String title, Supplier<String> body) {
      this(id, title, "", false, body);
    }
  }

  private final String root;
  private final ReportLinks links;
  private final ReportMarkup markup;

  Redrawing(String root, ReportLinks links) {
    this.root = root;
    this.links = links;
    this.markup = new ReportMarkup(root);
  }

  /** The ids of the sections that a redrawing would have. */
  public static List<String> partIds(Report report) {
    return new Redrawing("", new ReportLinks(Map.of(), ""))
        .sections(report).stream().map(PagePart::id).toList();
  }

  Object of(Optional<Report> report, Problems problems) {
    return object(
        "problems",
        problems.all().stream().sorted(ERRORS_FIRST).map(Redrawing::problem).toList(),
        "report",
        report.map(this::report).orElse(null));
  }

  private static Object problem(Problem problem) {
    Location at = problem.location();
    boolean isKey = at.line() == 0 && !at.file().contains("/");
    return object(
        "key", isKey ? at.file() : "", "message", problem.message(), "isError", problem.isError());
  }

  private Object report(Report report) {
    return object(
        "title", report.heading().title(),
        "description", report.heading().description(),
        "summary", ReportMarkup.description(report),
        "figure", report.answer().caption() + ": " + report.answer().figure().rounded().plain(),
        "discounts", Form.discounts(report).toList(),
        "answer", markup.answer(report).markup(),
        "parts",
            sections(report).stream()
                .map(
                    each ->
                        object(
                            "id",
                            each.id(),
                            "title",
                            each.title(),
                            "group",
                            each.group(),
                            "isFolded",
                            each.isFolded(),
                            "body",
                            each.body().get()))
                .toList(),
        "ties", markup.inline(report.disclosure().sentence()).markup(),
        "tieNotes", markup.tieNotes(report.disclosure()).stream().map(Html::markup).toList(),
        "mainCsv", report.mainTable().map(Downloads::file).orElse(""),
        "assumed", Form.assumed(report));
  }

  private List<PagePart> sections(Report report) {
    List<PagePart> parts = new ArrayList<>(exhibits(report, Place.CHOICE));
    if (!report.working().sections().isEmpty()) {
      parts.add(
          new PagePart(
              Part.STEPS.id(), Part.STEPS.title(), () -> markup.working(report, links).markup()));
    }
    Place.AFTER_THE_STEPS.forEach(place -> parts.addAll(exhibits(report, place)));
    if (!report.notes().isEmpty()) {
      parts.add(
          new PagePart(
              "notes",
              "What this assumes and leaves out",
              () -> markup.notes(report.notes()).markup()));
    }
    if (!report.questions().isEmpty()) {
      parts.add(
          new PagePart(
              "questions",
              "Common questions",
              () -> markup.questions(report.questions()).markup()));
    }
    parts.add(new PagePart("sources", "Sources and data", () -> sources(report)));
    return parts;
  }

  private List<PagePart> exhibits(Report report, Place place) {
    return Outline.at(report, place).stream()
        .map(
            each ->
                new PagePart(
                    each.id(),
                    each.title(),
                    place.group(),
                    Outline.isFolded(place, each),
                    () -> exhibit(report, each)))
        .toList();
  }

  private String exhibit(Report report, Exhibit exhibit) {
    String intro = "<p class=\"intro\">" + markup.inline(exhibit.intro()).markup() + "</p>\n";
    if (!(exhibit instanceof Table whole)) {
      return intro + Svg.inline((Chart) exhibit);
    }
    Table shown = ReportMarkup.shownRows(report, whole);
    TableRows rows = new TableRows(shown, report.answer().resultId(), root, links);
    String rest =
        shown.rows().size() == whole.rows().size()
            ? ""
            : "<p class=\"rest\"><span>Showing "
                + shown.rows().size()
                + " of "
                + whole.rows().size()
                + " rows.</span> "
                + download(Downloads.file(whole), "All rows as CSV")
                + "</p>\n";
    return intro + rows.grid().markup() + rest + rows.key().markup();
  }

  private String sources(Report report) {
    StringBuilder html = new StringBuilder("<dl class=\"sources\">\n");
    report.sources().forEach(source -> html.append(markup.source(source).markup()));
    html.append("</dl>\n<p class=\"downloads\">");
    Downloads.tables(report)
        .forEach(table -> html.append(download(Downloads.file(table), Downloads.title(table))));
    return html + download(Downloads.JSON, Downloads.JSON_TITLE) + "</p>\n";
  }

  /** A link would lead to the published file, so the script makes this one when it is asked for. */
  private static String download(String file, String label) {
    return "<button type=\"button\" class=\"button\" data-download=\""
        + HtmlText.escape(file)
        + "\">"
        + HtmlText.escape(label)
        + "</button> ";
  }
}
