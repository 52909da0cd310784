package costlab.scenario.plan;

import costlab.catalog.Provider;
import costlab.keys.Values;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What bills hold and plans forget. */
@SuppressWarnings("ImmutableEnumChecker") // No field can be changed, though none is annotated so.
enum HiddenCost {
  EGRESS("egress|bandwidth|transfer|traffic|download", "Data that leaves the provider."),
  STORAGE(
      "storage|disk|volume|bucket", "Disks and buckets, billed even while the machine is stopped."),
  SNAPSHOTS("snapshot|backup", "Copies of disks and machine images, billed until deleted."),
  ADDRESSES("address|ip(v4|s)?\\b", "Public IP addresses, often billed even when not attached.");

  final String meaning;

  private final Pattern names;

  HiddenCost(String names, String meaning) {
    this.names = Pattern.compile("\\b(" + names + ")", Pattern.CASE_INSENSITIVE);
    this.meaning = meaning;
  }

  String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Those that an item says it covers, or else those that its name mentions. */
  static List<HiddenCost> coveredBy(Values entry) {
    String stated = entry.text(PlanKeys.COVERS);
    boolean mayBeOne = entry.isStated(PlanKeys.GIGABYTES) || entry.isStated(PlanKeys.FEE);
    return Stream.of(values())
        .filter(
            cost ->
                stated.isEmpty()
                    ? mayBeOne && cost.names.matcher(entry.text(PlanKeys.NAME)).find()
                    : stated.equals(cost.id()))
        .toList();
  }

  /** The catalog rate that an item takes; empty unless it is plainly egress or plainly storage. */
  static Optional<HiddenCost> listedFor(Values entry) {
    List<HiddenCost> covered = coveredBy(entry);
    return covered.stream()
        .filter(cost -> covered.size() == 1 && (cost == EGRESS || cost == STORAGE))
        .findFirst();
  }

  /** The provider's price for a gigabyte; NaN where the catalog has none. */
  double usdPerGb(Provider provider) {
    return switch (this) {
      case EGRESS -> provider.egressUsdPerGb();
      case STORAGE -> provider.storageUsdPerGbMonth();
      case SNAPSHOTS, ADDRESSES -> Double.NaN;
    };
  }
}
