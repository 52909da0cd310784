package costlab.scenario;

import costlab.keys.Key;
import java.util.List;
import java.util.stream.Stream;

/**
 * The keys of a scenario that its {@code measured} entries depend on.
 *
 * @param identity with another value of one of these, a measurement says nothing of the job
 * @param load an entry may state these for itself, and corrects the estimate at other values
 * @param settings with another value of one of these, a measurement is still used, but is in doubt
 */
public record MeasuredUnder(List<Key<?>> identity, List<Key<?>> load, List<Key<?>> settings) {
  public static final MeasuredUnder NOTHING = new MeasuredUnder(List.of(), List.of(), List.of());

  /** Whether a change to this key leaves a measurement as it is, and no longer true. */
  boolean isOutdatedBy(String key) {
    return Stream.concat(identity.stream(), settings.stream())
        .anyMatch(each -> each.name().equals(key));
  }
}
