package costlab.site.catalog;

import static costlab.formula.Units.GB;
import static costlab.formula.Units.MONTHS;
import static costlab.formula.Units.SECONDS;
import static costlab.formula.Units.USD;

import costlab.catalog.ApiPrice;
import costlab.catalog.Offer;
import costlab.catalog.Provider;
import costlab.formula.Unit;
import costlab.report.Exhibit;
import costlab.report.Figure;
import costlab.report.Listing;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.report.Vendor;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A page for each provider, and their index. */
final class ProviderArticles {
  private static final Unit OFFERS = Unit.count("current offer", "current offers");
  private static final Unit TYPES = Unit.count("type of GPU", "types of GPU");

  private final Inventory inventory;
  private final PriceHistory history;
  private final CatalogPaths paths;

  ProviderArticles(Inventory inventory, PriceHistory history, CatalogPaths paths) {
    this.inventory = inventory;
    this.history = history;
    this.paths = paths;
  }

  /** The terms by which providers are compared. The rest are only in CSV. */
  static Listing<Provider> listing(Inventory inventory) {
    return new Listing<Provider>()
        .value("provider", "Provider", provider -> inventory.vendor(provider.name()))
        .words("tie_note", "", Provider::tieNote)
        .words("url", "", Provider::url)
        .number("offers", "Offers", provider -> inventory.offersAt(provider.name()).size())
        .number(
            "billing_increment_seconds",
            "Billing increment (seconds)",
            Provider::billingIncrementSeconds)
        .number(
            "minimum_billed_seconds", "Minimum billed (seconds)", Provider::minimumBilledSeconds)
        .figure("egress_usd_per_gb", "Egress per GB", USD, Provider::egressUsdPerGb)
        .number("egress_free_gb_per_month", "", Provider::egressFreeGbPerMonth)
        .figure(
            "storage_usd_per_gb_month",
            "Storage per GB a month",
            USD,
            Provider::storageUsdPerGbMonth)
        .words("storage_kind", "Kind of storage", Provider::storageKind)
        .words("billing_source", "", Provider::billingSource)
        .words("egress_source", "", Provider::egressSource)
        .words("storage_source", "", Provider::storageSource)
        .words("notes", "", Provider::notes);
  }

  Article index() {
    Text intro =
        Text.of(
            "In order of name. Unknown means that no figure was recorded, not that it is free. Each"
                + " provider's page gives the sources.");
    return new Article(
        CatalogPaths.PROVIDERS,
        "Providers",
        Text.of("Who rents GPUs, how they bill, and any tie that they have to the publisher."),
        List.of(listing(inventory).table("terms", "Billing terms", intro, inventory.providers())),
        List.of(),
        List.of(Download.PROVIDERS, Download.PRICES));
  }

  Article page(Provider provider) {
    String name = provider.name();
    List<Offer> offers = inventory.offersAt(name);
    PriceHistory past = history.only(offer -> offer.provider().equals(name));
    PriceTables tables = new PriceTables(inventory);
    // A tied provider keeps its column, so that the tie is on every row.
    String hidden = provider.tie().needsDisclosure() ? "" : "provider";
    List<Exhibit> exhibits = new ArrayList<>();
    exhibits.add(
        tables.offers().hiding(hidden).table("offers", "Every offer", PriceTables.ORDER, offers));
    exhibits.add(tables.packages(lot -> lot.provider().equals(name)));
    List<ApiPrice> hosted =
        inventory.catalog().tokenPrices().api().stream()
            .filter(price -> price.provider().equals(name))
            .toList();
    exhibits.add(
        ModelTables.apiColumns(
                inventory.catalog(),
                new Listing<ApiPrice>().words("model", "Model", ApiPrice::model))
            .table("api", "API prices", Text.of("List prices for a million tokens."), hosted));
    exhibits.add(terms(provider));
    past.chart(offer -> new Value.Words(offer.gpu())).forEach(exhibits::add);
    exhibits.add(past.table(hidden));
    return new Article(
        paths.provider(name),
        name + ": GPU prices and terms",
        lead(inventory.vendor(name), offers),
        exhibits,
        Stream.concat(
                Article.vias(offers, past.observations()).stream(),
                hosted.stream().map(ApiPrice::via))
            .toList(),
        List.of(Download.PRICES, Download.HISTORY, Download.PROVIDERS));
  }

  private static Text lead(Vendor vendor, List<Offer> offers) {
    if (offers.isEmpty()) {
      return Text.of("No GPU price by the hour is recorded for {}.", vendor);
    }
    List<LocalDate> days = offers.stream().map(Offer::observedOn).distinct().sorted().toList();
    Value first = new Value.Day(days.get(0));
    Value last = new Value.Day(days.get(days.size() - 1));
    return Text.of(
        "{} has {} here for {}, priced {}.",
        vendor,
        new Figure(offers.size(), OFFERS),
        new Figure((double) offers.stream().map(Offer::gpu).distinct().count(), TYPES),
        days.size() == 1 ? Text.of("on {}", last) : Text.of("between {} and {}", first, last));
  }

  private static Table terms(Provider provider) {
    Text intro =
        Text.of("Unknown means that no figure was recorded, not that it is free.")
            .then(provider.notes().isEmpty() ? Text.EMPTY : Text.of("{}", provider.notes()));
    return new FactTable()
        .add("Tie", new Value.Words(provider.tie().words()), provider.tieNote())
        .add(
            "Billing increment",
            new Figure(provider.billingIncrementSeconds(), SECONDS),
            provider.billingSource())
        .add(
            "Minimum billed",
            new Figure(provider.minimumBilledSeconds(), SECONDS),
            sourceOf(provider.minimumBilledSeconds(), provider.billingSource()))
        .add("Egress", new Figure(provider.egressUsdPerGb(), USD.per(GB)), provider.egressSource())
        .add(
            "Free egress",
            new Figure(provider.egressFreeGbPerMonth(), GB.per(MONTHS)),
            sourceOf(provider.egressFreeGbPerMonth(), provider.egressSource()))
        .add(
            "Storage",
            new Figure(provider.storageUsdPerGbMonth(), USD.per(GB).per(MONTHS)),
            provider.storageSource())
        .add("Kind of storage", FactTable.orUnknown(provider.storageKind()))
        .table("terms", "Terms", intro);
  }

  /** Two figures share a source, which does not vouch for one that is unknown. */
  private static String sourceOf(double figure, String source) {
    return Double.isNaN(figure) ? "" : source;
  }
}
