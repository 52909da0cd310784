package costlab.review;

import costlab.catalog.Offer;
import costlab.lab.Lab;
import costlab.report.Figure;
import costlab.report.Text;
import costlab.report.Value;
import costlab.review.Snapshot.Winner;
import costlab.scenario.Price;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Words for a cost that moved because a price changed, or grew old. */
record PriceCauses(Differences differences, List<Winner> winners) {
  /** Prices whose moves differ by less have moved alike. */
  private static final double SAME_MOVE = 0.01;

  /**
   * Of several offers that changed, names the one most like a winner's. Where that is not clear,
   * and they moved differently, it names each.
   */
  Text changed(String name) {
    List<PriceChange> changes = differences.prices(name);
    PriceChange nearest = Collections.max(changes, likeness());
    List<PriceChange> sizes =
        changes.stream()
            .filter(change -> change.equals(nearest) || change.factor() != 1)
            .filter(change -> change.offer().pricing() == nearest.offer().pricing())
            .toList();
    List<PriceChange> alike =
        sizes.stream().filter(change -> likeness().compare(change, nearest) == 0).toList();
    if (alike.stream()
        .anyMatch(change -> Math.abs(change.factor() / nearest.factor() - 1) > SAME_MOVE)) {
      return Phrases.few(
          alike.stream()
              .map(
                  change ->
                      Text.of(
                          "{} (machines of {})",
                          words(change),
                          Figure.number(change.offer().gpuCount())))
              .toList());
    }
    return sizes.size() == 1
        ? words(nearest)
        : Text.of("{} (and {})", words(nearest), Phrases.count(sizes.size() - 1, "other size"));
  }

  private Text words(PriceChange change) {
    return change.words(
        differences.vendor(change.offer().provider()), differences.after().lab().money());
  }

  private Comparator<PriceChange> likeness() {
    return Comparator.comparing(this::hasAWinnersPricing)
        .thenComparing(change -> change.factor() != 1)
        .thenComparing(this::isAWinnersInstance)
        .thenComparingLong(this::sidesPaid);
  }

  private boolean hasAWinnersPricing(PriceChange change) {
    return winners.stream()
        .anyMatch(winner -> winner.pricing().equals(change.offer().pricing().id()));
  }

  private boolean isAWinnersInstance(PriceChange change) {
    return winners.stream().anyMatch(winner -> winner.instance().equals(change.offer().instance()));
  }

  /** Sizes often have no name, and are then told apart by what the two winners paid. */
  private long sidesPaid(PriceChange change) {
    return Stream.of(change.before(), change.after())
        .filter(side -> side != null && winners.stream().anyMatch(winner -> winner.paid(side)))
        .count();
  }

  Text ageing(Snapshot last) {
    Lab lab = differences.after().lab();
    LocalDate earlier = differences.before().lab().asOf();
    if (!lab.asOf().isAfter(earlier)) {
      return dateMoved("became fresh");
    }
    Winner winner = last.winner();
    return lab.catalog().offers().stream()
        .filter(offer -> winner != null && winner.is(offer))
        .filter(offer -> offer.observedOn().equals(last.answer().pricedOn()))
        .flatMap(offer -> expiry(offer, earlier, lab).stream())
        .findFirst()
        .orElseGet(() -> dateMoved("aged out or lapsed"));
  }

  /** Empty unless the offer's time ran out between the two dates. */
  private Optional<Text> expiry(Offer offer, LocalDate earlier, Lab lab) {
    Text price =
        Text.of(
            "the {} price of {}",
            Snapshot.nameOf(
                differences.vendor(offer.provider()), offer.gpu(), offer.pricing().id()),
            new Value.Day(offer.observedOn()));
    LocalDate lastDay = offer.validUntil();
    if (lastDay != null && Price.hasLapsed(offer, lab.asOf()) && !Price.hasLapsed(offer, earlier)) {
      return Optional.of(Text.of("{} lapsed after {}", price, new Value.Day(lastDay)));
    }
    int oldest = lab.settings().maxPriceAgeDays();
    return Price.isOld(offer, lab.asOf(), oldest) && !Price.isOld(offer, earlier, oldest)
        ? Optional.of(Text.of("{} aged out (over {} old)", price, Phrases.count(oldest, "day")))
        : Optional.empty();
  }

  private Text dateMoved(String effect) {
    return Text.of(
        "prices {} as the lab's date moved from {} to {}",
        effect,
        new Value.Day(differences.before().lab().asOf()),
        new Value.Day(differences.after().lab().asOf()));
  }
}
