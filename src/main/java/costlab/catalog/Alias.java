package costlab.catalog;

import costlab.input.CsvRow;
import costlab.input.Location;
import costlab.input.Problem;
import java.util.List;
import java.util.Optional;

/**
 * A row of {@code aliases.csv}. Several rows for one GPU alias make it a family.
 *
 * @param provider if not empty, the alias holds only in this provider's prices
 */
record Alias(NameOf kind, String alias, String name, String provider, Location location) {
  static final List<String> REQUIRED_COLUMNS = List.of("kind", "alias", "name");

  enum NameOf {
    GPU,
    PROVIDER,
    MODEL
  }

  static Optional<Alias> read(CsvRow row) {
    row.require("kind");
    String alias = row.requiredText("alias");
    String name = row.requiredText("name");
    Optional<NameOf> kind = row.choice("kind", List.of(NameOf.values()), Ids::of);
    String provider = row.text("provider");
    if (!provider.isEmpty() && kind.filter(NameOf.GPU::equals).isEmpty()) {
      row.error("provider " + Problem.quote(provider) + " is for GPU aliases only; leave it blank");
    }
    return kind.map(known -> new Alias(known, alias, name, provider, row.location()));
  }
}
