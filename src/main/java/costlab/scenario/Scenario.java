package costlab.scenario;

import costlab.catalog.Catalog;
import costlab.input.LabFiles;
import costlab.input.Location;
import costlab.input.Problems;
import costlab.keys.Key;
import costlab.keys.Values;
import costlab.report.Heading;
import costlab.report.Report;
import java.util.Optional;

/**
 * A scenario's keys, read, with what a kind needs to work it out.
 *
 * @param supplied which of the values came from files
 * @param files paths in a scenario are relative to their {@code data/}
 * @param problems this scenario's alone, so that a kind may check all and then throw
 * @param others the reports of the scenarios that this one uses
 */
public record Scenario(
    Kind kind,
    Heading heading,
    Values values,
    Supplied supplied,
    Context context,
    LabFiles files,
    Problems problems,
    Resolver others) {
  /** Finds other scenarios by id. */
  @FunctionalInterface
  public interface Resolver {
    /** Empty where the scenario is missing, broken or part of a cycle, which is then an error. */
    Optional<Report> report(String id, Location usedAt);
  }

  public Catalog catalog() {
    return context.catalog();
  }

  public void error(Key<?> key, String message) {
    problems.error(values.location(key), message);
  }

  /** The same, with the files that it names taken from elsewhere. */
  public Scenario reading(LabFiles other) {
    return new Scenario(kind, heading, values, supplied, context, other, problems, others);
  }

  /** The same, marked as resting on made-up figures. */
  public Scenario asIllustrative() {
    return new Scenario(
        kind, heading.asIllustrative(), values, supplied, context, files, problems, others);
  }
}
