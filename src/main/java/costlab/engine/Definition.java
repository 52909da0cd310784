package costlab.engine;

import costlab.input.Node;
import costlab.input.Problems;
import costlab.keys.Key;
import costlab.keys.Overrides;
import costlab.scenario.CommonKeys;
import costlab.scenario.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A scenario as it is written, not yet read against its kind's keys.
 *
 * @param cell null unless a matrix made it
 * @param beforeChanges its author's keys; null unless a reader has changed them
 */
public record Definition(
    String id,
    String file,
    Node.Mapping keys,
    @Nullable MatrixCell cell,
    Node.@Nullable Mapping beforeChanges) {
  public Definition(String id, String file, Node.Mapping keys, @Nullable MatrixCell cell) {
    this(id, file, keys, cell, null);
  }

  /** With a reader's value for a key, from {@code --set} or the calculator. */
  public Definition changing(String path, Node value) {
    return new Definition(
        id, file, with(path, value).keys, cell, beforeChanges == null ? keys : beforeChanges);
  }

  /** As if its author had written this value; an empty one removes the key. */
  public Definition with(String path, Node value) {
    List<Key<?>> declared = new ArrayList<>(List.of(CommonKeys.SENSITIVITY));
    Kinds.of(keys, new Problems()).map(Kind::keys).ifPresent(declared::addAll);
    return new Definition(
        id, file, Overrides.set(keys, declared, path, value), cell, beforeChanges);
  }
}
