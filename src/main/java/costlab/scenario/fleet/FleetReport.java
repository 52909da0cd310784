package costlab.scenario.fleet;

import static costlab.scenario.fleet.Fleet.SHEET;
import static costlab.scenario.fleet.FleetKeys.GPU;
import static costlab.scenario.fleet.FleetKeys.INSTANCE_GPUS;
import static costlab.scenario.fleet.FleetKeys.MAX_OWNED;
import static costlab.scenario.fleet.FleetKeys.PRICES;
import static costlab.scenario.fleet.FleetKeys.SPOT;
import static costlab.scenario.fleet.FleetKeys.SPOT_OVERHEAD;
import static costlab.scenario.fleet.FleetKeys.SPOT_SHARE;

import costlab.catalog.Pricing;
import costlab.formula.Evaluation;
import costlab.formula.Facts;
import costlab.formula.Field;
import costlab.formula.Units;
import costlab.input.InvalidInputException;
import costlab.input.Limits;
import costlab.keys.Values;
import costlab.ranking.Calculation;
import costlab.ranking.Option;
import costlab.report.Figure;
import costlab.report.Place;
import costlab.report.Report;
import costlab.report.Source;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Comparison;
import costlab.scenario.Market;
import costlab.scenario.OwnedMachine;
import costlab.scenario.Scenario;
import costlab.scenario.Sensitivity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Plans a fleet and lays out its page. */
final class FleetReport {
  private FleetReport() {}

  static Report of(Scenario given) {
    Rates rates = new Rates(given);
    Optional<Report> machine = OwnedOption.of(given);
    Scenario scenario =
        machine.filter(owned -> owned.heading().illustrative()).isPresent()
            ? given.asIllustrative()
            : given;
    checkSpot(scenario, rates);
    Optional<FleetDemand> read = FleetDemand.of(scenario);
    Optional<Levers> pulled = read.map(demand -> new Levers(scenario, demand.workloads(), rates));
    scenario.problems().throwIfErrors();
    FleetDemand demand = read.orElseThrow();
    Levers levers = pulled.orElseThrow();

    LoadCurve load = demand.scaled(1);
    Planner.Terms terms = terms(scenario, rates, machine, load);
    Facts facts = facts(scenario, terms, machine, demand);
    List<Field> fields = new ArrayList<>(rates.fields());
    fields.addAll(rates.unusedFields());
    scenario
        .values()
        .find(SPOT)
        .ifPresent(spot -> fields.add(spot.field(SPOT_OVERHEAD, SPOT_OVERHEAD.input())));
    Planner planner =
        new Planner(
            Calculation.of(Fleet.MODEL, facts, fields, List.of()).evaluation(), terms, load);
    PricesUsed prices = rates.used(planner);
    Mix cheapest = planner.cheapest();
    Evaluation best = planner.evaluate(cheapest);
    List<Option> strategies =
        Strategies.of(planner, rates).stream()
            .map(option -> option.with(Option.OBSERVED_ON, prices.oldestDate()))
            .toList();
    Comparison comparison =
        new Comparison(
            scenario,
            Calculation.of(
                Fleet.MODEL,
                Facts.builder().putAll(facts).putAll(planner.loadFacts()).build(),
                fields,
                strategies));
    FleetExhibits exhibits = new FleetExhibits(demand, planner, cheapest);
    LeverSavings savings = new LeverSavings(scenario, demand.workloads(), planner, levers);
    Sensitivity sensitivity = new Sensitivity(comparison);

    boolean usesSpot = best.holds(SHEET.formula("uses_spot"));
    JobReport jobs = new JobReport(demand, best);
    List<Text> caveats = new ArrayList<>(prices.caveats());
    demand.provenance().notes().forEach(note -> caveats.add(Text.of("{}", note).decisive()));
    caveats.addAll(jobs.caveats());
    if (!demand.gaps().isEmpty()) {
      caveats.add(
          Text.of(
              "The demand has no data for {}, which is left out of the mean.",
              new Figure(
                  demand.gaps().stream().mapToDouble(FleetDemand.Gap::hours).sum(), Units.HOURS)));
    }
    if (!levers.inTurn().isEmpty()) {
      caveats.add(0, savings.caveat(best).then(prices.doubtOnLever()));
    }
    Report.Builder report =
        comparison
            .report("Cost a month", caveats)
            .providers(prices.providers())
            .result("gpu", new Value.Words(scenario.values().get(GPU)))
            .result(
                "tags",
                prices.tagsWith(
                    comparison.wording().tags(comparison.headline().orElseThrow()), usesSpot))
            .result("after_levers_usd", savings.remaining())
            .exhibit(exhibits.loadDuration())
            .exhibit(comparison.rankingTable("Strategies, ranked", "cost", Text.EMPTY))
            .exhibit(new BandsTable(planner, cheapest).table())
            .exhibits(exhibits.levels())
            .exhibits(new Chargeback(demand, best).tables());
    jobs.addTo(report);
    report
        .exhibit(savings.table(prices.doubtOnLever()).at(Place.RUNNING_TOTAL))
        .exhibit(exhibits.demandRisk().at(Place.WHAT_IF))
        .exhibits(
            sensitivity.tables(
                sensitivity.usual(rates.fields().stream().map(Field::key).toArray(String[]::new)),
                SHEET.columns("what_if")))
        .exhibit(prices.table())
        .exhibits(demand.gaps().isEmpty() ? List.of() : List.of(exhibits.gaps()))
        .exhibit(comparison.inputsTable());
    new FleetQuestions(best, planner, exhibits).addTo(report);
    machine.ifPresent(
        owned -> report.related(List.of(owned.heading().id())).note(OwnedOption.note(owned)));
    return report
        .sources(
            List.of(
                new Source(
                    scenario.heading().illustrative() ? "Demand (illustrative)" : "Demand",
                    Text.of("{}", demand.provenance().origin()))))
        .sources(prices.sources())
        .sources(levers.sources())
        .build()
        .warnedBy(prices.doubts(usesSpot))
        .warnedBy(machine.map(OwnedOption::slips).orElse(List.of()));
  }

