package costlab.scenario.fleet;

import costlab.input.InvalidInputException;
import costlab.keys.Key;
import costlab.report.Report;
import costlab.scenario.Kind;
import costlab.scenario.Scenario;
import java.util.List;

/** Not built yet. */
public final class FleetKind implements Kind {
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
    return "";
  }

  @Override
  public List<Key<?>> keys() {
    return List.of();
  }

  @Override
  public Report report(Scenario scenario) {
    throw new InvalidInputException(scenario.values().location(), "this kind is not built yet");
  }
}
