package costlab.review;

import costlab.report.Answer;
import costlab.report.CostPeriod;
import costlab.report.Figure;
import costlab.report.Text;
import costlab.report.Vendor;
import costlab.review.Snapshot.Winner;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a change does to one scenario.
 *
 * @param beforeUsd NaN where it was absent, broken or had no answer; so is {@code afterUsd}
 * @param total all that it pays for, where on either side that is more than its cost
 * @param event its most important news in a few words, such as a new winner; or empty
 * @param notes sentences on whatever else differs
 * @param risen tied providers that are now in first place, and were not
 */
record ScenarioChange(
    String id,
    String title,
    ChangeStatus status,
    double beforeUsd,
    double afterUsd,
    Total total,
    Text event,
    List<Cause> causes,
    Text notes,
    List<Vendor> risen) {

  /**
   * @param words follow the two amounts; empty where there is nothing to say of them
   */
  record Total(double beforeUsd, double afterUsd, String words) {
    static final Total NONE = new Total(Double.NaN, Double.NaN, "");

    static Total between(Snapshot before, Snapshot after) {
      if (!after.hasCost() && after.knownUsd() > before.knownUsd()) {
        return new Total(before.knownUsd(), after.knownUsd(), "in the items whose cost is known");
      }
      return Cause.differ(before.usd(), before.totalUsd())
              || Cause.differ(after.usd(), after.totalUsd())
          ? new Total(
              before.totalUsd(),
              after.totalUsd(),
              after.heading().period() == CostPeriod.MONTH ? "over all its months" : "in all")
          : NONE;
    }

    boolean hasMoved() {
      return !words.isEmpty() && Cause.differ(beforeUsd, afterUsd);
    }
  }

  static ScenarioChange added(Snapshot after) {
    return alone(after, ChangeStatus.ADDED, "added");
  }

  /** The base has this scenario, but not in a state that can be worked out. */
  static ScenarioChange mended(Snapshot after) {
    return alone(after, ChangeStatus.CHANGED, "had errors before");
  }

  static ScenarioChange removed(String id, Optional<Snapshot> before) {
    return new ScenarioChange(
        id,
        before.map(ScenarioChange::title).orElse(id),
        ChangeStatus.REMOVED,
        before.map(Snapshot::usd).orElse(Double.NaN),
        Double.NaN,
        new Total(before.map(Snapshot::totalUsd).orElse(Double.NaN), Double.NaN, ""),
        Text.of("removed"),
        List.of(),
        Text.EMPTY,
        List.of());
  }

  static ScenarioChange between(
      Snapshot before,
      Snapshot after,
      List<KeyChange> keys,
      List<Cause> causes,
      Text alert,
      Text remarks) {
    RankingMoves moves = RankingMoves.between(before.ranking(), after.ranking());
    Text event =
        Phrases.joined(
            List.of(
                fit(before, after),
                after.decision().since(before.decision()),
                TokenCosts.flip(before, after),
                alert),
            "; ");
    List<Vendor> risen = risen(before.leaders(), after);
    Text notes =
        answer(before, after).then(edits(keys, causes)).then(remarks).then(moves.sentence());
    boolean differs =
        !event.isEmpty()
            || !notes.isEmpty()
            || moves.differs()
            || !before.tokens().equals(after.tokens())
            || !before.figures().equals(after.figures())
            || !before.tied().equals(after.tied());
    return new ScenarioChange(
        after.heading().id(),
        title(after),
        ChangeStatus.of(true, true, differs),
        before.usd(),
        after.usd(),
        Total.between(before, after),
        event,
        causes,
        notes,
        risen);
  }

  /** An added scenario that takes a removed one's place, and so is held to a limit against it. */
  ScenarioChange replacing(ScenarioChange removed) {
    Total rise =
        new Total(removed.total.beforeUsd, total.afterUsd, "in all, since it was " + removed.id);
    return new ScenarioChange(
        id, title, status, beforeUsd, afterUsd, rise, event, causes, notes, risen);
  }

  double changeUsd() {
    return afterUsd - beforeUsd;
  }

  /** NaN where either cost is unknown, or the earlier one is nothing. */
  double changeShare() {
    return beforeUsd == 0 ? Double.NaN : changeUsd() / Math.abs(beforeUsd);
  }

  /** Whether its answer is other than it was. */
  boolean isNews() {
    return !event.isEmpty() || Cause.differ(beforeUsd, afterUsd) || total.hasMoved();
  }

  private static ScenarioChange alone(Snapshot after, ChangeStatus status, String words) {
    Winner winner = after.winner();
    return new ScenarioChange(
        after.heading().id(),
        title(after),
        status,
        Double.NaN,
        after.usd(),
        new Total(Double.NaN, after.totalUsd(), ""),
        winner == null ? Text.of("{}", words) : Text.of("{}: {}", words, winner.name()),
        List.of(),
        Text.EMPTY,
        risen(Stream.empty(), after));
  }

  private static String title(Snapshot estimate) {
    return Phrases.clipped(estimate.heading().title());
  }

  /** Says so where it has gained or lost its answer, or its cost alone. */
  private static Text fit(Snapshot before, Snapshot after) {
    if (before.hasAnswer() != after.hasAnswer()) {
      Winner is = after.winner();
      if (!after.hasAnswer()) {
        return Text.of("no longer fits: nothing can do the job");
      }
      return is == null ? Text.of("now fits") : Text.of("now fits: {}", is.name());
    }
    if (before.hasCost() == after.hasCost()) {
      return Text.EMPTY;
    }
    if (after.isPlan()) {
      return Text.of(after.hasCost() ? "now has a total" : "the cost of an item is now unknown");
    }
    return Text.of(
        after.hasCost()
            ? "now has a cost for a whole job"
            : "still has an answer, but no cost for a whole job");
  }

  private static List<Vendor> risen(Stream<Vendor> earlier, Snapshot after) {
    Set<String> led = earlier.map(Vendor::name).collect(Collectors.toSet());
    return after
        .leaders()
        .filter(vendor -> vendor.tie().needsDisclosure() && !led.contains(vendor.name()))
        .distinct()
        .toList();
  }

  /** Some answers lead with another figure than the cost, such as a break-even. */
  private static Text answer(Snapshot before, Snapshot after) {
    Answer was = before.answer();
    Answer is = after.answer();
    if (!Cause.differ(is.figure().value(), after.usd())
        && !Cause.differ(was.figure().value(), before.usd())) {
      return Text.EMPTY;
    }
    if (!was.caption().equals(is.caption()) || !was.resultId().equals(is.resultId())) {
      return Text.of(
          "The answer was “{}: {}”, and is “{}: {}”.",
          was.caption(),
          was.figure(),
          is.caption(),
          is.figure());
    }
    // In today's currency, and at today's rate.
    Figure earlier = is.figure().at(was.figure().value());
    return earlier.plain().equals(is.figure().plain())
        ? Text.EMPTY
        : Text.of("{}: {} to {}.", is.caption(), earlier.bare(), is.figure());
  }

  /** The edits that no cause names. */
  private static Text edits(List<KeyChange> keys, List<Cause> causes) {
    List<Text> silent =
        keys.stream()
            .filter(key -> causes.stream().noneMatch(cause -> cause.keys().contains(key.path())))
            .map(KeyChange::words)
            .toList();
    return silent.isEmpty() ? Text.EMPTY : Text.of("Edited: {}.", Phrases.few(silent));
  }
}
