package costlab.review;

import costlab.catalog.ApiPrice;
import costlab.catalog.Offer;
import costlab.report.Figure;
import costlab.report.Text;
import costlab.report.Vendor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A price that moved so far that it is more likely a slip.
 *
 * @param gpu empty for a price by the token
 * @param factor the new price over the old one
 */
record SuspectPrice(Vendor vendor, String gpu, String pricing, double factor, Text question) {
  /** The smallest usual slip is a machine of four GPUs priced as one. Real moves are far less. */
  private static final double SUSPECT_FACTOR = 3;

  static List<SuspectPrice> among(Differences differences) {
    return Stream.concat(ofGpus(differences), ofTokens(differences))
        .filter(price -> Threshold.exceeds(size(price.factor), SUSPECT_FACTOR))
        .toList();
  }

  private static Stream<SuspectPrice> ofGpus(Differences differences) {
    return differences.offers().changed().stream()
        .flatMap(name -> differences.prices(name).stream())
        .map(change -> of(change, differences));
  }

  private static SuspectPrice of(PriceChange change, Differences differences) {
    Offer offer = change.offer();
    Vendor vendor = differences.vendor(offer.provider());
    Text question =
        Text.of(
            "{} per GPU-hour is {}. Was the price of one GPU given for the whole instance, or the"
                + " reverse?",
            change.words(vendor, differences.after().lab().money()),
            move(change.factor()));
    return new SuspectPrice(vendor, offer.gpu(), offer.pricing().id(), change.factor(), question);
  }

  private static Stream<SuspectPrice> ofTokens(Differences differences) {
    Map<List<String>, ApiPrice> before = new HashMap<>();
    for (ApiPrice price : differences.before().lab().catalog().tokenPrices().api()) {
      before.put(price.identity(), price);
    }
    return differences.after().lab().catalog().tokenPrices().api().stream()
        .flatMap(
            is ->
                Stream.ofNullable(before.get(is.identity()))
                    .map(was -> of(was, is, differences.vendor(is.provider()))));
  }

  private static SuspectPrice of(ApiPrice was, ApiPrice is, Vendor vendor) {
    double input = is.usdPerMillionInput() / was.usdPerMillionInput();
    double output = is.usdPerMillionOutput() / was.usdPerMillionOutput();
    double factor = size(input) > size(output) ? input : output;
    return new SuspectPrice(
        vendor,
        "",
        "per-token",
        factor,
        Text.of(
            "The price of {} for {} at {} is {}. Is it for a million tokens?",
            factor == output ? "output" : "input",
            is.model(),
            vendor,
            move(factor)));
  }

  private static Text move(double factor) {
    return Text.of("{} times {}", Figure.number(size(factor)), factor > 1 ? "higher" : "lower");
  }

  private static double size(double factor) {
    return Math.max(factor, 1 / factor);
  }
}
