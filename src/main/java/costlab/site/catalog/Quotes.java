package costlab.site.catalog;

import costlab.catalog.Offer;
import costlab.catalog.Pricing;
import costlab.formula.Averages;
import costlab.report.Tag;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What a GPU costs on demand: each provider's lowest price per GPU-hour, cheapest first. Quotes,
 * and prices that a headline would pass over, are not among them.
 */
record Quotes(List<Offer> offers) {
  static Quotes of(List<Offer> cheapestFirst, Inventory inventory) {
    Set<String> providers = new HashSet<>();
    return new Quotes(
        cheapestFirst.stream()
            .filter(offer -> offer.pricing() == Pricing.ON_DEMAND && !offer.isQuote())
            .filter(offer -> inventory.tags(offer).stream().noneMatch(Tag::isDoubt))
            .filter(offer -> providers.add(offer.provider()))
            .toList());
  }

  Optional<Offer> cheapest() {
    return offers.stream().findFirst();
  }

  double lowest() {
    return price(0);
  }

  double median() {
    return Averages.median(offers.stream().mapToDouble(Offer::usdPerGpuHour));
  }

  double highest() {
    return price(offers.size() - 1);
  }

  private double price(int index) {
    return offers.isEmpty() ? Double.NaN : offers.get(index).usdPerGpuHour();
  }
}
