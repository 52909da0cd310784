package costlab.site;

import costlab.lab.Lab;
import costlab.page.PagePaths;
import costlab.scenario.Kind;
import costlab.site.view.Page;
import costlab.site.view.PageWriter;
import costlab.site.view.Summary;
import costlab.site.view.Views;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The lists of scenarios. The main one stays short however large the lab: a matrix is one line, and
 * the rest of a kind is on that kind's own pages, or found by the search.
 */
final class IndexPages {
  private static final int LINES_A_KIND = 20;
  private static final int LINES_A_PAGE = 200;
  private static final String TEMPLATE = "scenarios.ftlh";

  /** The scenarios of one kind: those with a file of their own, then those of its matrices. */
  private record OfKind(
      Kind kind, List<Summary> single, List<MatrixAnswers> matrices, List<Summary> all) {
    String path() {
      return PagePaths.kind(kind.id());
    }
  }

  private final List<OfKind> groups = new ArrayList<>();

  IndexPages(Lab lab, List<Summary> summaries, List<MatrixAnswers> matrices) {
    for (Kind kind : lab.kinds()) {
      List<Summary> single =
          summaries.stream()
              .filter(each -> each.kind().equals(kind.id()) && each.cell() == null)
              .toList();
      List<MatrixAnswers> own =
          matrices.stream().filter(each -> each.kind().equals(kind.id())).toList();
      List<Summary> all =
          Stream.concat(single.stream(), own.stream().flatMap(each -> each.scenarios().stream()))
              .toList();
      if (!all.isEmpty()) {
        groups.add(new OfKind(kind, single, own, all));
      }
    }
  }

  /** The kinds that have scenarios, each with a link to its list from the site's root. */
  List<Map<String, Object>> kinds() {
    return groups.stream().map(group -> view(group, List.of(), List.of(), "")).toList();
  }

  void write(PageWriter pages) {
    String root = PagePaths.rootOf(PagePaths.SCENARIOS);
    List<Map<String, Object>> overview =
        groups.stream()
            .map(group -> view(group, first(group.single()), first(group.matrices()), root))
            .toList();
    pages.write(
        new Page(
            PagePaths.SCENARIOS,
            TEMPLATE,
            "Scenarios",
            "Worked examples: each prices one job at every provider, and shows the arithmetic and the sources.",
            Map.of("groups", overview)));
    groups.forEach(group -> writeKind(group, pages));
  }

  private static void writeKind(OfKind group, PageWriter pages) {
    for (Pager.Slice<Summary> sheet : Pager.split(group.path(), group.all(), LINES_A_PAGE)) {
      Set<String> ids = sheet.items().stream().map(Summary::id).collect(Collectors.toSet());
      List<MatrixAnswers> startingHere =
          group.matrices().stream()
              .filter(each -> ids.contains(each.scenarios().get(0).id()))
              .toList();
      String root = PagePaths.rootOf(sheet.path());
      pages.write(
          sheet.path(),
          List.of(sheet.items(), startingHere, group.all().size()),
          () ->
              new Page(
                  sheet.path(),
                  TEMPLATE,
                  group.kind().name() + sheet.suffix(),
                  group.kind().question(),
                  Map.of(
                      "groups",
                      List.of(view(group, sheet.items(), startingHere, root)),
                      "pages",
                      sheet.links())));
    }
  }

  private static Map<String, Object> view(
      OfKind group, List<Summary> scenarios, List<MatrixAnswers> matrices, String root) {
    return Map.of(
        "id", group.kind().id(),
        "name", group.kind().name(),
        "question", group.kind().question(),
        "href", root + group.path(),
        "count", group.all().size(),
        "scenarios", scenarios.stream().map(new Views(root)::summary).toList(),
        "grids",
            matrices.stream()
                .map(
                    each ->
                        Map.of(
                            "title",
                            each.title(),
                            "href",
                            root + each.path(),
                            "count",
                            each.scenarios().size()))
                .toList());
  }

  private static <T> List<T> first(List<T> items) {
    return items.subList(0, Math.min(items.size(), LINES_A_KIND));
  }
}
