package costlab.scenario;

import costlab.input.Node;
import costlab.keys.Key;
import costlab.keys.Values;
import costlab.report.CostPeriod;
import costlab.report.Report;
import costlab.sheet.Chapter;
import java.util.List;

/** A kind of scenario: its keys, and how they become a report. */
public interface Kind {
  /** The value of {@code kind} in a scenario file. */
  String id();

  /** As a heading: "Training". */
  String name();

  /** The question that it answers. */
  String question();

  /** What its {@code cost_usd} pays for, which tells a plan how to make it a month's. */
  CostPeriod period();

  /** Its own keys, beyond {@link CommonKeys}. */
  List<Key<?>> keys();

  /** Fills in keys from the files that they name, such as a trainer's config. */
  default Supplied supplied(Node.Mapping keys, NamedFiles files) {
    return Supplied.none(keys);
  }

  default MeasuredUnder measuredUnder() {
    return MeasuredUnder.NOTHING;
  }

  /**
   * A heading made from the keys, for inputs that the author's own title no longer fits; or that
   * title, where it names what was measured.
   */
  String title(Values values);

  /** Whether a reader's change to this key alone still makes a sound scenario. */
  default boolean isEditable(String path, Values values) {
    return true;
  }

  /** Mends what its author says of the scenario, where a reader's changes have made it untrue. */
  default Supplied changedFrom(Supplied written, Supplied changed) {
    return changed;
  }

  /** Its sheets, written out for readers. */
  List<Chapter> formulas();

  /**
   * Works out a scenario whose keys have each been read without error.
   *
   * @throws InvalidInputException where they do not make sense together
   */
  Report report(Scenario scenario);
}
