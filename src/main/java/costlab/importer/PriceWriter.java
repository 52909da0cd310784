package costlab.importer;

import static java.util.stream.Collectors.joining;

import costlab.catalog.Catalog;
import costlab.catalog.ExchangeRates;
import costlab.catalog.Offer;
import costlab.catalog.OfferFlag;
import costlab.catalog.PriceFiles;
import costlab.files.TableEditor;
import costlab.input.CsvRow;
import costlab.input.Names;
import costlab.input.Problems;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Carries {@link PriceChanges} into a lab's price files. */
record PriceWriter(CatalogDraft draft, ExchangeRates rates) {
  private static final RowFormat<Offer> ROW =
      new RowFormat<Offer>()
          .text("provider", Offer::provider)
          .text("gpu", Offer::gpu)
          .text("gpu_count", Offer::gpuCount)
          .text("instance", Offer::instance)
          .text("region", Offer::region)
          .text("pricing", offer -> offer.pricing().id())
          .number("usd_per_hour", Offer::usdPerHour)
          .text("observed_on", Offer::observedOn)
          .text("flags", offer -> offer.flags().stream().map(OfferFlag::id).collect(joining(" ")))
          .text("source", Offer::source)
          .text("via", Offer::via);

  /**
   * Written from the offer, and only where it has them, as another file may spell numbers and dates
   * otherwise.
   */
  private static final Set<String> READ_APART = Set.of("priceperhour", "currency", "validuntil");

  /** Imported rows go to files called {@code fileName}. */
  void write(PriceChanges changes, String fileName) {
    if (!changes.superseded().isEmpty()) {
      archive(changes.superseded());
    }
    changes.older().forEach(offer -> add(Catalog.PRICE_HISTORY + "/" + fileName, offer, List.of()));
    changes.current().forEach(offer -> add(Catalog.PRICES + "/" + fileName, offer, List.of()));
    Stream<Offer> added = Stream.concat(changes.current().stream(), changes.older().stream());
    draft.addProviders(added.map(Offer::provider));
  }

  private void archive(Set<Offer> superseded) {
    Catalog catalog = draft.before;
    Set<List<Object>> archived = PriceChanges.observations(catalog.history().stream());
    Set<Offer> live = new HashSet<>(catalog.offers());
    for (String path : PriceFiles.list(draft.folder, Catalog.PRICES, new Problems())) {
      TableEditor editor = editor(path);
      String history = Catalog.PRICE_HISTORY + path.substring(Catalog.PRICES.length());
      for (CsvRow row : editor.table().rows()) {
        Offer offer = catalog.canonical(Offer.read(row, rates).orElseThrow());
        // A row that a newer one already hides would come back to life once that one had gone.
        if (superseded.contains(offer) || !live.contains(offer)) {
          editor.remove(row);
          if (!live.contains(offer) || archived.add(SameOffer.observation(offer))) {
            add(history, offer, ROW.ownersCells(row));
          }
        }
      }
    }
  }

  private TableEditor editor(String path) {
    return draft.table(path, Offer.REQUIRED_COLUMNS, ROW.columns());
  }

  private void add(String path, Offer offer, List<Map.Entry<String, String>> owners) {
    Map<String, Object> cells = ROW.cells(offer);

    if (offer.foreign() != null) {
      cells.remove("usd_per_hour");
      cells.put("price_per_hour", BigDecimal.valueOf(offer.foreign().perHour()));
      cells.put("currency", offer.foreign().rate().currency());
    }
    if (offer.validUntil() != null) {
      cells.put("valid_until", offer.validUntil());
    }
    editor(path)
        .add(
            cells,
            owners.stream()
                .filter(cell -> !READ_APART.contains(Names.key(cell.getKey())))
                .toList());
  }
}
