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

  static Text note(Report machine) {
    return Text.of(
        "Owned GPUs come in whole machines of {}, costed in {}: {} when busy and {} when idle, if they are kept for {}.",
        new Figure(machine.number("gpu_count"), Units.GPUS),
        new Value.ScenarioLink(machine.heading().title(), machine.heading().id()),
        new Figure(machine.number(OwnedMachine.BUSY_RATE), Units.USD_PER_GPU_HOUR),
        new Figure(machine.number(OwnedMachine.IDLE_RATE), Units.USD_PER_GPU_HOUR),
        new Figure(machine.number("years"), Units.YEARS));
  }
}
