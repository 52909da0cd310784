package costlab.scenario.trial;

import costlab.input.InvalidInputException;
import costlab.keys.Key;
import costlab.report.Report;
import costlab.scenario.Kind;
import costlab.scenario.Scenario;
import java.util.List;

/** Not built yet. */
public final class TrialKind implements Kind {
  @Override
  public String id() {
    return "trial";
  }

  @Override
  public String name() {
    return "Trial";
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
