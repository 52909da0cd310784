package costlab.scenario.fleet;

import static costlab.scenario.fleet.FleetKeys.GPU;
import static costlab.scenario.fleet.FleetKeys.INSTANCE_GPUS;
import static costlab.scenario.fleet.FleetKeys.MAX_OWNED;
import static costlab.scenario.fleet.FleetKeys.OWNED;
import static costlab.scenario.fleet.FleetKeys.PRICES;
import static costlab.scenario.fleet.FleetKeys.SPOT;
import static costlab.scenario.fleet.FleetKeys.SPOT_OVERHEAD;
import static costlab.scenario.fleet.FleetKeys.SPOT_SHARE;

import costlab.formula.Facts;
import costlab.formula.Field;
import costlab.formula.Units;
import costlab.input.InvalidInputException;
import costlab.input.Limits;
import costlab.input.Problem;
import costlab.keys.Key;
import costlab.keys.Values;
import costlab.ranking.Calculation;
import costlab.ranking.Outcome;
import costlab.ranking.Output;
import costlab.report.CostPeriod;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Source;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Comparison;
import costlab.scenario.Kind;
import costlab.scenario.Market;
import costlab.scenario.OwnedMachine;
import costlab.scenario.Scenario;
import costlab.scenario.Sensitivity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The {@code fleet} kind. */
public final class FleetKind implements Kind {
  private static final List<Output> WHAT_IF =
      List.of(
          Output.shown(FleetModel.COST, "Cost with this mix"),
          Output.shown(FleetModel.ALL_ON_DEMAND, "All on demand"),
          Output.shown(FleetModel.SAVING, "Saving"));

  @Override
  public String id() {
    return "fleet";
  }

  @Override
  public String name() {
    return "Fleet";
  }

  @Override
  public String question() {
    return "How many GPUs should a team own, reserve and rent?";
  }

  @Override
  public CostPeriod period() {
    return CostPeriod.MONTH;
  }

  @Override
  public List<Key<?>> keys() {
    return FleetKeys.ALL;
  }

  @Override
  public String title(Values values) {
    return "A fleet of " + values.get(GPU) + " GPUs";
  }

  /** A lever that is not pulled may need data that the page does not have. */
  @Override
  public boolean isEditable(String path, Values values) {
    String[] steps = path.split("\\.", -1);
    return !steps[0].equals(LeverKeys.LEVERS.name())
        || values
            .find(LeverKeys.LEVERS)
            .filter(levers -> LeverKeys.isInUse(steps[1], levers))
            .isPresent();
  }

  @Override
  public Report report(Scenario given) {
    Rates rates = new Rates(given);
    Optional<Report> machine = machine(given);
    Scenario scenario =
        machine.filter(owned -> owned.heading().illustrative()).isPresent()
            ? given.asIllustrative()
            : given;
    checkSpot(scenario, rates);
    Optional<Demand> read = Demand.of(scenario);
    Optional<Levers> pulled = read.map(demand -> new Levers(scenario, demand.workloads(), rates));
    scenario.problems().throwIfErrors();
    Demand demand = read.orElseThrow();
    Levers levers = pulled.orElseThrow();

    Facts.Builder facts =
        Facts.builder().put(FleetModel.MONTH, scenario.context().policy().hoursPerMonth());
    machine.ifPresent(
        owned ->
            facts
                .put(FleetModel.OWN_IDLE, owned.number(OwnedMachine.IDLE_RATE))
                .put(FleetModel.OWN_BUSY, owned.number(OwnedMachine.BUSY_RATE)));
    List<Field> fields = new ArrayList<>(rates.fields());
    scenario
        .values()
        .find(SPOT)
        .ifPresent(spot -> fields.add(spot.field(SPOT_OVERHEAD, FleetModel.OVERHEAD)));
    LoadCurve load = demand.scaled(1);
    Planner planner =
        new Planner(
            Calculation.of(FleetRanking.MODEL, facts.build(), fields, List.of()).evaluation(),
            terms(scenario, rates, machine, load),
            load);
    Comparison comparison =
        new Comparison(
            scenario,
            new Strategies(planner, rates.oldestDate()).calculation(facts.build(), fields));
    Outcome best = comparison.headline().orElseThrow();
    FleetExhibits exhibits =
        new FleetExhibits(
            demand,
            planner,
            new Mix((long) best.value(FleetModel.OWNED), (long) best.value(FleetModel.RESERVED)));
    Savings savings = new Savings(scenario, demand.workloads(), planner, levers);
    Sensitivity sensitivity = new Sensitivity(comparison);

    List<Text> caveats = new ArrayList<>(rates.caveats());
    if (!demand.gaps().isEmpty()) {
      caveats.add(
          Text.of(
              "The demand has no data for {}, which is left out of the mean.",
              new Figure(
                  demand.gaps().stream().mapToDouble(Demand.Gap::hours).sum(), Units.HOURS)));
    }
    if (!levers.inTurn().isEmpty()) {
      caveats.add(
          Text.of(
              "If every lever's assumption holds, a month would cost {}. Test them before you commit.",
              savings.remaining()));
    }
    Report.Builder report =
        comparison
            .report("Cost a month", caveats)
            .result("gpu", new Value.Words(scenario.values().get(GPU)))
            .result("after_levers_usd", savings.remaining())
            .exhibit(exhibits.loadDuration())
            .exhibit(comparison.rankingTable("Strategies, ranked", "cost", Text.EMPTY))
            .exhibits(exhibits.levels())
            .exhibits(new Attribution(demand, best.evaluation()).tables())
            .exhibit(savings.table())
            .exhibit(exhibits.demandRisk())
            .exhibits(
                sensitivity.tables(
                    sensitivity.usual(
                        rates.fields().stream().map(Field::key).toArray(String[]::new)),
                    WHAT_IF))
            .exhibit(rates.table())
            .exhibits(demand.gaps().isEmpty() ? List.of() : List.of(exhibits.gaps()))
            .exhibit(comparison.inputsTable());
    new FleetQuestions(comparison, planner, exhibits).addTo(report);
    machine.ifPresent(
        owned -> report.related(List.of(owned.heading().id())).note(ownedNote(owned)));
    return report
        .sources(
            List.of(
                new Source(
                    scenario.heading().illustrative() ? "Demand (illustrative)" : "Demand",
                    Text.of("{}", demand.origin()))))
        .sources(rates.sources())
        .sources(levers.sources())
        .build();
  }

