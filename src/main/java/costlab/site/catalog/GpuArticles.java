package costlab.site.catalog;

import static costlab.formula.Units.USD_PER_GPU_HOUR;

import costlab.catalog.Offer;
import costlab.catalog.Pricing;
import costlab.report.Chart;
import costlab.report.Exhibit;
import costlab.report.Figure;
import costlab.report.Listing;
import costlab.report.Plot;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A page for each GPU, family and priced name, and their index. */
final class GpuArticles {
  static final Plot.Axis PRICE = Plot.Axis.linear("Price per GPU-hour", USD_PER_GPU_HOUR);
  private static final String QUOTES =
      "Each provider's lowest on-demand price per GPU-hour, leaving out any that is a quote, stale, out of"
          + " stock or otherwise in doubt.";

  private record QuotedGpu(String gpu, Quotes quotes) {}

  private final Inventory inventory;
  private final PriceHistory history;
  private final CatalogPaths paths;

  GpuArticles(Inventory inventory, PriceHistory history, CatalogPaths paths) {
    this.inventory = inventory;
    this.history = history;
    this.paths = paths;
  }

  Article index() {
    List<QuotedGpu> lines =
        inventory.gpuNames().stream()
            .map(gpu -> new QuotedGpu(gpu, Quotes.of(inventory.offersWithin(gpu), inventory)))
            .toList();
    Table prices =
        new Listing<QuotedGpu>()
            .words("gpu", "GPU", QuotedGpu::gpu)
            .figure("lowest", "Lowest", USD_PER_GPU_HOUR, line -> line.quotes().lowest())
            .figure("median", "Median", USD_PER_GPU_HOUR, line -> line.quotes().median())
            .figure("highest", "Highest", USD_PER_GPU_HOUR, line -> line.quotes().highest())
            .number("providers", "Providers", line -> line.quotes().offers().size())
            .value(
                "provider",
                "Lowest at",
                line -> cheapest(line, o -> inventory.vendor(o.provider())))
            .value("on", "Price date", line -> cheapest(line, o -> new Value.Day(o.observedOn())))
            .words("note", "Notes", this::note)
            .table("prices", "Prices", Text.of(QUOTES), lines);
    Table specs =
        GpuSpecs.listing("gpu")
            .table(
                "specs",
                "Specifications",
                Text.of(
                    "TFLOPS are dense (no sparsity), for one GPU. Each GPU's page gives its sources."),
                inventory.catalog().gpus());
    return new Article(
        CatalogPaths.GPUS,
        "GPUs",
        Text.of("What each GPU costs to rent by the hour, and what it can do."),
        List.of(prices, specs),
        lines.stream().flatMap(line -> line.quotes().offers().stream()).map(Offer::via).toList(),
        List.of(Download.GPUS, Download.PRICES));
  }

  Article page(String gpu) {
    List<String> names = inventory.namesWithin(gpu);
    List<Offer> offers = inventory.offersWithin(gpu);
    Quotes quotes = Quotes.of(offers, inventory);
    PriceHistory past = history.only(offer -> names.contains(offer.gpu()));
    PriceTables tables = new PriceTables(inventory);
    boolean family = inventory.isFamily(gpu);
    String hidden = family ? "" : "gpu";
    Function<Offer, Value> label =
        offer ->
            family
                ? Text.of("{}, {}", inventory.vendor(offer.provider()), offer.gpu())
                : inventory.vendor(offer.provider());

    List<Exhibit> exhibits = new ArrayList<>();
    if (quotes.offers().size() > 1) {
      exhibits.add(byProvider(quotes, label));
    }
    if (family) {
      exhibits.add(
          GpuSpecs.listing("gpu")
              .table("specs", "Variants", variantRule(gpu), inventory.variants(gpu)));
    } else {
      inventory.variants(gpu).forEach(variant -> exhibits.add(GpuSpecs.of(variant)));
    }
    exhibits.add(
        tables.offers().hiding(hidden).table("offers", "Every offer", PriceTables.ORDER, offers));
    exhibits.add(families(gpu));
    exhibits.add(tables.packages(lot -> names.contains(lot.gpu())));
    past.chart(label).forEach(exhibits::add);
    exhibits.add(past.table(hidden));
    return new Article(
        paths.gpu(gpu),
        gpu
            + (family ? " family" : "")
            + (inventory.variants(gpu).isEmpty() ? ": prices" : ": prices and specifications"),
        lead(gpu, offers, quotes),
        exhibits,
        Article.vias(offers, past.observations()),
        List.of(Download.PRICES, Download.HISTORY, Download.GPUS));
  }

