package costlab.scenario.fleet;

import static costlab.scenario.fleet.Fleet.SHEET;
import static costlab.scenario.fleet.FleetKeys.GPU;

import costlab.keys.Key;
import costlab.keys.Values;
import costlab.report.CostPeriod;
import costlab.report.Report;
import costlab.report.Text;
import costlab.scenario.Kind;
import costlab.scenario.Scenario;
import costlab.scenario.Supplied;
import costlab.sheet.Chapter;
import java.util.List;

/** The {@code fleet} kind. */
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

  /**
   * The page has no file to read in another way, no data for a lever that is not pulled, and no
   * costs of owning another GPU.
   */
  @Override
  public boolean isEditable(String path, Values values) {
    if (FleetKeys.READING.stream().anyMatch(key -> key.name().equals(path))
        || (path.equals(GPU.name()) && values.isStated(FleetKeys.OWNED))) {
      return false;
    }
    String[] steps = path.split("\\.", -1);
    return !steps[0].equals(LeverKeys.LEVERS.name())
        || values
            .find(LeverKeys.LEVERS)
            .filter(levers -> LeverKeys.isInUse(steps[1], levers))
            .isPresent();
  }

  @Override
  public Supplied changedFrom(Supplied written, Supplied changed) {
    return changed.differsAt(GPU.name(), written)
        ? changed.saying(
            Text.of(
                    "The demand was counted in another GPU, and is taken one for one. A slower or smaller GPU would need more, and a faster one fewer.")
                .decisive())
        : changed;
  }

  @Override
  public List<Chapter> formulas() {
    return SHEET.chapters();
  }

  @Override
  public Report report(Scenario scenario) {
    return FleetReport.of(scenario);
  }
}
