package costlab.report;

/** A provider's commercial tie to the publisher. */
public enum Tie {
  NONE("none", "no tie to the publisher"),
  OWN("own", "run by the publisher"),
  AFFILIATE("affiliate", "pays the publisher for referrals"),
  SPONSOR("sponsor", "sponsors the publisher"),
  INVESTOR("investor", "has an investment tie to the publisher"),
  UNDECLARED("not declared", "tie to the publisher not declared"),
  /** In a lab that declares no tie at all, which a page says once. */
  NONE_DECLARED("not declared", "tie to the publisher not declared");

  private final String id;
  private final String words;

  Tie(String id, String words) {
    this.id = id;
    this.words = words;
  }

  /** As data files, JSON and CSV spell it. */
  public String id() {
    return id;
  }

  /** As readers see it, after the provider's name. */
  public String words() {
    return words;
  }

  /** Whether the words must go wherever the name goes. Silence is not the same as "none". */
  public boolean needsDisclosure() {
    return this != NONE && this != NONE_DECLARED;
  }

  /** Whether the publisher gains from a link, which then carries {@code rel="sponsored"}. */
  public boolean isCommercial() {
    return needsDisclosure() && this != UNDECLARED;
  }
}
