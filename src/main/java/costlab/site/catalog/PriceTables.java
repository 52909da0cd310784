package costlab.site.catalog;

import static costlab.formula.Units.USD;
import static costlab.formula.Units.USD_PER_GPU_HOUR;
import static costlab.formula.Units.USD_PER_HOUR;

import costlab.catalog.Credit;
import costlab.catalog.FlatPackage;
import costlab.catalog.ForeignPrice;
import costlab.catalog.Offer;
import costlab.catalog.OfferFlag;
import costlab.export.Csv;
import costlab.report.Figure;
import costlab.report.Listing;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Offers and packages as tables. Their CSV has the columns of the catalog's own files. */
final class PriceTables {
  static final Text ORDER =
      Text.of(
          "List prices before tax, sorted by price per GPU-hour alone. A spot machine can be taken back, a community one is a third party's, and a reserved rate needs a commitment. Confirm with the provider before you buy.");

  private final Inventory inventory;

  PriceTables(Inventory inventory) {
    this.inventory = inventory;
  }

  Listing<Offer> offers() {
    return new Listing<Offer>()
        .value("provider", "Provider", offer -> inventory.vendor(offer.provider()))
        .words("gpu", "GPU", Offer::gpu)
        .figure("usd_per_gpu_hour", "Per GPU-hour", USD_PER_GPU_HOUR, Offer::usdPerGpuHour)
        .words("pricing", "Pricing", offer -> offer.pricing().id())
        .number("gpu_count", "GPUs", offer -> isPerGpu(offer) ? Double.NaN : offer.gpuCount())
        .value(
            "usd_per_hour",
            "Per hour",
            offer -> isPerGpu(offer) ? Value.BLANK : new Figure(offer.usdPerHour(), USD_PER_HOUR))
        .day("observed_on", "Price date", Offer::observedOn)
        .value("cited", "Source", offer -> cited(offer.source(), offer.via()))
        .words("machine", "Instance", PriceTables::machine)
        .value("tags", "Notes", offer -> notes(inventory, offer));
  }

  /** A row carries its dataset's credit, so that the credit survives being filtered or pasted. */
  String csv(List<Offer> offers) {
    Listing<Offer> listing =
        new Listing<Offer>()
            .value("provider", "", offer -> inventory.vendor(offer.provider()))
            .words("gpu", "", Offer::gpu)
            .number("gpu_count", "", Offer::gpuCount)
            .words("instance", "", Offer::instance)
            .words("region", "", Offer::region)
            .words("pricing", "", offer -> offer.pricing().id())
            .number("usd_per_hour", "", Offer::usdPerHour)
            .number("usd_per_gpu_hour", "", Offer::usdPerGpuHour)
            .day("observed_on", "", Offer::observedOn)
            .words("flags", "", PriceTables::flags)
            .words("source", "", Offer::source)
            .words("via", "", Offer::via)
            .words("credit", "", offer -> credit(offer).map(Credit::text).orElse(""))
            .words("licence", "", offer -> credit(offer).map(Credit::licence).orElse(""))
            .words("valid_until", "", offer -> Objects.toString(offer.validUntil(), ""))
            .words(
                "listed_currency",
                "",
                offer -> listed(offer).map(price -> price.rate().currency()).orElse(""))
            .value(
                "listed_per_hour",
                "",
                offer ->
                    listed(offer)
                        .<Value>map(price -> Figure.number(price.perHour()))
                        .orElse(Value.BLANK))
            .words(
                "converted_on",
                "",
                offer ->
                    listed(offer).map(price -> price.rate().observedOn().toString()).orElse(""));
    return Csv.write(listing.table(offers));
  }

  private static Optional<ForeignPrice> listed(Offer offer) {
    return Optional.ofNullable(offer.foreign());
  }

  /** Its count of 1 is then no machine's size. */
  static boolean isPerGpu(Offer offer) {
    return offer.flags().contains(OfferFlag.PER_GPU_RATE);
  }

  Table packages(Predicate<FlatPackage> wanted) {
    return new Listing<FlatPackage>()
        .value("provider", "Provider", lot -> inventory.vendor(lot.provider()))
        .words("gpu", "GPU", FlatPackage::gpu)
        .figure("usd", "Price", USD, FlatPackage::usd)
        .number("gpus_per_lot", "GPUs", FlatPackage::gpusPerLot)
        .number("days", "Days", FlatPackage::days)
        .day("observed_on", "Price date", FlatPackage::observedOn)
        .value("source", "Source", lot -> Value.Link.toSource(lot.source()))
        .value("illustrative", "Illustrative", lot -> new Value.Flag(lot.illustrative()))
        .table(
            "packages",
            "Flat-rate packages",
            Text.of(
                "One price for a lot of GPUs and a fixed term. An illustrative price is an example"
                    + " that nobody charges."),
            inventory.catalog().packages().stream().filter(wanted).toList());
  }

  /** Without the tag for its kind of pricing, which has a column here. */
  static Value notes(Inventory inventory, Offer offer) {
    return new Value.Tags(
        inventory.tags(offer).stream()
            .filter(tag -> !offer.pricing().id().startsWith(tag.id()))
            .toList());
  }

  static String machine(Offer offer) {
    return Stream.of(offer.instance(), offer.region())
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(", "));
  }

  private Optional<Credit> credit(Offer offer) {
    return inventory.catalog().credits().stream().filter(each -> each.covers(offer)).findFirst();
  }

  /** The provider's own page or, failing that, the dataset. */
  static Value cited(String source, String via) {
    return Value.Link.toSource(source.isEmpty() ? via : source);
  }

  private static String flags(Offer offer) {
    return offer.flags().stream().map(OfferFlag::id).collect(Collectors.joining(" "));
  }
}
