package costlab.scenario.fleet;

import costlab.report.Tag;
import costlab.report.Text;
import costlab.scenario.fleet.Workloads.Use;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * An assumed way to need less.
 *
 * @param factor what a row's GPUs are multiplied by; NaN where the lever does not apply to it
 */
record Lever(
    String name,
    Text assumption,
    List<Tag> tags,
    Placement placement,
    ToDoubleFunction<Use> factor) {
  /** Where a row runs after a lever. A row is moved or shared once at most. */
  enum Placement {
    UNCHANGED,
    SMALLER_GPU,
    PART_OF_A_GPU
  }
}