  /** The report of the machine that may be owned. */
  private static Optional<Report> machine(Scenario scenario) {
    Values values = scenario.values();
    if (values.isStated(MAX_OWNED) && !values.isStated(OWNED)) {
      scenario.error(
          MAX_OWNED,
          "max_owned_gpus needs something to own; add owned, with the id of an ownership scenario");
    }
    Optional<Report> machine =
        values.find(OWNED).flatMap(id -> scenario.others().report(id, values.location(OWNED)));
    machine.ifPresent(
        report -> {
          String id = Problem.quote(report.heading().id());
          String gpu = report.results().getOrDefault(OwnedMachine.GPU, Value.BLANK).plain();
          if (!report.heading().kind().equals(OwnedMachine.KIND)) {
            scenario.error(
                OWNED,
                id + " is a " + report.heading().kind() + " scenario; name one of kind ownership");
          } else if (!new Market(scenario, Market.Needs.PRICES_ONLY)
              .namesOf(values.get(GPU))
              .contains(gpu)) {
            scenario.error(
                OWNED,
                id
                    + " is for the "
                    + gpu
                    + ", but this fleet is of the "
                    + values.get(GPU)
                    + "; use the same gpu in both");
          }
        });
    return machine;
  }

  private static void checkSpot(Scenario scenario, Rates rates) {
    Values values = scenario.values();
    if (values.isStated(SPOT) && !rates.has(FleetModel.SPOT)) {
      scenario.error(
          SPOT, "spot needs a price; add usd_per_gpu_hour.spot, or list spot under pricing");
    } else if (!values.isStated(SPOT) && rates.has(FleetModel.SPOT)) {
      scenario
          .problems()
          .warning(
              values.location(values.isStated(PRICES) ? PRICES : Market.PRICING),
              "the spot price is not used; say what tolerates interruption, as in spot: {share: 30%}");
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
            rates.has(FleetModel.RESERVED_1Y) || rates.has(FleetModel.RESERVED_3Y),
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

  private static Text ownedNote(Report machine) {
    return Text.of(
        "Owned GPUs come in whole machines of {}, costed in {}: {} when busy and {} when idle, if they are kept for {}.",
        new Figure(machine.number("gpu_count"), Units.GPUS),
        new Value.ScenarioLink(machine.heading().title(), machine.heading().id()),
        new Figure(machine.number(OwnedMachine.BUSY_RATE), Units.USD_PER_GPU_HOUR),
        new Figure(machine.number(OwnedMachine.IDLE_RATE), Units.USD_PER_GPU_HOUR),
        new Figure(machine.number("years"), Units.YEARS));
  }
}
