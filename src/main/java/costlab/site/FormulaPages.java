package costlab.site;

import costlab.engine.Kinds;
import costlab.formula.Numbers;
import costlab.formula.Units;
import costlab.lab.Lab;
import costlab.page.PagePaths;
import costlab.page.ReportLinks;
import costlab.scenario.Actual;
import costlab.scenario.Kind;
import costlab.sheet.Chapter;
import costlab.sheet.Chapter.InputOrigin;
import costlab.site.catalog.CatalogPaths;
import costlab.site.view.Page;
import costlab.site.view.PageWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** For each kind, its sheets written out: every formula with all its branches. */
final class FormulaPages {
  private static final Map<InputOrigin, String> ORIGINS =
      Map.of(
          InputOrigin.KEY,
          "From the scenario",
          InputOrigin.CATALOG,
          "From the catalog",
          InputOrigin.FITTED,
          "Fitted to measured runs",
          InputOrigin.GIVEN,
          "From the search, the lab's settings or another sheet");

  private final Lab lab;
  private final ReportLinks links;

  FormulaPages(Lab lab) {
    this.lab = lab;
    links = CatalogPaths.fromReports(lab);
  }

  List<String> paths() {
    return Kinds.ALL.stream().map(kind -> links.formulas(kind.id())).toList();
  }

  void write(PageWriter pages) {
    Kinds.ALL.forEach(kind -> pages.write(page(kind)));
  }

  private Page page(Kind kind) {
    String path = links.formulas(kind.id());
    List<Map<String, Object>> kinds =
        Kinds.ALL.stream()
            .map(
                each ->
                    Map.<String, Object>of(
                        "title",
                        each.name(),
                        "href",
                        PagePaths.rootOf(path) + links.formulas(each.id()),
                        "current",
                        each.equals(kind)))
            .toList();
    return new Page(
        path,
        "formulas.ftlh",
        kind.name() + " formulas",
        "Every formula behind the question “"
            + kind.question()
            + "”, with all its branches, units and fitted constants.",
        Map.of(
            "kinds",
            kinds,
            "sheets",
            Stream.concat(inReadingOrder(kind.formulas()), Actual.formulas().stream())
                .map(this::sheet)
                .toList()));
  }

  /** A sheet is listed before those that it uses, and a reader wants the job before its bill. */
  private static Stream<Chapter> inReadingOrder(List<Chapter> chapters) {
    List<Chapter> reversed = new ArrayList<>(chapters);
    Collections.reverse(reversed);
    return reversed.stream()
        .sorted(Comparator.comparing(chapter -> !chapter.sheet().contains("/")));
  }

  private Map<String, Object> sheet(Chapter chapter) {
    return Map.of(
        "id",
        "sheet-" + chapter.sheet().replace('/', '-'),
        "title",
        chapter.title(),
        "entries",
        chapter.entries().stream().map(this::entry).toList());
  }

  private Map<String, Object> entry(Chapter.ChapterPart entry) {
    if (entry instanceof Chapter.Subheading heading) {
      return Map.of("heading", heading.text());
    }
    if (entry instanceof Chapter.Paragraph paragraph) {
      return Map.of("prose", paragraph.text());
    }
    if (entry instanceof Chapter.InputEntry input) {
      return quantity(
          input.anchor(),
          input.name(),
          input.words(),
          input.unit(),
          origin(input),
          List.of(),
          input.notes());
    }
    Chapter.FormulaEntry formula = (Chapter.FormulaEntry) entry;
    return quantity(
        formula.anchor(),
        formula.name(),
        formula.words(),
        formula.unit(),
        "",
        formula.branches(),
        formula.notes());
  }

  private static Map<String, Object> quantity(
      String anchor,
      String name,
      String words,
      String unit,
      String origin,
      List<Chapter.Branch> branches,
      List<String> notes) {
    return Map.of(
        "id",
        anchor,
        "name",
        name,
        "words",
        words,
        "unit",
        unit,
        "origin",
        origin,
        "notes",
        notes,
        "branches",
        branches.stream()
            .map(branch -> Map.of("condition", branch.condition(), "formula", branch.formula()))
            .toList());
  }

  /** With this lab's own value for a fitted constant. */
  private String origin(Chapter.InputEntry input) {
    String fitted =
        lab.calibration().fits().values().stream()
            .map(fit -> fit.constant(input.name()))
            .filter(value -> input.origin() == InputOrigin.FITTED && !value.isNaN())
            .map(value -> ": " + Numbers.bare(value, Units.NUMBER, Numbers.OPERAND))
            .findFirst()
            .orElse("");
    return ORIGINS.get(input.origin())
        + fitted
        + (input.choices().isEmpty() ? "" : "; one of " + String.join(", ", input.choices()))
        + (input.defaultText().isEmpty() ? "" : "; " + input.defaultText() + " if not given")
        + ".";
  }
}
