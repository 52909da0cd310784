package costlab.importer;

import costlab.catalog.Catalog;
import costlab.catalog.ExchangeRates;
import costlab.catalog.Offer;
import costlab.catalog.OfferFlag;
import costlab.catalog.PriceFiles;
import costlab.files.Folder;
import costlab.files.TableEditor;
import costlab.input.CsvRow;
import costlab.input.CsvTable;
import costlab.input.DateOrder;
import costlab.input.Names;
import costlab.input.Problems;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Carries {@link PriceChanges} into a lab's price files. */
final class PriceWriter {
  private static final List<String> COLUMNS =
      List.of(
          "provider",
          "gpu",
          "gpu_count",
          "instance",
          "region",
          "pricing",
          "usd_per_hour",
          "observed_on",
          "flags",
          "source",
          "via");

  /**
   * Written from the offer, and only where it has them, as another file may spell numbers and dates
   * otherwise.
   */
  private static final Set<String> READ_APART = Set.of("priceperhour", "currency", "validuntil");

  private final Folder folder;
  private final DateOrder dateOrder;
  private final Catalog catalog;
  private final ExchangeRates rates;
  private final Map<String, TableEditor> editors = new TreeMap<>();

  PriceWriter(Folder folder, DateOrder dateOrder, Catalog catalog) {
    this.folder = folder;
    this.dateOrder = dateOrder;
    this.catalog = catalog;
    this.rates = ExchangeRates.read(folder, dateOrder, new Problems());
  }

  /**
   * The new contents of each file that changes. Imported rows go to files called {@code fileName}.
   */
  Map<String, byte[]> write(PriceChanges changes, String fileName) {
    Set<List<Object>> archived = PriceChanges.observations(catalog.history().stream());
    Set<Offer> live = new HashSet<>(catalog.offers());
    for (String path :
        changes.superseded().isEmpty()
            ? List.<String>of()
            : PriceFiles.list(folder, Catalog.PRICES, new Problems())) {
      TableEditor editor = editor(path);
      editor
          .table()
          .forEach(
              row -> {
                Offer offer = catalog.canonical(Offer.read(row, rates).orElseThrow());
                // A row that a newer one already hides would come back to life once that one had
                // gone.
                if (changes.superseded().contains(offer) || !live.contains(offer)) {
                  editor.remove(row);
                  if (!live.contains(offer) || archived.add(SameOffer.observation(offer))) {
                    editor(Catalog.PRICE_HISTORY + path.substring(Catalog.PRICES.length()))
                        .add(cells(offer, ownCells(editor.table(), row)));
                  }
                }
              });
    }
    changes
        .older()
        .forEach(
            offer -> editor(Catalog.PRICE_HISTORY + "/" + fileName).add(cells(offer, Map.of())));
    changes
        .current()
        .forEach(offer -> editor(Catalog.PRICES + "/" + fileName).add(cells(offer, Map.of())));
    Stream.concat(changes.current().stream(), changes.older().stream())
        .map(Offer::provider)
        .distinct()
        .sorted()
        .filter(name -> !catalog.providers().contains(catalog.provider(name)))
        .forEach(
            name ->
                editors
                    .computeIfAbsent(
                        Catalog.PROVIDERS,
                        path ->
                            TableEditor.open(
                                folder, path, List.of("name"), List.of("name", "tie"), dateOrder))
                    .add(Map.of("name", name)));
    Map<String, byte[]> files = new TreeMap<>();
    editors.forEach(
        (path, editor) -> {
          if (editor.isChanged()) {
            files.put(path, editor.bytes());
          }
        });
    return files;
  }

  private TableEditor editor(String path) {
    return editors.computeIfAbsent(
        path, unused -> TableEditor.open(folder, path, Offer.REQUIRED_COLUMNS, COLUMNS, dateOrder));
  }

  /** Columns that the lab's owner added go with the row, so that nothing is lost. */
  private static Map<String, String> ownCells(CsvTable table, CsvRow row) {
    Map<String, String> cells = new LinkedHashMap<>();
    table.columns().stream()
        .filter(
            column ->
                !Names.key(column).isEmpty()
                    && COLUMNS.stream()
                        .noneMatch(ours -> Names.key(ours).equals(Names.key(column))))
        .forEach(column -> cells.put(column, row.text(column)));
    return cells;
  }

  private static Map<String, Object> cells(Offer offer, Map<String, String> own) {
    List<Object> values =
        List.of(
            offer.provider(),
            offer.gpu(),
            offer.gpuCount(),
            offer.instance(),
            offer.region(),
            offer.pricing().id(),
            BigDecimal.valueOf(offer.usdPerHour()),
            offer.observedOn(),
            offer.flags().stream().map(OfferFlag::id).collect(Collectors.joining(" ")),
            offer.source(),
            offer.via());
    Map<String, Object> cells = new LinkedHashMap<>();
    for (int i = 0; i < COLUMNS.size(); i++) {
      cells.put(COLUMNS.get(i), values.get(i));
    }
    own.forEach(
        (column, text) -> {
          if (!READ_APART.contains(Names.key(column))) {
            cells.put(column, text);
          }
        });
    if (offer.foreign() != null) {
      cells.remove("usd_per_hour");
      cells.put("price_per_hour", BigDecimal.valueOf(offer.foreign().perHour()));
      cells.put("currency", offer.foreign().rate().currency());
    }
    if (offer.validUntil() != null) {
      cells.put("valid_until", offer.validUntil());
    }
    return cells;
  }
}
