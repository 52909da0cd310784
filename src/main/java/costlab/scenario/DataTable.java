package costlab.scenario;

import costlab.input.CsvTable;
import costlab.input.LabFiles;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.Suggestions;
import costlab.keys.Key;
import java.util.List;
import java.util.Optional;

/** A table that a scenario names by its path under {@code data/}. */
public final class DataTable {
  private static final String ROOT = "data/";

  private DataTable() {}

  /** From the lab's folder. */
  public static String path(Scenario scenario, Key<String> key) {
    return ROOT + scenario.values().get(key);
  }

  /** Empty where the file is missing or lacks a column, which is recorded as an error. */
  public static Optional<CsvTable> read(Scenario scenario, Key<String> key, List<String> columns) {
    String typed = scenario.values().get(key);
    LabFiles lab = scenario.files();
    if (!lab.exists(ROOT + typed)) {
      List<String> tables =
          lab.list("data", new Problems()).stream()
              .filter(path -> path.endsWith(".csv"))
              .map(path -> path.substring(ROOT.length()))
              .toList();
      scenario.error(
          key,
          key.name()
              + ": there is no file "
              + Problem.quote(typed)
              + " under data/; "
              + Suggestions.nearest(typed, tables)
                  .map(path -> "did you mean " + Problem.quote(path) + "?")
                  .orElse("put it there, and give its path from there"));
      return Optional.empty();
    }
    return lab.table(
        ROOT + typed, columns, scenario.context().policy().dateOrder(), scenario.problems());
  }
}
