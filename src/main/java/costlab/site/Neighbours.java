package costlab.site;

import costlab.input.Problems;
import costlab.lab.Definition;
import costlab.lab.Lab;
import costlab.lab.MatrixCell;
import costlab.site.view.PagePaths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Links from a cell of a matrix to those that differ from it in one key. */
final class Neighbours {
  /** Values shown on each side of the current one, so that a long axis does not fill the page. */
  private static final int REACH = 5;

  private final Lab lab;
  private final Map<String, Map<Map<String, String>, String>> idsByFile = new ConcurrentHashMap<>();

  Neighbours(Lab lab) {
    this.lab = lab;
  }

  List<Map<String, Object>> of(Definition definition, String root) {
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
                axes.add(Map.of("title", GridPages.words(key), "links", links));
              }
            });
    return axes;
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
