package costlab.importer;

import costlab.catalog.ApiPlausibility;
import costlab.catalog.ApiPrice;
import costlab.catalog.Catalog;
import costlab.importer.ApiPriceFormat.HostedModel;
import costlab.input.Location;
import costlab.input.Names;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The prices that a list gives for a catalog's models, and why its other entries are skipped. */
final class ApiListings {
  /** A price, and where the list states it. */
  record Listed(ApiPrice price, Location location) {}

  private final Catalog catalog;
  private final Map<List<String>, Listed> byOffer = new LinkedHashMap<>();
  private final Map<List<String>, ApiPrice> withdrawn = new LinkedHashMap<>();
  private final Map<Skip, Integer> skipped = new EnumMap<>(Skip.class);

  ApiListings(
      Catalog catalog,
      List<HostedModel> entries,
      Optional<String> only,
      LocalDate date,
      String via) {
    this.catalog = catalog;
    HostedNames names = new HostedNames(catalog);
    // Of one offer's names, the shortest is that of the host's home region.
    for (HostedModel entry :
        entries.stream().sorted(Comparator.comparingInt(each -> each.id().length())).toList()) {
      Optional<HostedNames.HostedVariant> match =
          entry.writesText() && !Names.key(entry.host()).isEmpty()
              ? names.model(entry.id())
              : Optional.empty();
      if (match.isEmpty()) {
        skip(Skip.OTHER_MODEL);
        continue;
      }
      ApiPrice price = price(entry, names.provider(entry.host()), match.get(), date, via);
      if (only.isPresent()
          && !Names.key(names.provider(only.get())).equals(Names.key(price.provider()))) {
        skip(Skip.OTHER_PROVIDER);
      } else if (!entry.endsOn().isEmpty() && entry.endsOn().compareTo(date.toString()) <= 0) {
        skip(Skip.WITHDRAWN);
        withdrawn.put(offer(price), price);
      } else if (!(entry.input() > 0 && entry.output() > 0)) {
        skip(Skip.NO_PRICE);
      } else if (only.isEmpty() && HostedNames.isGateway(entry.host())) {
        skip(Skip.RESOLD);
      } else if (byOffer.putIfAbsent(offer(price), new Listed(price, entry.location())) != null) {
        skip(Skip.SAME_OFFER);
      }
    }
  }

  /** What one offer has in common in every list, each of which spells the model its own way. */
  static List<String> offer(ApiPrice price) {
    return Stream.of(
            price.provider(), price.model(), price.hosting().variant(), price.hosting().precision())
        .map(Names::key)
        .toList();
  }

  List<Listed> listed() {
    return byOffer.values().stream()
        .sorted(Comparator.comparing(each -> offer(each.price()).toString()))
        .toList();
  }

  /** The offers that the list has only under names that are withdrawn. */
  List<ApiPrice> withdrawn() {
    return withdrawn.values().stream().filter(gone -> !byOffer.containsKey(offer(gone))).toList();
  }

  Map<Skip, Integer> skipped() {
    return skipped;
  }

  /** Why a price is not believed, if it is not. */
  Optional<String> doubt(ApiPrice price) {
    if (price.isDoubted()) {
      return Optional.of("it looks to be in another unit");
    }
    return ApiPlausibility.doubt(price, catalog, byOffer.values().stream().map(Listed::price));
  }

  private void skip(Skip reason) {
    skipped.merge(reason, 1, Integer::sum);
  }

  private static ApiPrice price(
      HostedModel entry,
      String provider,
      HostedNames.HostedVariant match,
      LocalDate date,
      String via) {
    return new ApiPrice(
        provider,
        match.model().name(),
        new ApiPrice.Hosting(
            entry.id(),
            match.variant(),
            match.precision(),
            entry.contextTokens() < Integer.MAX_VALUE
                ? Math.ceil(entry.contextTokens())
                : Double.NaN),
        entry.input(),
        entry.cachedInput() <= entry.input() ? entry.cachedInput() : Double.NaN,
        entry.output(),
        date,
        List.of(ApiPrice.Caution.SINGLE_SOURCE),
        entry.source(),
        via);
  }
}
