package costlab.scenario.fleet;

import static costlab.scenario.fleet.Fleet.SHEET;

import costlab.catalog.Pricing;
import costlab.formula.Facts;
import costlab.formula.Input;
import costlab.ranking.Labels;
import costlab.ranking.Option;
import java.util.ArrayList;
import java.util.List;

/** The rows of a fleet's ranking: the cheapest mix, and the others that it is set against. */
final class Strategies {
  private static final Input SIGNED_YEARS = SHEET.input("signed_years");

  private Strategies() {}

  static List<Option> of(Planner planner, Rates rates) {
    Mix cheapest = planner.cheapest();
    double years = planner.evaluate(cheapest).value(SHEET.step("reserved_years"));
    List<Option> rows = new ArrayList<>();
    rows.add(row("Cheapest mix", false, planner.facts(cheapest), years));
    if (years > 1 && rates.has(Pricing.RESERVED_1Y)) {
      Planner yearly = planner.byTheYear();
      rows.add(row("Cheapest with one-year terms", true, yearly.facts(yearly.cheapest()), 1));
    }
    rows.add(
        row("All on demand", true, planner.facts(Mix.NONE), years)
            .with(Facts.of(SHEET.input("tolerant_gpus"), 0)));
    if (planner.terms().mayReserve()) {
      Mix rule = planner.reserving(Planner.RULE_SHARE);
      rows.add(row("Reserve the 40th percentile", true, planner.facts(rule), years));
      rows.add(row("Reserve the peak", true, planner.facts(planner.reserving(1)), years));
    }
    return rows;
  }

  private static Option row(String name, boolean isRule, Facts mix, double signedYears) {
    Facts own =
        Facts.builder().put(SHEET.input("is_rule"), isRule).put(SIGNED_YEARS, signedYears).build();
    return new Option(name, Labels.NONE, List.of(own, mix)).with(Option.NAME, name);
  }
}
