package costlab.starter;

import costlab.catalog.Catalog;
import costlab.catalog.ExchangeRates;
import costlab.catalog.Regions;
import costlab.files.Folder;
import costlab.files.TableEditor;
import costlab.input.CsvRow;
import costlab.input.CsvTable;
import costlab.input.DateOrder;
import costlab.input.Names;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * A table that owners add their own rows to, and so is updated row by row.
 *
 * @param keyColumns those that say what a row is about
 */
record CatalogTable(String path, List<String> keyColumns) {
  /** Only a lab's publisher can state these. */
  static final Set<String> TIES = Set.of("tie", "tie_note");

  static final String LIST_PRICES = Catalog.PRICES + "/list-prices.csv";

  private static final Pattern NUMBER = Pattern.compile("\\d+(\\.\\d+)?");

  private static final List<CatalogTable> ALL =
      List.of(
          new CatalogTable(Catalog.GPUS, List.of("name")),
          new CatalogTable(Catalog.MODELS, List.of("name")),
          new CatalogTable(Catalog.PROVIDERS, List.of("name")),
          new CatalogTable(Catalog.ALIASES, List.of("kind", "alias", "name", "provider")),
          new CatalogTable(Catalog.CREDITS, List.of("via")),
          new CatalogTable(ExchangeRates.FILE, List.of("currency")),
          new CatalogTable(Catalog.API_PRICES, List.of("provider", "model", "their_model_id")),
          new CatalogTable(
              Catalog.TUNING_PRICES,
              List.of("provider", "method", "objective", "model", "min_params_b")),
          new CatalogTable(Regions.FILE, List.of("region")),
          new CatalogTable(Catalog.MACHINES, List.of("provider", "instance")),
          new CatalogTable(
              LIST_PRICES,
              List.of("provider", "gpu", "gpu_count", "pricing", "instance", "region")));

  static Optional<CatalogTable> at(String path) {
    return ALL.stream().filter(table -> table.path.equals(path)).findFirst();
  }

  TableEditor open(Folder lab, DateOrder order) {
    return TableEditor.open(lab, path, keyColumns.subList(0, 1), keyColumns, order);
  }

  List<Map<String, String>> rows(Folder lab, DateOrder order) {
    CsvTable table = open(lab, order).table();
    return table.rows().stream().map(row -> cells(table, row)).toList();
  }

  static Map<String, String> cells(CsvTable table, CsvRow row) {
    Map<String, String> cells = new LinkedHashMap<>();
    table.columns().stream()
        .filter(column -> !column.isEmpty())
        .forEach(column -> cells.put(Names.identifier(column), row.text(column)));
    return cells;
  }

  List<String> key(Map<String, String> row) {
    return keyColumns.stream().map(column -> Names.key(row.getOrDefault(column, ""))).toList();
  }

  /** The cells that are ours to state, whatever the order of the columns. */
  SortedMap<String, String> facts(Map<String, String> row) {
    SortedMap<String, String> facts = new TreeMap<>(row);
    facts.keySet().removeAll(TIES);
    facts.values().removeIf(String::isEmpty);
    return facts;
  }

  /** The same, whether or not a spreadsheet has saved true as TRUE, or 8.0 as 8. */
  SortedMap<String, String> meaning(Map<String, String> row) {
    SortedMap<String, String> facts = facts(row);
    facts.replaceAll(
        (column, cell) ->
            NUMBER.matcher(cell).matches()
                ? new BigDecimal(cell).stripTrailingZeros().toPlainString()
                : cell.equals("TRUE") || cell.equals("FALSE")
                    ? cell.toLowerCase(Locale.ROOT)
                    : cell);
    return facts;
  }
}
