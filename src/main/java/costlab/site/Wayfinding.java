package costlab.site;

import costlab.engine.Definition;
import costlab.engine.MatrixCell;
import costlab.input.Node;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.page.PagePaths;
import costlab.report.Report;
import costlab.scenario.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A scenario page's links to others. They depend only on its own file and the scenarios that it
 * names, so that saving one scenario does not redo every page.
 */
final class Wayfinding {
  /** Values shown on each side of the current one, so that a long axis does not fill the page. */
  private static final int REACH = 5;

  private final Lab lab;
  private final Map<String, Map<Map<String, String>, String>> idsByFile = new ConcurrentHashMap<>();

  Wayfinding(Lab lab) {
    this.lab = lab;
  }

  List<Map<String, String>> trail(Report report, String root) {
    Kind kind = kindOf(report);
    return List.of(
        link("Scenarios", root + PagePaths.SCENARIOS),
        link(kind.name(), root + PagePaths.kind(kind.id())));
  }

  List<Map<String, String>> related(Definition definition, Report report, String root) {
    List<Map<String, String>> links = new ArrayList<>();
    for (String id : report.related()) {
      Node title =
          lab.definition(id, new Problems())
              .flatMap(other -> other.keys().get("title"))
              .orElse(null);
      links.add(
          link(
              title instanceof Node.Scalar words ? words.text() : id,
              root + PagePaths.scenario(id)));
    }
    MatrixCell cell = definition.cell();
    if (cell != null) {
      links.add(
          link("The whole grid: " + cell.matrixTitle(), root + PagePaths.grid(cell.matrixId())));
    }
    Kind kind = kindOf(report);
    links.add(link(kind.name() + ": every scenario", root + PagePaths.kind(kind.id())));
    return links;
  }

  /** The keys of the {@link #neighbours}, in their order. */
  static List<String> axes(Definition definition) {
    MatrixCell cell = definition.cell();
    return cell == null
        ? List.of()
        : cell.axes().entrySet().stream()
            .filter(axis -> axis.getValue().size() > 1)
            .map(Map.Entry::getKey)
            .toList();
  }

  /** For each key of its matrix, the scenarios that differ from this one in that key alone. */
  List<Map<String, Object>> neighbours(Definition definition, String root) {
    MatrixCell cell = definition.cell();
    if (cell == null) {
      return List.of();
    }
    Map<Map<String, String>, String> ids =
        idsByFile.computeIfAbsent(definition.file(), this::idsByPosition);
    List<Map<String, Object>> axes = new ArrayList<>();
    cell.axes()
        .forEach(
            (key, values) -> {
              int here = values.indexOf(cell.position().get(key));
              List<Map<String, Object>> links = new ArrayList<>();
              for (String value :
                  values.subList(
                      Math.max(0, here - REACH), Math.min(values.size(), here + REACH + 1))) {
                Map<String, String> position = new HashMap<>(cell.position());
                position.put(key, value);
                String id = ids.get(position);
                if (id != null) {
                  links.add(
                      Map.of(
                          "title",
                          value,
                          "href",
                          root + PagePaths.scenario(id),
                          "current",
                          id.equals(definition.id())));
                }
              }
              if (links.size() > 1) {
                axes.add(Map.of("title", cell.heading(key), "links", links));
              }
            });
    return axes;
  }

  private Kind kindOf(Report report) {
    return lab.kinds().stream()
        .filter(kind -> kind.id().equals(report.heading().kind()))
        .findFirst()
        .orElseThrow();
  }

  private static Map<String, String> link(String title, String href) {
    return Map.of("title", title, "href", href);
  }

  private Map<Map<String, String>, String> idsByPosition(String file) {
    Map<Map<String, String>, String> ids = new HashMap<>();
    // The file's problems were reported when the build read it.
    for (Definition each : lab.definitionsIn(file, new Problems())) {
      if (each.cell() != null) {
        ids.put(each.cell().position(), each.id());
      }
    }
    return ids;
  }
}
