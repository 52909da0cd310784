package costlab.catalog;

/** A price as it was listed, in another currency than the dollar. */
public record ForeignPrice(double perHour, ExchangeRates.Rate rate) {
  public double usdPerHour() {
    return perHour * rate.usd();
  }
}
