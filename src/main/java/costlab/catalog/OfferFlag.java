package costlab.catalog;

/** What a reader should know before trusting a price. price.sheet has the words. */
public enum OfferFlag {
  PER_GPU_RATE(false),
  RATE_X_SHAPE(false),
  VARIANT_UNSTATED(false),
  GPU_ONLY(true),
  OUT_OF_STOCK(true),
  MARKETPLACE_LOW(true),
  FROM_PRICE(true),
  CONVERTED_FROM_EUR(false),
  IMPLAUSIBLE(true),
  CONFIRMED(false),
  /** Given to a typed price that is doubted, as it is read. */
  UNCONFIRMED(false),
  QUOTE(false);

  private final boolean passedOver;

  OfferFlag(boolean passedOver) {
    this.passedOver = passedOver;
  }

  public String id() {
    return Ids.of(this);
  }

  /** Whether a reader may not be able to rent at this price, so that it makes a poor headline. */
  public boolean isPassedOver() {
    return passedOver;
  }
}
