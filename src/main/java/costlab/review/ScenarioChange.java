package costlab.review;

import costlab.formula.Money;
import costlab.report.Answer;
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
 * @param totalUsd all that it pays for, or paid for if it is removed
 * @param shifts of amounts other than its cost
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
    double totalUsd,
    List<Shift> shifts,
    Text event,
    List<Cause> causes,
    Text notes,
    List<Vendor> risen) {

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
        before.map(was -> was.stakes().totalUsd()).orElse(Double.NaN),
        List.of(),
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
      Text remarks,
      Money money) {
    List<Shift> shifts = new Shifts(before, after, money).all();
    RankingMoves ranking = RankingMoves.between(before.ranking(), after.ranking());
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
        newSlips(before.answer().slips(), after)
            .then(answer(before, after))
            .then(edits(keys, causes))
            .then(remarks)
            .then(ranking.sentence());
    boolean differs =
        !event.isEmpty()
            || !notes.isEmpty()
            || !shifts.isEmpty()
            || ranking.differs()
            || !before.tokens().equals(after.tokens())
            || !before.figures().equals(after.figures())
            || !before.tied().equals(after.tied());
    return new ScenarioChange(
        after.heading().id(),
        title(after),
        ChangeStatus.of(true, true, differs),
        before.usd(),
        after.usd(),
        after.stakes().totalUsd(),
        shifts,
        event,
        causes,
        notes,
        risen);
  }

  /**
   * An added scenario that takes a removed one's place, and so is held to a limit against it.
   *
   * @param edit the change from the one to the other
   */
  ScenarioChange replacing(ScenarioChange removed, ScenarioChange edit, Money money) {
    Shift rise =
        Shift.of(removed.totalUsd, totalUsd, Text.of("in all, since it was {}", removed.id), money);
    Stream<Shift> others =
        edit.shifts.stream().filter(shift -> !shift.follows(removed.totalUsd, totalUsd));
    return new ScenarioChange(
        id,
        title,
        status,
        beforeUsd,
        afterUsd,
        totalUsd,
        Stream.concat(Stream.of(rise).filter(Shift::isKnown), others).toList(),
        Phrases.joined(List.of(event, edit.event), "; "),
        causes,
        edit.notes,
        edit.risen);
  }

  /** Its event, and the shifts that its change of cost does not imply. */
  Text news() {
    Stream<Text> others =
        shifts.stream().filter(shift -> !shift.follows(beforeUsd, afterUsd)).map(Shift::words);
    return Phrases.joined(Stream.concat(Stream.of(event), others).toList(), "; ");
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
    return !event.isEmpty() || Cause.differ(beforeUsd, afterUsd) || !shifts.isEmpty();
  }

  private static ScenarioChange alone(Snapshot after, ChangeStatus status, String words) {
    Winner winner = after.winner();
    return new ScenarioChange(
        after.heading().id(),
        title(after),
        status,
        Double.NaN,
        after.usd(),
        after.stakes().totalUsd(),
        List.of(),
        winner == null ? Text.of("{}", words) : Text.of("{}: {}", words, winner.name()),
        List.of(),
        newSlips(List.of(), after),
        risen(Stream.empty(), after));
  }

  private static Text newSlips(List<Text> earlier, Snapshot after) {
    return after.answer().slips().stream()
        .filter(slip -> !earlier.contains(slip))
        .reduce(Text.EMPTY, Text::then);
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
