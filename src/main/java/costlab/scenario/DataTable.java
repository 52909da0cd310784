package costlab.scenario;

import costlab.input.Folder;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.Suggestions;
import costlab.input.Table;
import costlab.keys.Key;
import java.util.List;
import java.util.Optional;

/** A table that a scenario names by its path under {@code data/}. */
public final class DataTable {
  private static final String ROOT = "data/";

  private DataTable() {}

  /** Empty where the file is missing or lacks a column, which is recorded as an error. */
  public static Optional<Table> read(Scenario scenario, Key<String> key, List<String> columns) {
    String typed = scenario.values().get(key);
    Folder folder = scenario.context().folder();
    if (!folder.exists(ROOT + typed)) {
      List<String> tables =
          folder.list("data", new Problems()).stream()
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
    return Table.read(
        folder,
        ROOT + typed,
        columns,
        scenario.context().policy().dateOrder(),
        scenario.problems());
  }
}
