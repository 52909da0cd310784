package costlab.report;

/**
 * A provider with its tie to the publisher.
 *
 * @param note the publisher's own words about the tie, or empty
 * @param url its site, or empty
 */
public record Vendor(String name, Tie tie, String note, String url) implements Value {
  /** What follows its name wherever that is printed. */
  public String tieSuffix() {
    return tie.needsDisclosure() ? " (" + tie.words() + ")" : "";
  }

  @Override
  public String plain() {
    return name + tieSuffix();
  }
}
