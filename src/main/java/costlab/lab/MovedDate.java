package costlab.lab;

import costlab.catalog.Offer;
import costlab.report.Value;
import costlab.scenario.Price;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** Says when a lab's date has moved, and which prices became too old for a headline by that. */
public final class MovedDate {
  /** More new prices than one in this many are a refresh, which is meant to move the date. */
  private static final int FEW = 10;

  private MovedDate() {}

  /** Empty where the two have the same date, or the earlier had no price. */
  public static Optional<String> between(Lab before, Lab after) {
    return before.asOf().equals(after.asOf()) || before.catalog().offers().isEmpty()
        ? Optional.empty()
        : Optional.of(
            "The lab's date moved from "
                + words(before.asOf())
                + " to "
                + words(after.asOf())
                + "."
                + agedOut(after, before.asOf()));
  }

  /** Empty unless a few of the newest prices set the lab's date, and so age others out. */
  public static Optional<String> byNewestPrices(Lab lab) {
    List<Offer> listed = lab.catalog().offers().stream().filter(offer -> !offer.isQuote()).toList();
    List<LocalDate> earlier =
        listed.stream().map(Offer::observedOn).filter(lab.asOf()::isAfter).sorted().toList();
    int newest = listed.size() - earlier.size();
    if (lab.settings().asOf().isPresent()
        || newest == 0
        || earlier.isEmpty()
        || (newest > 1 && newest * FEW > listed.size())) {
      return Optional.empty();
    }
    LocalDate was = earlier.get(earlier.size() - 1);
    return Optional.of(agedOut(lab, was))
        .filter(aged -> !aged.isEmpty())
        .map(
            aged ->
                "The lab's date has moved from "
                    + words(was)
                    + " to "
                    + words(lab.asOf())
                    + ", because of "
                    + prices(newest)
                    + "."
                    + aged
                    + " Refresh the others, or set as_of in "
                    + Settings.FILE
                    + ".");
  }

  /** A few old prices are usual, and are passed over. A majority means that nobody refreshes. */
  public static Optional<String> mostlyStale(Lab lab) {
    int limit = lab.settings().maxPriceAgeDays();
    List<Offer> offers = lab.catalog().offers();
    long stale = offers.stream().filter(offer -> Price.isOld(offer, lab.asOf(), limit)).count();
    return 2 * stale <= offers.size()
        ? Optional.empty()
        : Optional.of(
            stale
                + " of "
                + offers.size()
                + " prices are over "
                + limit
                + " days old on "
                + lab.asOf()
                + "; refresh them with \"costlab import\"");
  }

  private static String agedOut(Lab lab, LocalDate was) {
    int limit = lab.settings().maxPriceAgeDays();
    List<Offer> aged =
        lab.catalog().offers().stream()
            .filter(
                offer -> Price.isOld(offer, lab.asOf(), limit) && !Price.isOld(offer, was, limit))
            .toList();
    return aged.isEmpty()
        ? ""
        : " That puts "
            + prices(aged.size())
            + " of "
            + Value.Day.span(aged.stream().map(Offer::observedOn))
            + " past the limit of "
            + limit
            + " days for a headline.";
  }

  private static String prices(int count) {
    return count + (count == 1 ? " price" : " prices");
  }

  private static String words(LocalDate date) {
    return new Value.Day(date).plain();
  }
}
