package costlab.importer;

import costlab.catalog.Catalog;
import costlab.catalog.Offer;
import costlab.catalog.OfferFlag;
import costlab.catalog.Pricing;
import costlab.input.Dates;
import costlab.input.InvalidInputException;
import costlab.input.Location;
import costlab.input.Names;
import costlab.input.Node;
import costlab.input.Problems;
import costlab.input.Quantities;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads a snapshot from gpurentalprices.com. Its prices are for one GPU. */
final class GpuRentalPricesReader {
  private static final Pattern TERM =
      Pattern.compile("(?i)(?<![\\d.])(\\d{1,2})[- ]?(year|yr|month)");

  private final Catalog catalog;
  private final GpuNamer namer;
  private final Listings listings;
  private final Set<String> billHostApart;

  GpuRentalPricesReader(Catalog catalog, GpuNamer namer, Listings listings) {
    this.catalog = catalog;
    this.namer = namer;
    this.listings = listings;
    // Few rows say that CPU and RAM cost extra, but the lab may know it of a provider's every
    // price.
    this.billHostApart =
        catalog.offers().stream()
            .map(Offer::provider)
            .collect(Collectors.toCollection(HashSet::new));
    catalog.offers().stream()
        .filter(offer -> !offer.flags().contains(OfferFlag.GPU_ONLY))
        .forEach(offer -> billHostApart.remove(offer.provider()));
  }

  /**
   * Reads every provider's offers, or only one's.
   *
   * @param observedOn for rows with no date of their own, ahead of the file's
   */
  void read(
      ImportedFile file,
      Optional<String> onlyProvider,
      Optional<LocalDate> observedOn,
      Problems rowProblems) {
    JsonObject snapshot = file.json();
    if (snapshot.list("offers").isEmpty()) {
      throw new InvalidInputException(
          Location.of(file.name()),
          "there is no list of \"offers\"; check that this is a gpurentalprices snapshot");
    }
    for (Node node : snapshot.list("offers")) {
      try {
        JsonObject row = JsonObject.of(node);
        String provider = catalog.provider(required(row, "provider")).name();
        if (onlyProvider.map(only -> Names.key(only).equals(Names.key(provider))).orElse(true)) {
          // Rows are carried forward when a fetch fails, so the file's date may be too new.
          Optional<LocalDate> date =
              row.value("fetched_at", Dates::parse)
                  .or(() -> observedOn)
                  .or(() -> snapshot.value("date", Dates::parse));
          read(
              row,
              provider,
              date.orElseThrow(() -> lacking(row, "fetched_at; give --observed-on")));
        } else {
          listings.skip(Skip.OTHER_PROVIDER);
        }
      } catch (InvalidInputException e) {
        e.problems().forEach(rowProblems::add);
        listings.skip(Skip.UNREADABLE);
      }
    }
  }

  private void read(JsonObject row, String provider, LocalDate observedOn) {
    double count = row.value("min_gpus", Quantities::parse).orElse(1.0);
    BigDecimal rate = BigDecimal.valueOf(row.value("usd_hr", Quantities::parse).orElse(0.0));
    Optional<String> gpu =
        namer.name(provider, row.text("gpu"), row.text("instance"), "", row.number("vram_gb"));
    Optional<Pricing> pricing = pricing(row);
    if (pricing.isEmpty()) {
      listings.skip(Skip.UNKNOWN_PRICING);
    } else if (gpu.isEmpty()) {
      listings.skip(Skip.WRONG_MEMORY);
    } else if (listings.admits(gpu.get(), count)) {
      listings.take(
          new Offer(
              provider,
              gpu.get(),
              (int) count,
              row.text("instance").replaceFirst("(?s);.*", ""),
              // Of "Dublin, Ireland", the country is what places it.
              row.text("region").replaceFirst("(?s).*, *", ""),
              pricing.get(),
              rate.multiply(BigDecimal.valueOf(count)).doubleValue(),
              observedOn,
              flags(row, provider, gpu.get()),
              row.text("source_url"),
              PriceFormat.GPURENTALPRICES.via()));
    }
  }

  private Set<OfferFlag> flags(JsonObject row, String provider, String gpu) {
    Set<OfferFlag> flags = namer.flags(gpu);
    if (row.text("min_gpus").isEmpty()) {
      flags.add(OfferFlag.PER_GPU_RATE);
    }
    if (row.text("provider").equalsIgnoreCase("gcp")
        || row.text("instance").contains("GPU rate only")
        || billHostApart.contains(provider)) {
      flags.add(OfferFlag.GPU_ONLY);
    }
    if (row.text("availability").equals("out-of-stock")) {
      flags.add(OfferFlag.OUT_OF_STOCK);
    }
    if (row.text("kind").equals("marketplace")) {
      flags.add(OfferFlag.MARKETPLACE_LOW);
    }
    if (row.text("rate_basis").equals("starting-at")) {
      flags.add(OfferFlag.FROM_PRICE);
    }
    return flags;
  }

  private static Optional<Pricing> pricing(JsonObject row) {
    return switch (row.text("kind")) {
      case "on-demand", "secure" -> Optional.of(Pricing.ON_DEMAND);
      case "community", "marketplace" -> Optional.of(Pricing.COMMUNITY);
      case "spot" -> Optional.of(Pricing.SPOT);
      case "serverless" -> Optional.of(Pricing.SERVERLESS);
      case "reserved" -> reservation(row);
      default -> Optional.empty();
    };
  }

  private static Optional<Pricing> reservation(JsonObject row) {
    Optional<JsonObject> commitment = row.object("commitment");
    String label = commitment.map(terms -> terms.text("label")).orElse(row.text("commitment"));
    return commitment
        .flatMap(terms -> terms.value("months", Quantities::parse))
        .filter(months -> months % 1 == 0)
        .flatMap(months -> Pricing.reserved(months.intValue()))
        .or(() -> termIn(label));
  }

  /** A label must state one term, and no more. */
  private static Optional<Pricing> termIn(String label) {
    List<Integer> months =
        TERM.matcher(label)
            .results()
            .map(
                term ->
                    Integer.parseInt(term.group(1))
                        * (term.group(2).equalsIgnoreCase("month") ? 1 : 12))
            .distinct()
            .toList();
    return months.size() == 1 ? Pricing.reserved(months.get(0)) : Optional.empty();
  }

  private static String required(JsonObject row, String key) {
    if (Names.key(row.text(key)).isEmpty()) {
      throw lacking(row, key);
    }
    return row.text(key);
  }

  private static InvalidInputException lacking(JsonObject row, String what) {
    return new InvalidInputException(row.location(), "this offer has no " + what);
  }
}
