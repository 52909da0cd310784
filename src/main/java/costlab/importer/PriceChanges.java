package costlab.importer;

import costlab.catalog.Catalog;
import costlab.catalog.Offer;
import costlab.catalog.OfferFlag;
import costlab.catalog.Plausibility;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What an import does to a lab's prices.
 *
 * @param current imported offers that become current
 * @param older imported offers that go straight to the history
 * @param superseded the lab's offers that move to the history
 * @param unchanged how many imported offers the lab already has
 * @param doubts why some of {@code current} and {@code older} are flagged as implausible
 */
record PriceChanges(
    List<Offer> current,
    List<Offer> older,
    Set<Offer> superseded,
    int unchanged,
    Map<Offer, String> doubts) {
  static PriceChanges of(Catalog catalog, List<Offer> asListed, boolean forOneRegion) {
    List<Offer> imported =
        asListed.stream()
            .map(new SameOffer(catalog, catalog.offers(), asListed)::narrowed)
            .toList();
    Set<List<Object>> listed = observations(imported.stream());
    SameOffer same = new SameOffer(catalog, catalog.offers(), imported);
    Function<Offer, List<Offer>> rivals =
        offer ->
            same.as(offer).stream()
                .filter(other -> !listed.contains(SameOffer.observation(other)))
                .toList();
    RecordedPrices recorded = new RecordedPrices(catalog, forOneRegion);
    List<Offer> unrecorded =
        imported.stream().filter(offer -> !recorded.has(offer, rivals.apply(offer))).toList();
    SameOffer past = new SameOffer(catalog, catalog.history(), imported);
    Map<Offer, String> doubted =
        new Plausibility(catalog, imported)
            .doubts(unrecorded, offer -> withASoundPrice(rivals.apply(offer), offer, past));
    List<Offer> current = new ArrayList<>();
    List<Offer> older = new ArrayList<>();
    Set<Offer> superseded = new HashSet<>();
    Map<Offer, String> doubts = new TreeMap<>(Offer.ORDER);
    for (Offer listing : unrecorded) {
      List<Offer> others = rivals.apply(listing);
      boolean confirmed =
          others.stream()
              .anyMatch(
                  other ->
                      other.flags().contains(OfferFlag.CONFIRMED)
                          && Plausibility.isSameRate(listing, other));
      Optional<String> doubt = Optional.ofNullable(confirmed ? null : doubted.get(listing));
      Offer offer =
          confirmed
              ? listing.withFlag(OfferFlag.CONFIRMED)
              : doubt.isPresent() ? listing.withFlag(OfferFlag.IMPLAUSIBLE) : listing;
      doubt.ifPresent(why -> doubts.put(offer, why));
      if (others.stream().anyMatch(other -> other.observedOn().isAfter(offer.observedOn()))) {
        older.add(offer);
      } else {
        current.add(offer);
        superseded.addAll(others);
      }
    }
    return new PriceChanges(
        current, older, superseded, imported.size() - unrecorded.size(), doubts);
  }

  /**
   * Where a doubted price has sent the last sound one to the history, that is still the yardstick.
   */
  private static List<Offer> withASoundPrice(List<Offer> rivals, Offer offer, SameOffer past) {
    if (rivals.stream().anyMatch(PriceChanges::isSound)) {
      return rivals;
    }
    Optional<Offer> last =
        past.as(offer).stream()
            .filter(other -> isSound(other) && Plausibility.isShortlyBefore(other, offer))
            .max(Comparator.comparing(Offer::observedOn));
    return Stream.concat(rivals.stream(), last.stream()).toList();
  }

  private static boolean isSound(Offer offer) {
    return !offer.flags().contains(OfferFlag.IMPLAUSIBLE);
  }

  static Set<List<Object>> observations(Stream<Offer> offers) {
    return offers.map(SameOffer::observation).collect(Collectors.toCollection(HashSet::new));
  }
}
