package costlab.report;

/**
 * A provider with its tie to the publisher.
 *
 * @param note the publisher's own words about the tie, or empty
 * @param url its site, or empty
 */
public record Vendor(String name, Tie tie, String note, String url) implements Value {
  @Override
  public String plain() {
    return tie.needsDisclosure() ? name + " (" + tie.words() + ")" : name;
  }
}
