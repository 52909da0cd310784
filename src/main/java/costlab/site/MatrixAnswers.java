package costlab.site;

import costlab.engine.MatrixCell;
import costlab.page.PagePaths;
import costlab.site.view.Summary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** The scenarios that one {@code matrix:} expands into, in the order of its lists. */
record MatrixAnswers(
    String id, String title, Map<String, List<String>> axes, List<Summary> scenarios) {
  static List<MatrixAnswers> among(List<Summary> summaries) {
    Map<String, List<Summary>> byId = new TreeMap<>();
    for (Summary summary : summaries) {
      if (summary.cell() != null) {
        byId.computeIfAbsent(summary.cell().matrixId(), id -> new ArrayList<>()).add(summary);
      }
    }
    return byId.values().stream().map(MatrixAnswers::of).toList();
  }

  /** A scenario's value of one of its matrix's keys. */
  static String valueOf(Summary scenario, String key) {
    return Objects.requireNonNull(Objects.requireNonNull(scenario.cell()).position().get(key));
  }

  String kind() {
    return scenarios.get(0).kind();
  }

  /** What every figure is, such as "Cost for a month". */
  String caption() {
    String first = scenarios.get(0).caption();
    return scenarios.stream().allMatch(each -> each.caption().equals(first)) ? first : "Estimates";
  }

  String description() {
    return anyCell().matrixDescription();
  }

  String heading(String key) {
    return anyCell().heading(key);
  }

  private MatrixCell anyCell() {
    return Objects.requireNonNull(scenarios.get(0).cell());
  }

  String path() {
    return PagePaths.grid(id);
  }

  private static MatrixAnswers of(List<Summary> scenarios) {
    MatrixCell any = Objects.requireNonNull(scenarios.get(0).cell());
    Comparator<Summary> order =
        any.axes().entrySet().stream()
            .map(
                axis ->
                    Comparator.<Summary>comparingInt(
                        each -> axis.getValue().indexOf(valueOf(each, axis.getKey()))))
            .reduce(Comparator::thenComparing)
            .orElseThrow();
    return new MatrixAnswers(
        any.matrixId(), any.matrixTitle(), any.axes(), scenarios.stream().sorted(order).toList());
  }
}
