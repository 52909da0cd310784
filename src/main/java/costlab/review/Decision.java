package costlab.review;

import costlab.ranking.Option;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Text;
import costlab.report.Value;
import costlab.review.Snapshot.Winner;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an answer tells its reader to do, which may change while the cost hardly moves.
 *
 * @param offer null where the answer quotes no provider, as when it is to buy
 * @param name of the row that it quotes; empty where rows are only offers
 * @param rows the names of all that are ranked
 * @param headroomUsd NaN unless it is a plan with a budget; the GPUs likewise, for a fleet
 */
record Decision(
    @Nullable Winner offer,
    String name,
    List<String> rows,
    double ownedGpus,
    double reservedGpus,
    double headroomUsd) {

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
        report.number("headroom_usd"));
  }

  /** Empty where it is the same decision. */
  Text since(Decision was) {
    return Phrases.joined(
        List.of(
            winner(was),
            commitment("owned", was.ownedGpus, ownedGpus),
            commitment("reserved", was.reservedGpus, reservedGpus),
            budget(was)),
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

  private Text row() {
    String words = Phrases.clipped(name);
    return offer == null ? Text.of("{}", words) : Text.of("{} at {}", words, offer.vendor());
  }

  private static Text commitment(String how, double was, double is) {
    return Math.abs(is - was) > 0
        ? Text.of("GPUs {}: {} to {}", how, Figure.number(was), Figure.number(is))
        : Text.EMPTY;
  }

  private Text budget(Decision was) {
    if (headroomUsd < 0 && !(was.headroomUsd < 0)) {
      return Text.of("now over its budget");
    }
    return headroomUsd >= 0 && was.headroomUsd < 0 ? Text.of("now within its budget") : Text.EMPTY;
  }
}
