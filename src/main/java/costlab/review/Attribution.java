package costlab.review;

import costlab.engine.Definition;
import costlab.input.Problems;
import costlab.report.Text;
import costlab.review.Aspect.Piece;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Splits a change among its causes, by working the whole scenario out again after each swap. Each
 * cause starts at the cost where the last one ended, so the parts add up to the whole.
 */
final class Attribution {
  /**
   * A state on the way from before to after, and words for the swap that led to it.
   *
   * @param keys the path of the key that was swapped, if one was
   */
  private record Stop(
      Definition definition, Set<Piece> taken, List<String> keys, Function<Snapshot, Text> words) {}

  private final Differences differences;
  private final Mixes mixes;

  Attribution(Differences differences) {
    this.differences = differences;
    this.mixes = new Mixes(differences);
  }

  /** Where only one side has a cost, the one cause is the swap that gave or took it. */
  List<Cause> causes(String id, List<KeyChange> edits, Snapshot before, Snapshot after) {
    if (!Cause.differ(before.usd(), after.usd())) {
      return List.of();
    }
    List<Stop> stops = stops(id, edits, before, after);
    List<Cause> causes = new ArrayList<>();
    List<Stop> merged = new ArrayList<>();
    Snapshot last = before;
    for (int i = 0; i < stops.size(); i++) {
      Stop stop = stops.get(i);
      // The last stop is the later lab itself, so a change with one cause needs no further run.
      Optional<Snapshot> next =
          (i == stops.size() - 1 ? Optional.of(after) : run(stop)).filter(Snapshot::hasCost);
      if (next.isEmpty()) {
        merged.add(stop);
        continue;
      }
      if (!before.hasCost()) {
        return List.of(cause(List.of(stop), last, after.usd()));
      }
      if (Cause.differ(last.usd(), next.get().usd())) {
        merged.add(stop);
        causes.add(cause(merged, last, next.get().usd()));
        last = next.get();
      }
      merged.clear();
    }
    return after.hasCost() ? causes : List.of(cause(merged.subList(0, 1), last, Double.NaN));
  }

  private static Cause cause(List<Stop> stops, Snapshot from, double toUsd) {
    return new Cause(
        Phrases.joined(stops.stream().map(stop -> stop.words().apply(from)).toList(), " with "),
        stops.stream().flatMap(stop -> stop.keys().stream()).toList(),
        from.usd(),
        toUsd);
  }

  private List<Stop> stops(String id, List<KeyChange> edits, Snapshot before, Snapshot after) {
    Definition definition = differences.before().definition(id).orElseThrow();
    Definition later = differences.after().definition(id).orElseThrow();
    List<KeyChange> keys = edits.stream().filter(KeyChange::canMoveCost).toList();
    List<Stop> stops = new ArrayList<>();
    for (KeyChange key : keys) {
      definition =
          stops.size() == keys.size() - 1 ? later : definition.with(key.path(), key.after());
      stops.add(new Stop(definition, Set.of(), List.of(key.path()), unused -> key.words()));
    }
    Set<Piece> taken = Set.of();
    for (Swaps.Swap swap : new Swaps(differences, later, before, after).inOrder()) {
      taken = swap.piece().addedTo(taken);
      stops.add(new Stop(later, taken, List.of(), swap.words()));
    }
    return stops.isEmpty()
        ? List.of(new Stop(later, taken, List.of(), unused -> Text.of("other changes")))
        : stops;
  }

  private Optional<Snapshot> run(Stop stop) {
    return mixes.with(stop.taken()).report(stop.definition(), new Problems()).map(Snapshot::of);
  }
}
