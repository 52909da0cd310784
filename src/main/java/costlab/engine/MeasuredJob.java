package costlab.engine;

import costlab.input.Node;
import costlab.input.Problems;
import costlab.keys.Key;
import costlab.keys.Overrides;
import costlab.keys.Reading;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Context;
import costlab.scenario.Kind;
import costlab.scenario.MeasuredUnder;
import costlab.scenario.NamedFiles;
import costlab.scenario.Supplied;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A scenario's {@code measured} entries are of the job that its file describes. This keeps them
 * from passing for another job's, once a reader or a matrix has changed that job.
 */
public final class MeasuredJob {
  private static final String MEASURED = "measured";

  private final Kind kind;
  private final NamedFiles files;

  MeasuredJob(Kind kind, NamedFiles files) {
    this.kind = kind;
    this.files = files;
  }

  /** The scenario's keys, with those of its files and only the measurements that still hold. */
  Supplied supplied(Definition definition) {
    Node.Mapping written = definition.beforeChanges();
    MatrixCell cell = definition.cell();
    Supplied job =
        written == null || entries(written).isEmpty()
            ? kind.supplied(definition.keys(), files)
            : changed(written, definition.keys());
    return cell == null ? job : inMatrix(job, cell);
  }

  /** An entry that the reader has changed too is their own, and is left as it is. */
  private Supplied changed(Node.Mapping written, Node.Mapping keys) {
    NamedFiles quietly = new NamedFiles(files.id(), files.context(), files.lab(), new Problems());
    Supplied before = kind.supplied(written, quietly);
    Supplied after = kind.supplied(keys, quietly);
    List<Key<?>> identity = differing(kind.measuredUnder().identity(), before, after);
    List<Key<?>> load = differing(kind.measuredUnder().load(), before, after);
    List<Node> kept = new ArrayList<>();
    boolean keepsTheAuthors = false;
    for (Node entry : entries(keys)) {
      int index = entries(written).stream().map(Node::written).toList().indexOf(entry.written());
      if (index < 0) {
        kept.add(entry);
      } else if (identity.isEmpty()) {
        keepsTheAuthors = true;
        kept.add(atItsOwnLoad((Node.Mapping) entry, MEASURED + "." + (index + 1), load, before));
      }
    }
    Node list =
        kept.isEmpty() ? new Node.Empty(keys.location()) : new Node.Sequence(kept, keys.location());
    Supplied job =
        kind.supplied(
            kept.equals(entries(keys)) ? keys : Overrides.set(keys, List.of(), MEASURED, list),
            files);
    if (kept.size() < entries(keys).size()) {
      return job.saying(
          Text.of(
                  "What this scenario measured is left out, since you changed its {}. To use a measurement of the new job, change that too.",
                  names(identity))
              .decisive());
    }
    List<Key<?>> settings = differing(kind.measuredUnder().settings(), before, after);
    return settings.isEmpty() || !keepsTheAuthors
        ? job
        : job.saying(
            Text.of(
                    "What this scenario measured is still used, though you changed its {}, and the real figure may be far from it. Measure again to be sure.",
                    names(settings))
                .asDoubt());
  }

  /** An entry was at the scenario's load, but for what it or its benchmark's result states. */
  private static Node atItsOwnLoad(
      Node.Mapping entry, String path, List<Key<?>> load, Supplied before) {
    Node.Mapping stated = entry;
    for (Key<?> key : load) {
      if (before.at(path + "." + key.name()).isEmpty()) {
        Node value =
            before.at(key.name()).orElse(new Node.Scalar(key.defaultText(), entry.location()));
        stated = Overrides.set(stated, List.of(), key.name(), value);
      }
    }
    return stated;
  }

  /** A matrix does not say which of its jobs was measured, so its pages can only warn. */
  private Supplied inMatrix(Supplied job, MatrixCell cell) {
    Predicate<String> varies = path -> cell.axes().getOrDefault(path, List.of()).size() > 1;
    boolean variesAFile = job.pointers().stream().anyMatch(varies);
    List<Key<?>> varied =
        bearingOn(kind, job.keys())
            .filter(
                key ->
                    varies.test(key.name())
                        || (variesAFile && job.settings().containsKey(key.name())))
            .toList();
    return varied.isEmpty()
            || cell.axes().keySet().stream().anyMatch(path -> path.startsWith(MEASURED))
        ? job
        : job.saying(
            Text.of(
                    "A measurement holds for one job, but this one is used whatever the {} in its matrix.",
                    names(varied))
                .decisive());
  }

  /** Names the keys that an edit changed under measurements that it left alone; or is empty. */
  public static Text outdating(Node.Mapping before, Node.Mapping after, Context context) {
    if (!before.get(MEASURED).map(Node::written).equals(after.get(MEASURED).map(Node::written))) {
      return Text.EMPTY;
    }
    List<Key<?>> changed =
        Kinds.of(after, new Problems()).stream()
            .flatMap(kind -> bearingOn(kind, after))
            .filter(key -> differs(key, before, after, context))
            .toList();
    return changed.isEmpty() ? Text.EMPTY : names(changed);
  }

  /** The keys that some entry depends on, and does not state for itself. */
  private static Stream<Key<?>> bearingOn(Kind kind, Node.Mapping keys) {
    MeasuredUnder under = kind.measuredUnder();
    return Stream.of(under.identity(), under.load(), under.settings())
        .flatMap(List::stream)
        .filter(
            key ->
                entries(keys).stream()
                    .anyMatch(entry -> ((Node.Mapping) entry).get(key.name()).isEmpty()));
  }

  private List<Key<?>> differing(List<Key<?>> keys, Supplied before, Supplied after) {
    return keys.stream()
        .filter(key -> differs(key, before.keys(), after.keys(), files.context()))
        .toList();
  }

  /** As they are read, so that another spelling or a stated default is no change. */
  private static boolean differs(
      Key<?> key, Node.Mapping before, Node.Mapping after, Context context) {
    Function<Node.Mapping, String> value =
        keys ->
            keys.get(key.name())
                .or(() -> Optional.of(new Node.Scalar(key.defaultText(), keys.location())))
                .flatMap(node -> key.type().read(node, Reading.of(context, new Problems())))
                .map(Object::toString)
                .orElse("");
    return !value.apply(before).equals(value.apply(after));
  }

  /** Empty for a list that is not well formed, which the reading of the keys reports. */
  private static List<Node> entries(Node.Mapping keys) {
    return keys.get(MEASURED).orElse(null) instanceof Node.Sequence list
            && list.items().stream().allMatch(Node.Mapping.class::isInstance)
        ? list.items()
        : List.of();
  }

  private static Text names(List<Key<?>> keys) {
    return Text.list(keys.stream().map(key -> new Value.Words(key.name())).toList());
  }
}
