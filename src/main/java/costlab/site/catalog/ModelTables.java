package costlab.site.catalog;

import static costlab.formula.Units.PARAMETERS;
import static costlab.formula.Units.USD;

import costlab.catalog.ApiPlausibility;
import costlab.catalog.ApiPrice;
import costlab.catalog.Catalog;
import costlab.catalog.Gpu;
import costlab.catalog.Model;
import costlab.page.TableRows.CellLinks;
import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Listing;
import costlab.report.Table;
import costlab.report.Tag;
import costlab.report.Text;
import costlab.report.Value;
import costlab.site.job.CommonJob;
import costlab.site.job.JobCost;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tables of one model's page, and the calculators that their cells lead to. */
final class ModelTables implements CellLinks {
  private static final Tag DOUBTED =
      new Tag(
          "implausible",
          "in doubt",
          "It is far from other prices, and may be in the wrong unit.",
          true);
  private static final Tag ONE_SOURCE =
      new Tag("single-source", "one source", "No second dataset confirms this price.", false);

  private final Inventory inventory;
  private final CatalogPaths paths;
  private final Model model;
  private final List<JobCost> costs;

  /** By identity, since cells that read alike lead to different inputs. */
  private final IdentityHashMap<Value, String> links = new IdentityHashMap<>();

  ModelTables(Inventory inventory, CatalogPaths paths, Model model, List<JobCost> costs) {
    this.inventory = inventory;
    this.paths = paths;
    this.model = model;
    this.costs = costs;
  }

  @Override
  public @Nullable String of(Column column, Value cell) {
    return links.containsKey(cell) ? links.get(cell) : paths.of(column, cell);
  }

  Table fits(List<Gpu> gpus) {
    Listing<Gpu> listing =
        new Listing<Gpu>().words("gpu", "GPU", Gpu::name).number("vram_gb", "GB", Gpu::vramGb);
    for (JobCost cost : costs) {
      listing.value(cost.job().id(), cost.job().heading(), gpu -> count(cost, gpu.name()));
    }
    return listing.table(
        "fits",
        "What it fits on",
        Text.of(
            "The fewest GPUs, of 1, 2, 4 and 8, that run each job above with memory to spare, for a"
                + " widely rented GPU of each size. Training must end within a week, and each reply"
                + " stream at reading speed. A dash means that no single machine on offer can do"
                + " it. Follow a count for its cost."),
        gpus.stream()
            .filter(
                gpu -> costs.stream().anyMatch(cost -> cost.fewestGpus().containsKey(gpu.name())))
            .toList());
  }

  /** By the price of output alone, then of input. */
  static List<ApiPrice> hosted(Catalog catalog, Model model) {
    return catalog.tokenPrices().hosting(model.name()).stream()
        .sorted(
            Comparator.comparingDouble(ApiPrice::usdPerMillionOutput)
                .thenComparingDouble(ApiPrice::usdPerMillionInput))
        .toList();
  }

  static boolean isInDoubt(ApiPrice price, Catalog catalog) {
    return price.isDoubted() || ApiPlausibility.slip(price, catalog).isPresent();
  }

  /** Prices by the token, with these columns first. */
  static Listing<ApiPrice> apiColumns(Catalog catalog, Listing<ApiPrice> first) {
    return first
        .figure("usd_per_million_input", "Input", USD, ApiPrice::usdPerMillionInput)
        .figure("usd_per_million_output", "Output", USD, ApiPrice::usdPerMillionOutput)
        .day("observed_on", "Price date", ApiPrice::observedOn)
        .value("cited", "Source", price -> PriceTables.cited(price.source(), price.via()))
        .words(
            "hosting",
            "Served as",
            price -> (price.hosting().variant() + " " + price.hosting().precision()).strip())
        .value("tags", "Notes", price -> notes(price, catalog));
  }

  Table api() {
    return apiColumns(
            inventory.catalog(),
            new Listing<ApiPrice>()
                .value("provider", "Provider", price -> inventory.vendor(price.provider())))
        .value("compare", "Against renting", this::comparison)
        .table(
            "api",
            "API prices",
            Text.of(
                "List prices for a million tokens, sorted by the price of output alone. Providers"
                    + " differ in precision, speed and context, so try one before you choose it."),
            hosted(inventory.catalog(), model));
  }

  Table shape() {
    FactTable facts =
        new FactTable().add("Parameters", new Figure(model.totalParams(), PARAMETERS));
    if (!Double.isNaN(model.experts())) {
      facts
          .add("Active for each token", new Figure(model.activeParams(), PARAMETERS))
          .add("Experts", Figure.number(model.experts()))
          .add("Experts for each token", Figure.number(model.expertsPerToken()));
    }
    return facts
        .add("Layers", Figure.number(model.layers()))
        .add("Hidden size", Figure.number(model.hidden()))
        .add("Attention heads", Figure.number(model.heads()))
        .add("KV heads", Figure.number(model.kvHeads()))
        .add("Vocabulary", Figure.number(model.vocab()))
        .add("Context length", Figure.number(model.maxContext()))
        .table("specs", "Architecture", Text.of("Unknown means that no figure was recorded."));
  }

  private Value count(JobCost cost, String gpu) {
    Integer count = cost.fewestGpus().get(gpu);
    return count == null
        ? new Value.Words("–")
        : linked(
            new Value.Words(count.toString()),
            cost.link(Map.of("gpus", gpu, cost.job().calculator().countKey(), count.toString())));
  }

  private Value comparison(ApiPrice price) {
    return costs.stream()
        .filter(cost -> cost.job().equals(CommonJob.SERVE) && cost.figure().isKnown())
        .filter(cost -> !isInDoubt(price, inventory.catalog()))
        .map(
            cost ->
                linked(
                    new Value.Words("Compare"),
                    cost.link(
                        Map.of(
                            "api_price.input_usd_per_million",
                                BigDecimal.valueOf(price.usdPerMillionInput()).toPlainString(),
                            "api_price.output_usd_per_million",
                                BigDecimal.valueOf(price.usdPerMillionOutput()).toPlainString()))))
        .findFirst()
        .orElse(Value.BLANK);
  }

  private Value linked(Value cell, String path) {
    links.put(cell, path);
    return cell;
  }

  private static Value notes(ApiPrice price, Catalog catalog) {
    return new Value.Tags(
        isInDoubt(price, catalog)
            ? List.of(DOUBTED)
            : price.flags().contains(ApiPrice.Caution.SINGLE_SOURCE)
                ? List.of(ONE_SOURCE)
                : List.of());
  }
}
