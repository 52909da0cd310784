package costlab.site.catalog;

import costlab.catalog.ApiPrice;
import costlab.catalog.Catalog;
import costlab.catalog.Credit;
import costlab.catalog.Gpu;
import costlab.catalog.ModelColumns;
import costlab.catalog.TokenPrice;
import costlab.catalog.TuningPrice;
import costlab.export.Csv;
import costlab.files.Folder;
import costlab.input.CsvRow;
import costlab.input.CsvTable;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.report.Listing;
import costlab.report.Text;
import costlab.scenario.Calibration;
import costlab.site.output.SiteFiles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The catalog as CSV, and the page that offers it. Its files are written from what was read, not
 * copied, so names are canonical and a column that the catalog ignores is never published.
 */
final class DataFiles {

  private final Inventory inventory;
  private final Map<Download, String> files = new LinkedHashMap<>();

  DataFiles(Inventory inventory) {
    this.inventory = inventory;
    Catalog catalog = inventory.catalog();
    PriceTables prices = new PriceTables(inventory);
    files.put(Download.PRICES, prices.csv(catalog.offers()));
    files.put(Download.HISTORY, prices.csv(catalog.history()));
    files.put(Download.API_PRICES, Csv.write(apiPrices().table(catalog.tokenPrices().api())));
    files.put(
        Download.TUNING_PRICES, Csv.write(tuningPrices().table(catalog.tokenPrices().tuning())));
    files.put(Download.PACKAGES, Csv.write(prices.packages(lot -> true)));
    files.put(
        Download.PROVIDERS,
        Csv.write(ProviderArticles.listing(inventory).table(inventory.providers())));
    files.put(Download.GPUS, Csv.write(GpuSpecs.listing("name").table(catalog.gpus())));
    files.put(Download.FAMILIES, families());
    files.put(Download.MODELS, Csv.write(ModelColumns.listing().table(catalog.models())));
    files.put(Download.CREDITS, Csv.write(credits().table(catalog.credits())));
  }

  /** Adds what the catalog does not hold: the constants, the runs behind them, and the credits. */
  DataFiles withEvidence(Lab lab, Problems problems) {
    Folder folder = lab.folder();
    files.keySet().removeIf(file -> file.isTakenIn(folder));
    for (Download copied : List.of(Download.CALIBRATION, Download.NOTICE)) {
      if (folder.exists(copied.path())) {
        folder.text(copied.path(), problems).ifPresent(text -> files.put(copied, text));
      }
    }
    List<String> names =
        folder.list(Calibration.MEASUREMENTS, problems).stream()
            .filter(path -> path.endsWith(".csv"))
            .map(
                path ->
                    path.substring(
                        Calibration.MEASUREMENTS.length() + 1, path.length() - ".csv".length()))
            .toList();
    Map<String, String> slugs = Slugs.of(names);
    for (String name : names) {
      Download download = new Download("measurements/" + slugs.get(name) + ".csv", "Measured runs");
      folder
          .table(
              Calibration.MEASUREMENTS + "/" + name + ".csv",
              List.of(),
              lab.settings().dateOrder(),
              problems)
          .ifPresent(table -> files.put(download, asTyped(table)));
    }
    return this;
  }

  private static String asTyped(CsvTable table) {
    Listing<CsvRow> listing = new Listing<>();
    table.columns().forEach(column -> listing.words(column, "", row -> row.text(column)));
    return Csv.write(listing.table(table.rows()));
  }

  void write(SiteFiles site) {
    files.forEach((download, csv) -> site.write(download.path(), csv));
  }

  Article article() {
    Catalog catalog = inventory.catalog();
    return new Article(
        CatalogPaths.DATA,
        "Download the data",
        Text.of(
            "The prices, specifications and terms behind this site, as CSV. Each row names its"
                + " source, and a blank is unknown, never zero. If you republish the prices, keep"
                + " their credits."),
        List.of(),
        Stream.concat(
                Article.vias(catalog.offers(), catalog.history()).stream(),
                catalog.tokenPrices().all().map(TokenPrice::via))
            .toList(),
        List.copyOf(files.keySet()));
  }

  private String families() {
    return Csv.write(
        new Listing<Map.Entry<String, Gpu>>()
            .words("family", "", Map.Entry::getKey)
            .words("gpu", "", member -> member.getValue().name())
            .table(
                inventory.gpuNames().stream()
                    .filter(inventory::isFamily)
                    .flatMap(
                        name -> inventory.variants(name).stream().map(gpu -> Map.entry(name, gpu)))
                    .toList()));
  }

  private Listing<TuningPrice> tuningPrices() {
    return new Listing<TuningPrice>()
        .value("provider", "", price -> inventory.vendor(price.provider()))
        .words("method", "", price -> price.work().method())
        .words("objective", "", price -> price.work().objective())
        .words("model", "", price -> price.work().model())
        .number("min_params_b", "", price -> price.work().minParamsB())
        .number("max_params_b", "", price -> price.work().maxParamsB())
        .number("usd_per_million_tokens", "", TuningPrice::usdPerMillionTokens)
        .number("minimum_usd", "", TuningPrice::minimumUsd)
        .day("observed_on", "", TuningPrice::observedOn)
        .words("source", "", TuningPrice::source)
        .words("via", "", TuningPrice::via);
  }

  private Listing<ApiPrice> apiPrices() {
    return new Listing<ApiPrice>()
        .value("provider", "", price -> inventory.vendor(price.provider()))
        .words("model", "", ApiPrice::model)
        .number("usd_per_million_input", "", ApiPrice::usdPerMillionInput)
        .number("usd_per_million_cached_input", "", ApiPrice::usdPerMillionCachedInput)
        .number("usd_per_million_output", "", ApiPrice::usdPerMillionOutput)
        .day("observed_on", "", ApiPrice::observedOn)
        .words("their_model_id", "", price -> price.hosting().id())
        .words("variant", "", price -> price.hosting().variant())
        .words("precision", "", price -> price.hosting().precision())
        .number("context_tokens", "", price -> price.hosting().contextTokens())
        .words(
            "flags",
            "",
            price ->
                price.flags().stream().map(ApiPrice.Caution::id).collect(Collectors.joining(" ")))
        .words("source", "", ApiPrice::source)
        .words("via", "", ApiPrice::via);
  }

  private static Listing<Credit> credits() {
    return new Listing<Credit>()
        .words("via", "", Credit::via)
        .words("text", "", Credit::text)
        .words("url", "", Credit::url)
        .words("licence", "", Credit::licence);
  }
}
