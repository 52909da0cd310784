package costlab.site.embed;

import costlab.export.Excerpt;
import costlab.export.Format;
import costlab.export.Origin;
import costlab.export.Part;
import costlab.lab.Lab;
import costlab.lab.Settings;
import costlab.page.Html;
import costlab.page.PagePaths;
import costlab.page.ReportLinks;
import costlab.page.ReportMarkup;
import costlab.page.TableRows;
import costlab.report.Embeds;
import costlab.report.Report;
import costlab.site.calculator.Calculators;
import costlab.site.catalog.CatalogPaths;
import costlab.site.output.SiteFiles;
import costlab.site.view.Page;
import costlab.site.view.PageWriter;
import costlab.site.view.Views;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes {@code scenarios/ID/embed/}. Other people's pages point at these names, so they stay. */
public final class EmbedFiles {
  private static final List<Map.Entry<Format, String>> FRAGMENTS =
      List.of(
          Map.entry(Format.MARKDOWN, ".md"),
          Map.entry(Format.MDX, ".mdx"),
          Map.entry(Format.ASCIIDOC, ".adoc"),
          Map.entry(Format.HTML, ".fragment.html"),
          Map.entry(Format.SVG, ".svg"));

  private static final Part CALCULATOR = new Part("calculator", "The calculator");

  private final Report report;
  private final Calculators.OnPage calculator;
  private final Settings settings;
  private final ReportLinks links;
  private final String folder;

  public EmbedFiles(Report report, Calculators.OnPage calculator, Lab lab) {
    this.calculator = calculator;
    this.report = report;
    this.settings = lab.settings();
    this.links = CatalogPaths.fromReports(lab);
    this.folder = Origin.embedFolder(report.heading().id());
  }

  public void write(PageWriter pages, SiteFiles files) {
    switch (report.heading().embeds()) {
      case NONE -> {}
      case BASIC -> {
        pages.write(frame(Part.ANSWER));
        write("answer.md", Format.MARKDOWN, Part.ANSWER, files);
      }
      case ALL -> {
        parts().forEach(part -> pages.write(frame(part)));
        for (Map.Entry<Format, String> fragment : FRAGMENTS) {
          for (Part part : fragment.getKey().parts(report)) {
            write(part.id() + fragment.getValue(), fragment.getKey(), part, files);
          }
        }
        write("badge.svg", Format.BADGE, Part.ANSWER, files);
        write("standalone.html", Format.STANDALONE, Part.WHOLE, files);
      }
    }
  }

  /** What {@code embed/control.ftlh} needs. With no parts it prints nothing. */
  public Map<String, Object> control() {
    Embeds embeds = report.heading().embeds();
    List<Part> parts = embeds == Embeds.NONE ? List.of() : parts();
    return Map.of(
        "id", report.heading().id(),
        "site", settings.baseUrl(),
        "all", embeds == Embeds.ALL,
        "parts",
            parts.stream().map(part -> Map.of("id", part.id(), "title", part.title())).toList());
  }

  private List<Part> parts() {
    List<Part> parts = new ArrayList<>(Part.of(report));
    if (calculator.exists() && report.heading().embeds() == Embeds.ALL) {
      parts.add(parts.indexOf(Part.ANSWER) + 1, CALCULATOR);
    }
    return parts;
  }

  /** A frame is served from the site, so its links are relative and work wherever the site does. */
  private Page frame(Part part) {
    String root = PagePaths.rootOf(folder);
    if (!part.equals(CALCULATOR)) {
      return frame(
          part,
          "embed/part.ftlh",
          Map.of(
              "fragment",
              new Html(
                  Format.frameContent(
                          excerpt(part, root),
                          table ->
                              new TableRows(
                                      table,
                                      report.answer().resultId(),
                                      root,
                                      TableRows.CellLinks.NONE)
                                  .grid()
                                  .markup())
                      + ReportMarkup.priceAge(report).markup())));
    }
    Views views = new Views(root);
    return frame(
        part,
        "embed/calculator.ftlh",
        Map.of(
            "scenario",
            PagePaths.scenario(report.heading().id()),
            "calculator",
            calculator.view(),
            "answer",
            views.answer(report),
            "working",
            views.working(report, links),
            "disclosure",
            views.disclosure(report.disclosure())));
  }

  private Page frame(Part part, String template, Map<String, ?> values) {
    return new Page(
        folder + part.id() + ".html", template, report.heading().title(), part.title(), values);
  }

  /** With no base URL, links are relative, and the control makes them absolute as it copies. */
  private void write(String name, Format format, Part part, SiteFiles files) {
    boolean relative = settings.baseUrl().isEmpty() && format != Format.STANDALONE;
    String root = relative ? PagePaths.rootOf(folder) : settings.baseUrl();
    files.write(folder + name, format.write(excerpt(part, root)));
  }

  private Excerpt excerpt(Part part, String root) {
    return new Excerpt(
        report, part, new Origin(root, settings.publisher()), report.heading().rankingRows());
  }
}
