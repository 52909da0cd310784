package costlab.scenario.fleet;

import costlab.formula.Facts;
import costlab.formula.Field;
import costlab.ranking.Calculation;
import costlab.ranking.Labels;
import costlab.ranking.Option;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The rows of a fleet's ranking: the cheapest mix, and the rules of thumb that it is set against.
 */
final class Strategies {
  static final String RULE = "Reserve the 40th percentile";
  static final double RULE_SHARE = 0.4;

  /** Past this many, only those near the cheapest are ranked. */
  private static final int MOST_MIXES = 600;

  private final Planner planner;
  private final String pricedOn;

  Strategies(Planner planner, String pricedOn) {
    this.planner = planner;
    this.pricedOn = pricedOn;
  }

  Calculation calculation(Facts facts, List<Field> fields) {
    List<Mix> mixes = planner.all().limit(MOST_MIXES + 1).toList();
    boolean complete = mixes.size() <= MOST_MIXES;
    List<Option> options = new ArrayList<>();
    (complete ? mixes : nearCheapest()).forEach(mix -> options.add(option("Cheapest mix", mix)));
    options.add(rule("All on demand", Mix.NONE).with(Facts.of(FleetModel.TOLERANT, 0)));
    if (planner.terms().mayReserve()) {
      options.add(rule(RULE, planner.reserving(RULE_SHARE)));
      options.add(rule("Reserve the peak", planner.reserving(1)));
    }
    return Calculation.of(
        FleetRanking.MODEL,
        Facts.builder().putAll(facts).putAll(planner.loadFacts()).build(),
        fields,
        options);
  }

  private List<Mix> nearCheapest() {
    long best = planner.cheapest().committed();
    return planner.frontier().stream()
        .sorted(Comparator.comparingLong(mix -> Math.abs(mix.committed() - best)))
        .limit(MOST_MIXES)
        .toList();
  }

  private Option rule(String name, Mix mix) {
    return option(name, mix).with(Facts.of(FleetModel.IS_RULE, 1));
  }

  private Option option(String name, Mix mix) {
    return new Option(
            name, Labels.NONE, List.of(Facts.of(FleetModel.IS_RULE, 0), planner.facts(mix)))
        .with(Option.NAME, name)
        .with(Option.OBSERVED_ON, pricedOn);
  }
}
