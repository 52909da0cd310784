package costlab.scenario.trial;

import costlab.keys.Values;
import costlab.report.Column;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What each variant ran, and where the variants differ, so that like is compared with like. */
final class TrialManifest {
  private static final String UNSTATED = "(not stated)";

  private final List<Variant> variants;

  /** Each entry's value for each variant, in the order of the scenario. */
  private final Map<String, List<String>> entries = new LinkedHashMap<>();

  TrialManifest(Values trial, List<Variant> variants) {
    this.variants = variants;
    Map<String, String> shared = trial.map(TrialKeys.MANIFEST);
    List<Map<String, String>> own =
        variants.stream().map(variant -> variant.keys().map(TrialKeys.MANIFEST)).toList();
    Set<String> names = new LinkedHashSet<>(shared.keySet());
    own.forEach(manifest -> names.addAll(manifest.keySet()));
    for (String name : names) {
      String usual = shared.getOrDefault(name, UNSTATED);
      entries.put(name, own.stream().map(manifest -> manifest.getOrDefault(name, usual)).toList());
    }
  }

  /** Empty where the variants differ in nothing that is recorded. */
  Text differences() {
    List<Value.Words> differing =
        entries.entrySet().stream()
            .filter(entry -> differs(entry.getValue()))
            .map(entry -> new Value.Words(entry.getKey()))
            .toList();
    Text manifests =
        differing.isEmpty()
            ? Text.EMPTY
            : Text.of(
                    "The variants' manifests differ in {}, so check that they did the same work.",
                    Text.list(differing))
                .decisive();
    boolean sizesDiffer =
        variants.stream()
                .flatMap(Variant::valid)
                .mapToDouble(TrialRun::expectedIds)
                .distinct()
                .count()
            > 1;
    return manifests.then(
        sizesDiffer
            ? Text.of(
                "The valid runs do not all expect the same number of ids, so their durations are"
                    + " not for the same work.")
            : Text.EMPTY);
  }

  Text answer() {
    if (!differences().isEmpty()) {
      return differences();
    }
    return Text.of(
        entries.isEmpty()
            ? "The scenario has no manifest, so nothing shows that they used the same corpus,"
                + " revisions and precision."
            : "Their manifests agree in every entry.");
  }

  /** One row for an entry that all share, and one for each variant where they differ. */
  Optional<Table> table() {
    List<List<Value>> rows = new ArrayList<>();
    entries.forEach(
        (entry, values) -> {
          for (int i = 0; i < (differs(values) ? values.size() : 1); i++) {
            rows.add(
                List.of(
                    new Value.Words(entry),
                    new Value.Words(differs(values) ? variants.get(i).name() : "all"),
                    new Value.Words(values.get(i)),
                    new Value.Flag(differs(values))));
          }
        });
    return rows.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Table(
                "manifest",
                "What was run",
                answer(),
                List.of(
                    new Column("entry", "Entry"),
                    new Column("name", "Variant"),
                    new Column("value", "Value"),
                    new Column("differs", "Differs")),
                rows));
  }

  private static boolean differs(List<String> values) {
    return values.stream().distinct().count() > 1;
  }
}
