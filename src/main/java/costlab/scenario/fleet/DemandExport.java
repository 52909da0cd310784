package costlab.scenario.fleet;

import static costlab.scenario.fleet.FleetKeys.BUSY_ABOVE;
import static costlab.scenario.fleet.FleetKeys.FORMAT;
import static costlab.scenario.fleet.FleetKeys.TEAMS;

import costlab.input.UsageExport;
import costlab.input.UsageExport.Tool;
import costlab.keys.Values;
import costlab.report.Figure;
import costlab.report.Text;
import costlab.scenario.Scenario;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A demand from a scheduler's or a monitor's own export. */
final class DemandExport {
  private DemandExport() {}

  /** Empty where the file has errors, which are recorded. */
  static Optional<FleetDemand> read(Scenario scenario, String path, boolean forLevers) {
    Values values = scenario.values();
    Tool format = Tool.valueOf(values.get(FORMAT).toUpperCase(Locale.ROOT).replace('-', '_'));
    List<String> labels =
        switch (format) {
          case SACCT -> List.of("account", "partition", "none");
          case PROMETHEUS -> List.of("namespace", "pod", "none");
          case NVIDIA_SMI -> List.of("none");
        };
    String teams = values.find(TEAMS).orElse(labels.get(0));
    if (!labels.contains(teams)) {
      scenario.error(
          TEAMS, values.get(FORMAT) + " has no " + teams + "; use " + String.join(" or ", labels));
      return Optional.empty();
    }
    LoadOverTime timeline =
        new LoadOverTime(scenario, new GpuTypes(scenario), format != Tool.SACCT, forLevers);
    scenario
        .files()
        .usage(
            new UsageExport(path, format, teams, values.get(BUSY_ABOVE)),
            timeline::add,
            scenario.problems());
    return scenario.problems().hasErrors()
        ? Optional.empty()
        : Optional.of(timeline.summed(rule(format, values)));
  }

  /** When a GPU that is known only by its utilisation counts. */
  static Text busyRule(Values values) {
    return Text.of(
        "A GPU counts as demanded while its utilisation is above {}.", threshold(values));
  }

  private static Text rule(Tool format, Values values) {
    return switch (format) {
      case SACCT ->
          Text.of(
              "A GPU counts as demanded while a job holds it, busy or not. Jobs in the queue do not count.");
      case PROMETHEUS ->
          Text.of(
              "A GPU counts as demanded while a pod holds it, or else while its utilisation is above {}.",
              threshold(values));
      case NVIDIA_SMI -> busyRule(values);
    };
  }

  private static Figure threshold(Values values) {
    return new Figure(values.get(BUSY_ABOVE), BUSY_ABOVE.input().unit());
  }
}
