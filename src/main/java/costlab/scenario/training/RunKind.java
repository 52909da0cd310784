package costlab.scenario.training;

import costlab.catalog.Gpu;
import costlab.formula.Facts;
import costlab.scenario.Fit;
import costlab.scenario.Uncertainty;
import java.util.List;

/** What sets one sort of training run apart from another, in how far estimates miss it. */
public record RunKind(boolean adapters, boolean experts) {
  public static final String SEVERAL_MACHINES = "several machines";

  /** The groups of the calibration that such a run is in. The first is of comparable runs. */
  public List<String> groupsOn(String gpu) {
    String method = adapters ? "adapters" : "full";
    return experts
        ? List.of(gpu + ", " + method + ", experts", "experts", method)
        : List.of(gpu + ", " + method, method);
  }

  /** The range of all runs, widened to that of each group that has one of its own. */
  public Facts range(Fit fit, Gpu gpu) {
    List<String> groups = groupsOn(gpu.name());
    double low = fit.low();
    double high = fit.high();
    for (String name : groups) {
      Fit.Group group = fit.ofKind(name);
      low = group.low() < low ? group.low() : low;
      high = group.high() > high ? group.high() : high;
    }
    Fit.Group comparable = fit.kinds().isEmpty() ? fit.on(gpu.name()) : fit.ofKind(groups.get(0));
    Fit.Group spread = fit.ofKind(SEVERAL_MACHINES);
    return Facts.builder()
        .putAll(
            Uncertainty.of(new Fit.Group(comparable.runs(), comparable.medianError(), low, high)))
        .put(Training.SHEET.input("several_machines_low"), spread.low())
        .put(Training.SHEET.input("several_machines_high"), spread.high())
        .build();
  }
}
