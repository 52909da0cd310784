package costlab.catalog;

import costlab.formula.Averages;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Sets a price by the token against its model's size, and against other hosts' prices. */
public final class ApiPlausibility {
  /** A price at this many times the median of other providers', or as far below, is doubted. */
  private static final double FAR = 10;

  private static final int FEWEST_PEERS = 3;

  /** The cost of a million tokens' arithmetic for each parameter, at $1 for a PFLOPS-hour. */
  private static final double LEAST_USD_PER_PARAMETER = 2 * 1e6 / 1e15 / 3600;

  private ApiPlausibility() {}

  /** Why a typed price may be a slip. It is the publisher's own word, so it still counts. */
  public static Optional<String> slip(ApiPrice price, Catalog catalog) {
    return price.via().isEmpty()
            && !price.isDoubted()
            && !price.flags().contains(ApiPrice.Caution.CONFIRMED)
        ? doubt(price, catalog, Stream.empty())
        : Optional.empty();
  }

  /**
   * Why a price is not believed, if it is not.
   *
   * @param newer prices that count before the catalog's own
   */
  public static Optional<String> doubt(ApiPrice price, Catalog catalog, Stream<ApiPrice> newer) {
    double parameters = catalog.model(price.model()).map(Model::activeParams).orElse(Double.NaN);
    if (price.usdPerMillionOutput() < parameters * LEAST_USD_PER_PARAMETER) {
      return Optional.of("it would not pay for the arithmetic of a model of this size");
    }
    Map<String, Double> peers = new HashMap<>();
    Stream.concat(catalog.tokenPrices().hosting(price.model()).stream(), newer)
        .filter(peer -> peer.model().equals(price.model()) && !peer.isDoubted())
        .forEach(peer -> peers.put(peer.provider(), bothWays(peer)));
    peers.remove(price.provider());
    if (peers.size() < FEWEST_PEERS) {
      return Optional.empty();
    }
    double ratio =
        bothWays(price) / Averages.median(peers.values().stream().mapToDouble(usd -> usd));
    return Math.max(ratio, 1 / ratio) > FAR
        ? Optional.of("it is over ten times off the median of other providers' prices")
        : Optional.empty();
  }

  private static double bothWays(ApiPrice price) {
    return price.usdPerMillionInput() + price.usdPerMillionOutput();
  }
}
