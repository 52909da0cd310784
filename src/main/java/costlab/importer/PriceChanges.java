package costlab.importer;

import costlab.catalog.Catalog;
import costlab.catalog.Offer;
import costlab.catalog.OfferFlag;
import costlab.catalog.Plausibility;
import java.util.ArrayList;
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
        asListed.stream().map(new SameOffer(catalog, asListed)::narrowed).toList();
    Set<List<Object>> listed = observations(imported.stream());
    SameOffer same = new SameOffer(catalog, imported);
    Function<Offer, List<Offer>> rivals =
        offer ->
            same.as(offer).stream()
                .filter(other -> !listed.contains(SameOffer.observation(other)))
                .toList();
    RecordedPrices recorded = new RecordedPrices(catalog, forOneRegion);
    List<Offer> unrecorded =
        imported.stream().filter(offer -> !recorded.has(offer, rivals.apply(offer))).toList();
    Map<Offer, String> doubted = new Plausibility(catalog, imported).doubts(unrecorded, rivals);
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

  static Set<List<Object>> observations(Stream<Offer> offers) {
    return offers.map(SameOffer::observation).collect(Collectors.toCollection(HashSet::new));
  }
}
