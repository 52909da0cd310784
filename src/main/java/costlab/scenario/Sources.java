package costlab.scenario;

import costlab.catalog.Catalog;
import costlab.catalog.Credit;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.report.Source;
import costlab.report.Text;
import costlab.report.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Where a report's catalog figures come from. */
public final class Sources {
  private static final Value.Link CC_BY =
      new Value.Link("CC BY 4.0", "https://creativecommons.org/licenses/by/4.0/");

  private Sources() {}

  /** The credits for every ranked price, then the specifications and terms of the worked rows. */
  public static List<Source> of(Comparison comparison) {
    Catalog catalog = comparison.scenario().catalog();
    List<Source> sources =
        new ArrayList<>(
            credits(
                catalog, comparison.ranking().outcomes().stream().map(Outcome::option).toList()));
    for (Outcome row :
        Stream.of(comparison.headline(), comparison.featured())
            .flatMap(Optional::stream)
            .toList()) {
      String variant =
          row.label(row.label(Option.ESTIMATED_AS).isEmpty() ? Option.GPU : Option.ESTIMATED_AS);
      if (comparison.calculation().model().worksheet().has(Specs.ADMITTED)) {
        catalog
            .estimatedAs(variant, any -> true)
            .ifPresent(
                gpu ->
                    sources.add(
                        cite(
                            gpu.name() + " specifications (basis: " + gpu.specBasis().words() + ")",
                            gpu.source())));
      }
      String provider = row.label(Option.PROVIDER);
      String terms = provider.isEmpty() ? "" : catalog.provider(provider).billingSource();
      if (!terms.isEmpty()) {
        sources.add(
            new Source(
                "Billing terms",
                Text.of(
                    "{}: {}", comparison.scenario().context().vendor(provider), citation(terms))));
      }
    }
    Shape.modelOf(comparison.scenario())
        .ifPresent(model -> sources.add(cite(model.name(), model.source())));
    return sources;
  }

  /** The credit that each dataset behind these options asks for. */
  public static List<Source> credits(Catalog catalog, List<Option> options) {
    return credits(catalog, options.stream().map(option -> option.label(Option.VIA)));
  }

  /** The same, from the {@code via} of each price. */
  public static List<Source> credits(Catalog catalog, Stream<String> vias) {
    Set<String> datasets = vias.collect(Collectors.toSet());
    return catalog.credits().stream()
        .filter(credit -> datasets.stream().anyMatch(credit::covers))
        .map(credit -> new Source("Prices", credit(credit)))
        .toList();
  }

  /** CC BY asks for a link to the licence, and for changes to be indicated. */
  private static Text credit(Credit credit) {
    Value name =
        credit.url().isEmpty()
            ? new Value.Words(credit.text())
            : new Value.Link(credit.text(), credit.url());
    if (credit.licence().equalsIgnoreCase(CC_BY.label())) {
      return Text.of("{} ({}; rows selected, names and units normalised)", name, CC_BY);
    }
    return credit.licence().isEmpty()
        ? Text.of("{}", name)
        : Text.of("{} ({})", name, credit.licence());
  }

  /** A catalog's source cell, whose parts are separated by " ; ". */
  public static Source cite(String subject, String sources) {
    return new Source(
        subject, sources.isEmpty() ? Text.of("The catalog gives no source.") : citation(sources));
  }

  /** Each part is a link where it starts with an address. */
  private static Text citation(String sources) {
    List<Value> parts = new ArrayList<>();
    for (String source : sources.split(" ; ", -1)) {
      String[] words = source.strip().split(" ", 2);
      parts.add(
          Text.of("{}", Value.Link.toSource(words[0]))
              .then(words.length == 1 ? Text.EMPTY : Text.of("{}", words[1])));
    }
    return Text.list(parts);
  }
}
