package costlab.importer;

import costlab.catalog.Catalog;
import costlab.catalog.Offer;
import costlab.catalog.OfferFlag;
import costlab.input.InvalidInputException;
import costlab.input.Limits;
import costlab.input.Location;
import costlab.input.Names;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a price list's rows came to: the best listing of each machine, and why the rest were
 * skipped.
 */
final class Listings {
  private record ListedOffer(int row, Offer offer) {}

  private final Map<List<Object>, ListedOffer> best = new HashMap<>();
  private final Map<Skip, Integer> skipped = new EnumMap<>(Skip.class);
  private final Comparator<ListedOffer> bestFirst;
  private final Predicate<Offer> isWanted;
  private int rowsWithPrices;

  /**
   * The best is the newest, then one that can be rented, then the cheapest, then one in a region
   * that the lab uses.
   */
  Listings(Catalog catalog, Optional<String> place) {
    isWanted =
        offer -> place.map(name -> catalog.regions().isIn(offer.region(), name)).orElse(true);
    Set<String> regions = catalog.offers().stream().map(Offer::region).collect(Collectors.toSet());
    bestFirst =
        Comparator.comparing(
            ListedOffer::offer,
            Comparator.comparing(Offer::observedOn)
                .reversed()
                .thenComparingLong(
                    offer ->
                        offer.flags().stream()
                            .filter(flag -> flag.isPassedOver() && flag != OfferFlag.IMPLAUSIBLE)
                            .count())
                .thenComparingDouble(Offer::usdPerHour)
                // A doubted price is not dropped for a dearer one, which may be wrong in the same
                // way.
                .thenComparing(offer -> offer.flags().contains(OfferFlag.IMPLAUSIBLE))
                .thenComparing(offer -> !regions.contains(offer.region()))
                .thenComparing(Offer.ORDER));
  }

  void skip(Skip why) {
    skipped.merge(why, 1, Integer::sum);
  }

  /** Takes one row's offers, leaving out those without a price. */
  void take(Offer... offers) {
    List<Offer> priced =
        Stream.of(offers)
            .filter(offer -> offer.usdPerHour() > 0 && Double.isFinite(offer.usdPerHour()))
            .toList();
    if (priced.isEmpty()) {
      skip(Skip.NO_PRICE);
      return;
    }
    if (!priced.stream().allMatch(isWanted)) {
      skip(Skip.OTHER_REGION);
      return;
    }
    rowsWithPrices++;
    for (Offer offer : priced) {
      best.merge(
          List.of(
              Names.key(offer.provider()),
              Names.key(offer.gpu()),
              offer.gpuCount(),
              Names.key(offer.instance()),
              offer.pricing()),
          new ListedOffer(rowsWithPrices, offer),
          BinaryOperator.minBy(bestFirst));
    }
    if (best.size() > Limits.CATALOG_ROWS) {
      throw new InvalidInputException(
          Location.of(Catalog.PRICES),
          "this import has " + Limits.passed(Limits.CATALOG_ROWS, "prices") + "; import fewer");
    }
  }

  /** Whether a row lists whole GPUs. If not, it is counted as skipped. */
  boolean admits(String gpu, double count) {
    if (Names.key(gpu).isEmpty() || !(count > 0)) {
      skip(Skip.NO_GPU);
    } else if (Names.key(gpu).startsWith("tpu")) {
      skip(Skip.TPU);
    } else if (count != (int) count) {
      skip(Skip.PART_OF_GPU);
    } else {
      return true;
    }
    return false;
  }

  List<Offer> offers() {
    return best.values().stream().map(ListedOffer::offer).sorted(Offer.ORDER).toList();
  }

  /** Rows that gave at least one price. */
  int rowsTaken() {
    return (int) best.values().stream().mapToInt(ListedOffer::row).distinct().count();
  }

  Map<Skip, Integer> skipped() {
    Map<Skip, Integer> all = new EnumMap<>(skipped);
    if (rowsWithPrices > rowsTaken()) {
      all.put(Skip.NOT_CHEAPEST, rowsWithPrices - rowsTaken());
    }
    return all;
  }
}
