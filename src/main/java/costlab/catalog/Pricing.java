package costlab.catalog;

/** The terms on which an offer is sold. */
public enum Pricing {
  ON_DEMAND,
  SPOT,
  COMMUNITY,
  SERVERLESS,
  RESERVED_1Y,
  RESERVED_3Y;

  public String id() {
    return Ids.of(this);
  }
}
