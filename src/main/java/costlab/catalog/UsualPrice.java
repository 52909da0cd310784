package costlab.catalog;

import costlab.formula.Averages;
import java.util.List;

/**
 * What a GPU usually rents for, to check another price by. Nothing is far from an unknown one.
 *
 * @param usdPerGpuHour NaN where it is unknown
 */
public record UsualPrice(double usdPerGpuHour) {
  /** Wide, because the largest clouds do charge several times what the smallest do. */
  private static final double FACTOR = 4;

  /** The median of the catalog's on-demand offers. */
  public static UsualPrice of(String gpu, Catalog catalog) {
    List<String> names = catalog.namesWithin(gpu);
    return new UsualPrice(
        Averages.median(
            catalog.offers().stream()
                .filter(
                    offer -> offer.pricing() == Pricing.ON_DEMAND && names.contains(offer.gpu()))
                .mapToDouble(Offer::usdPerGpuHour)));
  }

  public boolean isFarAbove(double rate) {
    return usdPerGpuHour > rate * FACTOR;
  }

  public boolean isFarBelow(double rate) {
    return rate > usdPerGpuHour * FACTOR;
  }

  public boolean isFarFrom(double rate) {
    return isFarAbove(rate) || isFarBelow(rate);
  }
}
