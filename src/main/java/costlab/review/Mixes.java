package costlab.review;

import costlab.catalog.Catalog;
import costlab.formula.Money;
import costlab.lab.Lab;
import costlab.review.Aspect.Piece;
import costlab.scenario.Context;
import costlab.scenario.Policy;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Labs that lie between the two sides: the earlier one, with some pieces of the later. */
final class Mixes {
  /** Each holds a catalog and its ranked options. Neighbouring scenarios want the same few. */
  private static final int KEPT = 24;

  private final Differences differences;
  private final Map<Set<Piece>, Lab> recent = new LinkedHashMap<>(KEPT, 0.75f, true);

  Mixes(Differences differences) {
    this.differences = differences;
  }

  Lab with(Set<Piece> taken) {
    if (taken.isEmpty()) {
      return differences.before().lab();
    }
    synchronized (recent) {
      Lab known = recent.get(taken);
      if (known != null) {
        return known;
      }
    }
    Lab made = mix(taken);
    synchronized (recent) {
      if (recent.size() >= KEPT) {
        recent.remove(recent.keySet().iterator().next());
      }
      return recent.computeIfAbsent(taken, unused -> made);
    }
  }

  private Lab mix(Set<Piece> taken) {
    Function<Piece, Lab> from =
        piece ->
            (piece.aspect().isTaken(piece.name(), taken)
                    ? differences.after()
                    : differences.before())
                .lab();
    Function<String, Policy> setting =
        key -> from.apply(Aspect.POLICY.piece(key)).context().policy();
    Policy policy =
        new Policy(
            from.apply(Aspect.DATE.whole()).asOf(),
            setting.apply(Differences.SPEC_POLICY).makerDenseOnly(),
            setting.apply(Differences.MAX_PRICE_AGE).maxPriceAgeDays(),
            setting.apply(Differences.HOURS_PER_MONTH).hoursPerMonth(),
            setting.apply(Differences.DATE_ORDER).dateOrder(),
            Money.DOLLARS);
    Context context =
        new Context(catalog(taken), from.apply(Aspect.CALIBRATION.whole()).calibration(), policy);
    return from.apply(Aspect.USED_SCENARIOS.whole())
        .with(context.brief())
        .reading(from.apply(Aspect.DATA_FILES.whole()).folder());
  }

  private Catalog catalog(Set<Piece> taken) {
    Catalog later = differences.after().lab().catalog();
    Catalog catalog = differences.before().lab().catalog();
    catalog = taken.contains(Aspect.ALIASES.whole()) ? catalog.withNamesOf(later) : catalog;
    catalog = taken.contains(Aspect.MACHINES.whole()) ? catalog.withMachinesOf(later) : catalog;
    catalog = differences.models().mixed(taken).map(catalog::withModels).orElse(catalog);
    catalog = differences.gpus().mixed(taken).map(catalog::withGpus).orElse(catalog);
    catalog = differences.providers().mixed(taken).map(catalog::withProviders).orElse(catalog);
    catalog = differences.offers().mixed(taken).map(catalog::withOffers).orElse(catalog);
    return taken.contains(Aspect.PACKAGES.whole())
        ? catalog.withPackages(later.packages())
        : catalog;
  }
}
