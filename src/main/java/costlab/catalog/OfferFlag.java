package costlab.catalog;

/** What a reader should know before trusting a price. */
public enum OfferFlag {
  PER_GPU_RATE("priced per GPU; one GPU alone may not be for rent", false),
  RATE_X_SHAPE("the price is per GPU, and another source gave the size of the machine", false),
  VARIANT_UNSTATED("the source does not say which variant of the GPU", false),
  GPU_ONLY("CPU and RAM are billed on top", true),
  OUT_OF_STOCK("out of stock when the price was observed", true),
  MARKETPLACE_LOW("the cheapest marketplace offer at one moment; very volatile", true),
  FROM_PRICE("a \"starting at\" price", true),
  CONVERTED_FROM_EUR("converted from a price in euros", false),
  IMPLAUSIBLE("far from other prices for this GPU; check it with the provider", true);

  private final String meaning;
  private final boolean passedOver;

  OfferFlag(String meaning, boolean passedOver) {
    this.meaning = meaning;
    this.passedOver = passedOver;
  }

  public String id() {
    return Ids.of(this);
  }

  /** The flag in plain words, for readers. */
  public String meaning() {
    return meaning;
  }

  /** Whether a reader may not be able to rent at this price, so that it makes a poor headline. */
  public boolean isPassedOver() {
    return passedOver;
  }
}
