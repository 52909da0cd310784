package costlab.importer;

import costlab.catalog.Catalog;
import costlab.catalog.Offer;
import costlab.catalog.Regions;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells which listed prices a lab has already, so that a second import changes nothing. */
final class RecordedPrices {
  private final Map<List<Object>, List<Offer>> current;
  private final Set<List<Object>> history;
  private final Regions regions;
  private final boolean forOneRegion;

  /**
   * @param forOneRegion whether the import asks for a region. Only then is a price new for being on
   *     another continent, since otherwise any of the equally cheap regions may be the one taken
   */
  RecordedPrices(Catalog catalog, boolean forOneRegion) {
    this.current = catalog.offers().stream().collect(Collectors.groupingBy(SameOffer::observation));
    this.history = PriceChanges.observations(catalog.history().stream());
    this.regions = catalog.regions();
    this.forOneRegion = forOneRegion;
  }

  /** {@code rivals} are the lab's other current prices for the same offer. */
  boolean has(Offer offer, List<Offer> rivals) {
    List<Object> observation = SameOffer.observation(offer);
    return current.getOrDefault(observation, List.of()).stream()
            .anyMatch(own -> !forOneRegion || !regions.areApart(own.region(), offer.region()))
        || (history.contains(observation) && !tiesWithTheNewest(offer, rivals));
  }

  /** Of two on one day the later import stands, even one that has been replaced before. */
  private static boolean tiesWithTheNewest(Offer offer, List<Offer> rivals) {
    return rivals.stream()
        .map(Offer::observedOn)
        .max(Comparator.naturalOrder())
        .filter(offer.observedOn()::equals)
        .isPresent();
  }
}
