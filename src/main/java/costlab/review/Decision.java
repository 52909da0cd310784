package costlab.review;

import costlab.ranking.Option;
import costlab.report.Cautions;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Tag;
import costlab.report.Text;
import costlab.report.Value;
import costlab.report.Vendor;
import costlab.review.Snapshot.Winner;
import costlab.scenario.OwnedMachine;
import costlab.scenario.Price;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an answer tells its reader to do, which may change while the cost hardly moves.
 *
 * @param offer null where the answer quotes no provider, as when it is to buy
 * @param name of the row that it quotes; empty where rows are only offers
 * @param rows the names of all that are ranked
 * @param ownedGpus NaN unless it is a fleet; the reserved GPUs likewise
 * @param sellers those whose prices a plan or a fleet uses, which has no one winner
 * @param mayBeLate the slow end of a job's range is past its stated deadline
 * @param warnings on the row that it quotes, or on a plan's items
 */
record Decision(
    @Nullable Winner offer,
    String name,
    List<String> rows,
    double ownedGpus,
    double reservedGpus,
    List<Vendor> sellers,
    boolean isPresentValue,
    Budget budget,
    boolean mayBeLate,
    List<Tag> warnings) {
  static Decision of(Report report, @Nullable Winner offer) {
    return new Decision(
        offer,
        report.results().getOrDefault(Option.NAME.name(), Value.BLANK).plain(),
        report.table(Report.RANKING).stream()
            .flatMap(
                table ->
                    table.rows().stream().map(row -> table.cell(row, Option.NAME.name()).plain()))
            .filter(each -> !each.isEmpty())
            .toList(),
        report.number("owned_gpus"),
        report.number("reserved_gpus"),
        report.disclosure().vendors().stream()
            .filter(each -> report.providers().contains(each.name()))
            .toList(),
        report.number(OwnedMachine.DISCOUNT_RATE) > 0,
        Budget.of(report),
        report.number(Report.SLOW_END) > report.number("deadline_hours"),
        warnings(report));
  }

  /** Every price goes stale as the lab's date moves, which a review says once. */
  private static List<Tag> warnings(Report report) {
    return Stream.concat(
            Cautions.doubts(report).stream().filter(tag -> !tag.id().equals(Price.STALE)),
            Cautions.tags(report.results()).stream()
                .filter(tag -> !tag.isDoubt() && tag.setsApart()))
        .toList();
  }

  /** Empty where it is the same decision. */
  Text since(Decision was) {
    return Phrases.joined(
        List.of(
            winner(was),
            isPresentValue == was.isPresentValue
                ? Text.EMPTY
                : Text.of(isPresentValue ? "now a present value" : "no longer a present value"),
            commitment("owned", was.ownedGpus, ownedGpus),
            commitment("reserved", was.reservedGpus, reservedGpus),
            budget.since(was.budget),
            mayBeLate && !was.mayBeLate
                ? Text.of("its slow end now misses the deadline")
                : Text.EMPTY,
            newSellers(was),
            newWarnings(was)),
        "; ");
  }

  private Text winner(Decision was) {
    if (offer != null && was.offer != null && !offer.isSameAs(was.offer)) {
      return Text.of("new winner: {}, was {}", offer.name(), was.offer.name());
    }
    boolean isRenamed = !rows.contains(was.name) && !was.rows.contains(name);
    return name.equals(was.name) || isRenamed || name.isEmpty() || was.name.isEmpty()
        ? Text.EMPTY
        : Text.of("new winner: {}, was {}", row(), was.row());
  }

  private Text newSellers(Decision was) {
    List<Text> gained =
        sellers.stream()
            .filter(each -> was.sellers.stream().noneMatch(old -> old.name().equals(each.name())))
            .map(each -> Text.of("{}", each))
            .toList();
    return gained.isEmpty() ? Text.EMPTY : Text.of("now uses a price from {}", Phrases.few(gained));
  }

  private Text row() {
    String words = Phrases.clipped(name);
    return offer == null ? Text.of("{}", words) : Text.of("{} at {}", words, offer.vendor());
  }

  private static Text commitment(String how, double was, double is) {
    return Math.abs(is - was) > 0
        ? Text.of("GPUs {}: {} to {}", how, Figure.number(was), Figure.number(is))
        : Text.EMPTY;
  }

  /** By id, since a tag's words may hold a figure. A new winner's name already says spot. */
  private Text newWarnings(Decision was) {
    List<String> gained =
        warnings.stream()
            .filter(tag -> was.warnings.stream().noneMatch(old -> old.id().equals(tag.id())))
            .filter(tag -> offer == null || was.offer == null || !tag.id().equals(offer.pricing()))
            .map(Tag::inBrief)
            .distinct()
            .toList();
    return gained.isEmpty() ? Text.EMPTY : Text.of("new warning: {}", Phrases.fewNames(gained));
  }
}
