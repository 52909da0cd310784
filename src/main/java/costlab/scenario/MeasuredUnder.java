package costlab.scenario;

import costlab.keys.Key;
import java.util.List;

/**
 * The keys of a scenario that its {@code measured} entries depend on.
 *
 * @param identity with another value of one of these, a measurement says nothing of the job
 * @param load an entry may state these for itself, and corrects the estimate at other values
 */
public record MeasuredUnder(List<Key<?>> identity, List<Key<?>> load) {
  public static final MeasuredUnder NOTHING = new MeasuredUnder(List.of(), List.of());
}
