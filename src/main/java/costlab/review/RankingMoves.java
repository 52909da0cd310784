package costlab.review;

import costlab.report.Figure;
import costlab.report.Text;
import costlab.review.Snapshot.RankedRow;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a ranking differs. A row that only made way for another has not moved. */
record RankingMoves(List<Text> first, int count, boolean differs) {
  /** Either place is null where the row is not in that ranking. */
  private record Move(@Nullable RankedRow before, @Nullable RankedRow after) {
    double from() {
      return before == null ? Double.NaN : before.rank();
    }

    double to() {
      return after == null ? Double.NaN : after.rank();
    }

    boolean hasNewFigures() {
      return before == null || after == null || !before.figures().equals(after.figures());
    }

    boolean hasNewRank() {
      return Double.compare(from(), to()) != 0;
    }

    double bestRank() {
      return Double.isNaN(from()) || to() < from() ? to() : from();
    }

    Text words() {
      Text name = Objects.requireNonNullElse(after, before).name();
      if (Double.isNaN(from())) {
        return Text.of("{} enters at {}", name, Figure.number(to()));
      }
      return Double.isNaN(to())
          ? Text.of("{} drops out from {}", name, Figure.number(from()))
          : Text.of(
              "{} {} from {} to {}",
              name,
              to() < from() ? "rises" : "falls",
              Figure.number(from()),
              Figure.number(to()));
    }
  }

  static RankingMoves between(List<RankedRow> before, List<RankedRow> after) {
    Map<List<String>, Deque<RankedRow>> unmatched = new LinkedHashMap<>();
    before.forEach(
        place ->
            unmatched.computeIfAbsent(place.identity(), key -> new ArrayDeque<>(1)).add(place));
    List<Move> rows = new ArrayList<>();
    for (RankedRow place : after) {
      Deque<RankedRow> earlier = unmatched.get(place.identity());
      rows.add(new Move(earlier == null ? null : earlier.poll(), place));
    }
    unmatched.values().forEach(gone -> gone.forEach(place -> rows.add(new Move(place, null))));
    List<Move> moves =
        rows.stream()
            .filter(row -> row.hasNewFigures() && row.hasNewRank())
            .sorted(Comparator.comparingDouble(Move::bestRank))
            .toList();
    return new RankingMoves(
        moves.stream().limit(Phrases.FEW).map(Move::words).toList(),
        moves.size(),
        rows.stream().anyMatch(row -> row.hasNewFigures() || row.hasNewRank()));
  }

  /** The moves nearest the top, as a sentence; empty where there is none. */
  Text sentence() {
    if (count == 0) {
      return Text.EMPTY;
    }
    return Text.of(
        "In the ranking, {}{}.",
        Phrases.joined(first, "; "),
        count > first.size() ? "; and " + Phrases.count(count - first.size(), "more move") : "");
  }
}
