package costlab.engine;

import costlab.input.Node;
import costlab.input.Problems;
import costlab.keys.Key;
import costlab.keys.Overrides;
import costlab.scenario.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A scenario as it is written, not yet read against its kind's keys.
 *
 * @param cell null unless a matrix made it
 */
public record Definition(String id, String file, Node.Mapping keys, @Nullable MatrixCell cell) {
  /** The same with one key set, as {@code --set} does; an empty value removes the key. */
  public Definition with(String path, Node value) {
    List<Key<?>> declared = Kinds.of(keys, new Problems()).map(Kind::keys).orElse(List.of());
    return new Definition(id, file, Overrides.set(keys, declared, path, value), cell);
  }
}