  private static Facts facts(
      Scenario scenario, Planner.Terms terms, Optional<Report> machine, FleetDemand demand) {
    Facts.Builder facts =
        Facts.builder()
            .put(SHEET.input("lab_hours_per_month"), scenario.context().policy().hoursPerMonth())
            .put(SHEET.input("sampled_hours"), demand.provenance().hours())
            .put(INSTANCE_GPUS.input(), (double) terms.instance())
            .put(SHEET.input("machine_gpus"), (double) terms.machine())
            .put(MAX_OWNED.input(), scenario.values().number(MAX_OWNED))
            .put(SHEET.input("spot_share"), terms.spotShare());
    for (String rate : List.of(OwnedMachine.IDLE_RATE, OwnedMachine.BUSY_RATE)) {
      machine.ifPresent(owned -> facts.put(SHEET.input(rate), owned.number(rate)));
    }
    machine.ifPresent(
        owned ->
            facts
                .put(SHEET.input(OwnedMachine.UPFRONT), owned.number(OwnedMachine.UPFRONT))
                .put(SHEET.input("own_resale_usd"), owned.number(OwnedMachine.RESALE))
                .put(SHEET.input("own_discount_rate"), owned.number(OwnedMachine.DISCOUNT_RATE))
                .put(SHEET.input("expected_price_fall"), owned.number(OwnedMachine.PRICE_FALL))
                .put(SHEET.input("own_years"), owned.number("years")));
    return facts.build();
  }

  private static void checkSpot(Scenario scenario, Rates rates) {
    Values values = scenario.values();
    if (values.isStated(SPOT) && !rates.has(Pricing.SPOT)) {
      scenario.error(
          SPOT, "spot needs a price; add usd_per_gpu_hour.spot, or list spot under pricing");
    } else if (!values.isStated(SPOT) && rates.has(Pricing.SPOT)) {
      scenario
          .problems()
          .warning(
              values.location(values.isStated(PRICES) ? PRICES : Market.PRICING),
              "the spot price is not used; say what tolerates interruption, as in spot: {share:"
                  + " 30%}");
    }
  }

  private static Planner.Terms terms(
      Scenario scenario, Rates rates, Optional<Report> machine, LoadCurve load) {
    Values values = scenario.values();
    double instance = values.get(INSTANCE_GPUS);
    double owned = machine.map(report -> report.number("gpu_count")).orElse(instance);
    Planner.Terms terms =
        new Planner.Terms(
            (long) instance,
            (long) owned,
            machine.isEmpty()
                ? 0
                : values.find(MAX_OWNED).map(Double::longValue).orElse(Long.MAX_VALUE),
            rates.has(Pricing.RESERVED_1Y) || rates.has(Pricing.RESERVED_3Y),
            values.find(SPOT).map(spot -> spot.get(SPOT_SHARE)).orElse(0.0));
    if (terms.mostOwned() > 0 && terms.mostOwned() < terms.machine()) {
      scenario
          .problems()
          .warning(
              values.location(MAX_OWNED),
              "max_owned_gpus is less than one machine of "
                  + FleetExhibits.gpus(terms.machine()).plain()
                  + ", so nothing can be owned; raise it, or cost a smaller machine");
    }
    if (Math.max((double) load.peak(), owned) / (double) terms.step() > Planner.MOST_LEVELS) {
      throw new InvalidInputException(
          values.location(INSTANCE_GPUS),
          "a peak of "
              + FleetExhibits.gpus(load.peak()).plain()
              + " gives "
              + Limits.passed(Planner.MOST_LEVELS, "levels")
              + " to try; check the demand, or plan in larger blocks with instance_gpus");
    }
    return terms;
  }
}
