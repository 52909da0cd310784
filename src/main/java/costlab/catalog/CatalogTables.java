package costlab.catalog;

import costlab.input.CsvRow;
import costlab.input.CsvTable;
import costlab.input.DateOrder;
import costlab.input.LabFiles;
import costlab.input.Limits;
import costlab.input.Location;
import costlab.input.Names;
import costlab.input.Problem;
import costlab.input.Problems;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Goes through the rows of the catalog's tables, within one limit for them all. */
final class CatalogTables {
  /** For the columns without which a price would be wrong, and not only less well described. */
  private static final Map<String, String> OTHER_NAMES =
      Map.of(
          "currency", "cur|curr|ccy|currency(code|name|symbol)",
          "valid_until", "valid(to|till|thru|through)|expir(y|es|ation)(on|at|date)?|enddate",
          "network_gbit_per_s", "network(gbps|gbits?|gbitps)");

  private final LabFiles lab;
  private final DateOrder dateOrder;
  private final Problems problems;
  private int rowsRead;
  private long charactersRead;

  CatalogTables(LabFiles lab, DateOrder dateOrder, Problems problems) {
    this.lab = lab;
    this.dateOrder = dateOrder;
    this.problems = problems;
  }

  /** As {@link #named}, for a file that a lab need not have. */
  <T> List<T> namedIfPresent(String path, List<String> columns, Function<CsvRow, T> reader) {
    return lab.exists(path) ? named(path, columns, reader) : List.of();
  }

  /**
   * Rows whose first required column is a unique name. One with a bad cell is kept with that figure
   * unknown, so that one mistake does not make its name unknown everywhere else.
   */
  <T> List<T> named(String path, List<String> columns, Function<CsvRow, T> reader) {
    Map<String, Location> seen = new HashMap<>();
    List<T> values = new ArrayList<>();
    forEachRow(
        path,
        columns,
        row -> {
          T value = reader.apply(row);
          String name = row.text(columns.get(0));
          if (name.isEmpty()) {
            return;
          }
          if (Names.key(name).isEmpty() || Names.isTotal(name)) {
            row.error(Problem.quote(name) + " is not a name; remove this row from the table");
            return;
          }
          Location first = seen.putIfAbsent(Names.key(name), row.location());
          if (first == null) {
            values.add(value);
          } else {
            row.error(
                Problem.quote(name)
                    + " is already on line "
                    + first.line()
                    + "; remove or rename one of them");
          }
        });
    return values;
  }

  /** The sound rows of a file that a lab need not have. */
  <T> List<T> rows(String path, List<String> columns, Function<CsvRow, Optional<T>> reader) {
    List<T> values = new ArrayList<>();
    if (lab.exists(path)) {
      forEachRow(
          path,
          columns,
          row -> reader.apply(row).filter(unused -> row.isValid()).ifPresent(values::add));
    }
    return values;
  }

  private void forEachRow(String path, List<String> columns, Consumer<CsvRow> action) {
    lab.table(path, columns, dateOrder, problems).ifPresent(table -> forEachRow(table, action));
  }

  void forEachRow(CsvTable table, Consumer<CsvRow> action) {
    if (!fits(table)) {
      return;
    }
    table.forEach(
        row -> {
          if (++rowsRead <= Limits.CATALOG_ROWS) {
            action.accept(row);
          } else if (rowsRead == Limits.CATALOG_ROWS + 1) {
            row.error(
                "the catalog has "
                    + Limits.passed(Limits.CATALOG_ROWS, "rows")
                    + "; remove old price history");
          }
        });
    table.questionNearMisses(OTHER_NAMES);
  }

  private boolean fits(CsvTable table) {
    charactersRead += table.characters();
    if (charactersRead > Limits.CATALOG_CHARACTERS) {
      problems.error(
          Location.of(table.location().file()),
          "with this file the catalog has "
              + Limits.passed(Limits.CATALOG_CHARACTERS, "characters")
              + "; remove old price history");
    }
    return charactersRead <= Limits.CATALOG_CHARACTERS;
  }
}
