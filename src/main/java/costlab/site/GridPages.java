package costlab.site;

import costlab.page.PagePaths;
import costlab.report.Text;
import costlab.report.Value;
import costlab.site.view.Page;
import costlab.site.view.PageWriter;
import costlab.site.view.Summary;
import costlab.site.view.Views;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The overview of a matrix. Its first key runs down the rows and its last across the columns, with
 * a grid for each combination of the keys between.
 */
final class GridPages {
  private static final int CELLS_A_PAGE = 400;

  private GridPages() {}

  /** "1B tokens" where the key counts things, and otherwise "Method: LoRA". */
  private static String heading(MatrixAnswers matrix, String key, String value) {
    return key.matches("[a-z]+s") && value.matches("\\d.*") && !value.equals("1")
        ? value + " " + key
        : matrix.heading(key) + ": " + value;
  }

  static void write(MatrixAnswers matrix, PageWriter pages) {
    Views views = new Views(PagePaths.rootOf(matrix.path()));
    List<Summary> ordered =
        byGrid(matrix, matrix.scenarios()).values().stream().flatMap(List::stream).toList();
    String description =
        (matrix.description() + " Every combination of ").stripLeading()
            + Text.list(
                    matrix.axes().keySet().stream()
                        .map(
                            key ->
                                new Value.Words(
                                    key.contains(".")
                                        ? "“" + matrix.heading(key) + "”"
                                        : key.replace('_', ' ')))
                        .toList())
                .plain()
            + ". Each figure is an estimate, not a quote, and leads to its arithmetic.";
    for (Pager.Slice<Summary> sheet : Pager.split(matrix.path(), ordered, CELLS_A_PAGE)) {
      Map<String, Object> values =
          Map.of("grids", grids(matrix, sheet.items(), List.of(), views), "pages", sheet.links());
      pages.write(
          new Page(
              sheet.path(), "grid.ftlh", matrix.title() + sheet.suffix(), description, values));
    }
  }

  /**
   * The grids that hold some of a matrix's scenarios.
   *
   * @param cards the scenarios that the same page features
   */
  static List<Map<String, Object>> grids(
      MatrixAnswers matrix, List<Summary> some, List<Summary> cards, Views views) {
    GridCells cells = new GridCells(some, cards, views);
    return byGrid(matrix, some).entrySet().stream()
        .map(grid -> grid(matrix, grid.getKey(), grid.getValue(), cells))
        .toList();
  }

  /** Scenarios by the title of their grid. */
  static Map<String, List<Summary>> byGrid(MatrixAnswers matrix, List<Summary> some) {
    List<String> keys = List.copyOf(matrix.axes().keySet());
    List<String> between = keys.subList(1, Math.max(1, keys.size() - 1));
    String caption = matrix.caption();
    Function<Summary, String> title =
        scenario ->
            between.isEmpty()
                ? caption
                : between.stream()
                    .map(key -> heading(matrix, key, MatrixAnswers.valueOf(scenario, key)))
                    .collect(Collectors.joining(" · "));
    return some.stream()
        .collect(Collectors.groupingBy(title, LinkedHashMap::new, Collectors.toList()));
  }

  private static Map<String, Object> grid(
      MatrixAnswers matrix, String title, List<Summary> scenarios, GridCells cells) {
    List<String> keys = List.copyOf(matrix.axes().keySet());
    String rowKey = keys.get(0);
    String columnKey = keys.get(keys.size() - 1);
    Function<Summary, String> columnOf =
        scenario ->
            keys.size() == 1
                ? "Answer"
                : heading(matrix, columnKey, MatrixAnswers.valueOf(scenario, columnKey));
    List<String> columnValues = Objects.requireNonNull(matrix.axes().get(columnKey));
    List<String> columns =
        scenarios.stream()
            .sorted(
                Comparator.comparingInt(
                    each -> columnValues.indexOf(MatrixAnswers.valueOf(each, columnKey))))
            .map(columnOf)
            .distinct()
            .toList();
    Map<String, List<Object>> rows = new LinkedHashMap<>();
    for (Summary scenario : scenarios) {
      rows.computeIfAbsent(
              MatrixAnswers.valueOf(scenario, rowKey),
              row -> new ArrayList<>(Collections.nCopies(columns.size(), "")))
          .set(columns.indexOf(columnOf.apply(scenario)), cells.view(scenario));
    }
    return Map.of(
        "title",
        title,
        "rowKey",
        matrix.heading(rowKey),
        "columns",
        columns,
        "notes",
        cells.notes(scenarios),
        "cautions",
        cells.ofEveryCell(),
        "rows",
        rows.entrySet().stream()
            .map(row -> Map.of("title", row.getKey(), "cells", row.getValue()))
            .toList());
  }
}
