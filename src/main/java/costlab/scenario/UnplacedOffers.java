package costlab.scenario;

import costlab.catalog.Regions;
import costlab.formula.Unit;
import costlab.ranking.Option;
import costlab.report.Figure;
import costlab.report.Text;
import java.util.List;
import java.util.stream.Stream;

/** Words the offers that a filter of regions drops only because nobody knows where they are. */
final class UnplacedOffers {
  private UnplacedOffers() {}

  static Text among(Stream<Option> offers, List<String> places, Regions known) {
    List<String> regions =
        offers
            .map(offer -> offer.label(Option.REGION))
            .filter(
                region ->
                    region.isEmpty() || !(known.isPlaced(region) || known.isInAny(region, places)))
            .sorted()
            .toList();
    if (regions.isEmpty()) {
      return Text.EMPTY;
    }
    Text count =
        Text.of(
            "Left out for having no known region: {}. To add regional prices, import a SkyPilot or gpuhunt catalog with --region.",
            new Figure(regions.size(), Unit.count("offer", "offers")));
    return regions.stream()
        .filter(region -> !region.isEmpty())
        .findFirst()
        .map(
            region ->
                count.then(
                    Text.of("To place a region such as “{}”, add it to {}.", region, Regions.FILE)))
        .orElse(count);
  }
}
