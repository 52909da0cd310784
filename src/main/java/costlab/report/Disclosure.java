package costlab.report;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The ties of the providers that some part of a report names. */
public record Disclosure(List<Vendor> vendors) {
  /** Finds the providers among cells and sentences, in order of name. */
  public static Disclosure of(Stream<? extends Value> values) {
    Map<String, Vendor> byName = new HashMap<>();
    values.forEach(value -> collect(value, byName));
    return new Disclosure(
        byName.values().stream().sorted(Comparator.comparing(Vendor::name)).toList());
  }

  /** Those with a tie, or with none declared. */
  public List<Vendor> tied() {
    return vendors.stream().filter(vendor -> vendor.tie() != Tie.NONE).toList();
  }

  /**
   * The sentence where a name carries a tie; otherwise a page has said enough in its disclosure.
   */
  public Text reminder() {
    return vendors.stream().anyMatch(vendor -> vendor.tie().needsDisclosure())
        ? sentence()
        : Text.EMPTY;
  }

  /** Names every tie, or says that there is none. Empty where no provider is named. */
  public Text sentence() {
    if (vendors.isEmpty()) {
      return Text.EMPTY;
    }
    List<Vendor> tied = tied();
    if (tied.stream().anyMatch(vendor -> vendor.tie() == Tie.NONE_DECLARED)) {
      return Text.of("Ties between the publisher and these providers are not declared.");
    }
    return tied.isEmpty()
        ? Text.of("The publisher has no commercial tie to any provider named here.")
        : Text.of("Ties to the publisher, which never affect the order: {}.", Text.list(tied));
  }

  private static void collect(Value value, Map<String, Vendor> byName) {
    if (value instanceof Vendor vendor) {
      byName.putIfAbsent(vendor.name(), vendor);
    } else if (value instanceof Text text) {
      for (Value span : text.spans()) {
        collect(span, byName);
      }
    }
  }
}
