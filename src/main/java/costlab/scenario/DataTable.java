package costlab.scenario;

import costlab.input.CsvTable;
import costlab.input.LabFiles;
import costlab.input.Location;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.Suggestions;
import costlab.keys.Key;
import costlab.keys.Values;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A table that a scenario names by its path under {@code data/}. */
public final class DataTable {
  private static final String ROOT = "data/";

  private DataTable() {}

  /** From the lab's folder. */
  public static String path(Scenario scenario, Key<String> key) {
    return path(scenario.values().get(key));
  }

  /** A file beside {@code data/} gets the name that an editor or a pull request knows it by. */
  static String path(String typed) {
    return typed.startsWith("../") ? typed.substring("../".length()) : ROOT + typed;
  }

  /** Empty where the file is missing or lacks a column, which is recorded as an error. */
  public static Optional<CsvTable> read(Scenario scenario, Key<String> key, List<String> columns) {
    return find(scenario, key)
        .flatMap(
            path ->
                scenario
                    .files()
                    .table(
                        path,
                        columns,
                        scenario.context().policy().dateOrder(),
                        scenario.problems()));
  }

  /**
   * The path from the lab's folder; empty where no file is there, which is recorded as an error.
   */
  public static Optional<String> find(Scenario scenario, Key<String> key) {
    Values values = scenario.values();
    return find(
        scenario.files(), key.name(), values.get(key), values.location(key), scenario.problems());
  }

  static Optional<String> find(
      LabFiles lab, String key, String typed, Location at, Problems problems) {
    if (lab.exists(path(typed))) {
      return Optional.of(path(typed));
    }
    List<String> others =
        lab.list("data", new Problems()).stream()
            .map(path -> path.substring(ROOT.length()))
            .toList();
    String fromLab = typed.startsWith(ROOT) ? typed.substring(ROOT.length()) : "../" + typed;
    problems.error(
        at,
        key
            + ": there is no file "
            + Problem.quote(typed)
            + " under data/; "
            + Stream.of(fromLab, ROOT + typed)
                .filter(other -> lab.exists(path(other)))
                .findFirst()
                .or(() -> Suggestions.nearest(typed, others))
                .map(path -> "did you mean " + Problem.quote(path) + "?")
                .orElse(
                    "put it there (with no lab, beside the scenario), and give its path from there"));
    return Optional.empty();
  }
}
