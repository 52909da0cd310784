package costlab.scenario.fleet;

import static costlab.scenario.fleet.FleetKeys.GPU;
import static costlab.scenario.fleet.FleetKeys.MAX_OWNED;
import static costlab.scenario.fleet.FleetKeys.OWNED;

import costlab.formula.Units;
import costlab.input.Problem;
import costlab.keys.Values;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Market;
import costlab.scenario.OwnedMachine;
import costlab.scenario.Scenario;
import java.util.List;
import java.util.Optional;

/** The machine that a fleet may own, as its ownership scenario costs it. */
final class OwnedOption {
  private OwnedOption() {}

  /** Empty where the fleet names none, or one with errors. */
  static Optional<Report> of(Scenario scenario) {
    Values values = scenario.values();
    if (values.isStated(MAX_OWNED) && !values.isStated(OWNED)) {
      scenario.error(
          MAX_OWNED,
          "max_owned_gpus needs something to own; add owned, with the id of an ownership scenario");
    }
    Optional<Report> machine =
        values.find(OWNED).flatMap(id -> scenario.others().report(id, values.location(OWNED)));
    machine.ifPresent(report -> check(report, scenario));
    return machine;
  }

  private static void check(Report machine, Scenario scenario) {
    String id = Problem.quote(machine.heading().id());
    String kind = machine.heading().kind();
    String its = machine.results().getOrDefault(OwnedMachine.GPU, Value.BLANK).plain();
    String gpu = scenario.values().get(GPU);
    if (!kind.equals(OwnedMachine.KIND)) {
      scenario.error(OWNED, id + " is a " + kind + " scenario; name one of kind ownership");
    } else if (!Market.namesOf(scenario.context(), gpu).contains(its)) {
      scenario.error(
          OWNED,
          id
              + " is for the "
              + its
              + ", but this fleet is of the "
              + gpu
              + "; use the same gpu in both");
    }
  }

  static List<Text> slips(Report machine) {
    return machine.answer().slips().stream()
        .map(slip -> Text.of("From the scenario for owning: {}", slip))
        .toList();
  }

  static Text note(Report machine) {
    return Text.of(
        "Owned GPUs come in whole machines of {}, costed in {}: {} when busy and {} when idle, if"
            + " they are kept for {}.",
        new Figure(machine.number("gpu_count"), Units.GPUS),
        new Value.ScenarioLink(machine.heading().title(), machine.heading().id()),
        new Figure(machine.number(OwnedMachine.BUSY_RATE), Units.USD_PER_GPU_HOUR),
        new Figure(machine.number(OwnedMachine.IDLE_RATE), Units.USD_PER_GPU_HOUR),
        new Figure(machine.number("years"), Units.YEARS));
  }
}