  private Text lead(String gpu, List<Offer> offers, Quotes quotes) {
    Text price =
        quotes
            .cheapest()
            .map(
                offer ->
                    Text.of(
                        "{} rents on demand from {} at {}{}, as priced on {}.",
                        gpu,
                        price(offer.usdPerGpuHour()),
                        inventory.vendor(offer.provider()),
                        machines(offer).map(words -> ", " + words).orElse(""),
                        new Value.Day(offer.observedOn())))
            .orElse(
                Text.of(
                    offers.isEmpty()
                        ? "No hourly price is recorded under the name {}."
                        : "The prices recorded for {} are not on demand, or come with a warning.",
                    gpu));
    if (quotes.offers().size() > 1) {
      Figure providers = Figure.number(quotes.offers().size());
      price =
          price.then(
              Text.of("The median of {} providers is {}.", providers, Figure.usd(quotes.median())));
    }
    if (offers.stream()
        .anyMatch(
            offer ->
                offer.pricing() == Pricing.ON_DEMAND && offer.usdPerGpuHour() < quotes.lowest())) {
      price = price.then(Text.of("Lower on-demand prices are listed below, each with a note."));
    }
    String why = inventory.whyNotEstimated(gpu);
    return why.isEmpty() ? price : price.then(Text.of("It is left out of estimates. {}", why));
  }

  private static Chart byProvider(Quotes quotes, Function<Offer, Value> label) {
    List<Plot.Bar> bars =
        quotes.offers().stream()
            .map(
                offer ->
                    new Plot.Bar(
                        label.apply(offer),
                        offer.usdPerGpuHour(),
                        Double.NaN,
                        Double.NaN,
                        offer.usdPerGpuHour() == quotes.lowest()))
            .toList();
    Text intro =
        Text.of(
            QUOTES + " They run from {} to {}.",
            Figure.usd(quotes.lowest()),
            Figure.usd(quotes.highest()));
    return new Chart("by-provider", "Price by provider", intro, new Plot.Bars(PRICE, bars));
  }

  private Table families(String gpu) {
    return new Listing<String>()
        .words("gpu", "Family", name -> name)
        .number("offers", "Offers that name no variant", name -> inventory.offersNamed(name).size())
        .table(
            "families",
            "Also sold as",
            Text.of("Some providers name only a family, and may or may not supply this GPU."),
            inventory.familiesOf(gpu));
  }

  private Text variantRule(String family) {
    return inventory
        .estimatedAs(family)
        .map(
            variant ->
                Text.of(
                    "A price that says only {} is estimated as the slowest variant, {}. Serving and batch take the slowest whose memory bandwidth is known.",
                    family,
                    variant.name()))
        .orElse(Text.EMPTY);
  }

  private String note(QuotedGpu line) {
    return Stream.of(
            inventory.isFamily(line.gpu()) ? "several variants" : "",
            line.quotes()
                .cheapest()
                .flatMap(GpuArticles::machines)
                .map(words -> "lowest " + words)
                .orElse(""),
            line.quotes().offers().isEmpty() ? "no on-demand price without a warning" : "",
            inventory.whyNotEstimated(line.gpu()).isEmpty() ? "" : "not estimated")
        .filter(note -> !note.isEmpty())
        .collect(Collectors.joining("; "));
  }

  /** Empty where one GPU alone is for rent. */
  private static Optional<String> machines(Offer offer) {
    return PriceTables.isPerGpu(offer)
        ? Optional.of("in machines of unknown size")
        : Optional.of("in machines of " + offer.gpuCount()).filter(unused -> offer.gpuCount() > 1);
  }

  private static Value cheapest(QuotedGpu line, Function<Offer, Value> cell) {
    return line.quotes().cheapest().map(cell).orElse(Value.BLANK);
  }

  private static Figure price(double usd) {
    return new Figure(usd, USD_PER_GPU_HOUR);
  }
}
