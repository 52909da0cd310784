package costlab.catalog;

import costlab.input.Names;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.Suggestions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds aliases that clash, lead nowhere or go round in a loop. */
final class AliasCheck {
  private AliasCheck() {}

  static void run(List<Alias> aliases, Catalog catalog, Problems problems) {
    Map<List<String>, Alias> meanings = new HashMap<>();
    for (Alias alias : aliases) {
      String quoted = Problem.quote(alias.alias());
      Alias first =
          meanings.putIfAbsent(
              List.of(alias.kind().name(), Names.key(alias.alias()), Names.key(alias.provider())),
              alias);
      boolean mayBeFamily = alias.kind() == Alias.NameOf.GPU && alias.provider().isEmpty();
      if (!mayBeFamily
          && first != null
          && !Names.key(first.name()).equals(Names.key(alias.name()))) {
        problems.error(
            alias.location(),
            quoted
                + " already means "
                + Problem.quote(first.name())
                + " on line "
                + first.location().line()
                + "; remove one of them");
      } else if (alias.kind() == Alias.NameOf.MODEL && catalog.model(alias.name()).isEmpty()) {
        problems.error(
            alias.location(),
            "unknown model "
                + Problem.quote(alias.name())
                + "; "
                + Suggestions.hint(
                    alias.name(), catalog.models().stream().map(Model::name).toList()));
      } else if ((mayBeFamily && catalog.gpuName(alias.alias()).isEmpty())
          || (alias.kind() == Alias.NameOf.PROVIDER
              && catalog.providerName(alias.alias()).isEmpty())) {
        problems.error(
            alias.location(), quoted + " leads round a loop of aliases; point it at the real name");
      } else if (mayBeFamily
          && isFamily(alias, catalog)
          && catalog.variants(alias.name()).size() != 1) {
        problems.warning(
            alias.location(),
            "the family "
                + quoted
                + " leaves out "
                + Problem.quote(alias.name())
                + ", which has no row in gpus.csv; "
                + Suggestions.hint(alias.name(), catalog.gpus().stream().map(Gpu::name).toList()));
      }
    }
  }

  /** A family keeps its own name, where a spelling gives way to the name that it stands for. */
  private static boolean isFamily(Alias alias, Catalog catalog) {
    Optional<String> name = catalog.gpuName(alias.alias());
    return !name.equals(catalog.gpuName(alias.name()))
        && catalog.gpus().stream().noneMatch(gpu -> name.equals(Optional.of(gpu.name())));
  }
}
