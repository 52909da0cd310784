package costlab.review;

import costlab.formula.Money;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.report.Vendor;
import costlab.scenario.TokenOffers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a review keeps of a report's costs by the token.
 *
 * @param usd the one that the answer quotes; NaN where there is none
 * @param seller null where there is none, or the scenario states its own price
 */
record TokenCosts(double usd, @Nullable Vendor seller, List<TokenRow> offers) {

  /**
   * A row of the alternatives.
   *
   * @param rates in dollars for a million tokens
   */
  record TokenRow(
      Vendor vendor, String variant, List<Double> rates, double usd, String date, String tags) {
    /** "$0.15/$0.60". */
    String ratesIn(Money money) {
      return rates.stream().map(rate -> Phrases.rate(rate, money)).collect(Collectors.joining("/"));
    }

    List<String> identity() {
      return List.of(vendor.name(), variant);
    }

    Text name() {
      return Text.of("{}", vendor).then(Text.of("{}", variant));
    }
  }

  static TokenCosts of(Report report) {
    return new TokenCosts(
        TokenOffers.costIn(report).map(Figure::value).orElse(Double.NaN),
        TokenOffers.sellerIn(report).orElse(null),
        report.table(Report.ALTERNATIVES).stream()
            .flatMap(table -> table.rows().stream().map(row -> listed(table, row)))
            .toList());
  }

  private static TokenRow listed(Table table, List<Value> row) {
    return new TokenRow(
        (Vendor) table.cell(row, "provider"),
        table.cell(row, "variant").plain(),
        table.columns().stream()
            .filter(column -> column.id().startsWith("usd_per_million"))
            .map(column -> ((Figure) table.cell(row, column.id())).value())
            .filter(rate -> !rate.isNaN())
            .toList(),
        ((Figure) table.cell(row, "cost_usd")).value(),
        table.cell(row, "observed_on").plain(),
        table.cell(row, "tags").plain());
  }

  /** Says so where renting and buying have changed places; otherwise empty. */
  static Text flip(Snapshot before, Snapshot after) {
    double was = before.tokens().usd() - before.usd();
    double is = after.tokens().usd() - after.usd();
    return Double.isNaN(was + is) || (was < 0) == (is < 0)
        ? Text.EMPTY
        : Text.of(
            is < 0
                ? "paying by the token is now cheaper"
                : "renting is now cheaper than paying by the token");
  }

  /** The move in the quoted cost, and the prices that changed, the cheapest first. */
  Text since(TokenCosts before, Money money) {
    List<Text> changes = new ArrayList<>();
    List<TokenRow> gone = new ArrayList<>(before.offers);
    for (TokenRow offer : offers) {
      Optional<TokenRow> was =
          gone.stream().filter(old -> old.identity().equals(offer.identity())).findFirst();
      was.ifPresent(gone::remove);
      if (was.isEmpty()) {
        changes.add(Text.of("{} added at {}", offer.name(), offer.ratesIn(money)));
      } else if (!was.get().rates.equals(offer.rates)) {
        changes.add(
            Text.of("{} {} to {}", offer.name(), was.get().ratesIn(money), offer.ratesIn(money)));
      }
    }
    gone.forEach(offer -> changes.add(Text.of("{} withdrawn", offer.name())));
    Text moved =
        Cause.differ(before.usd, usd)
            ? Text.of("By the token: {} to {}.", before.quoted(money), quoted(money))
            : Text.EMPTY;
    return changes.isEmpty()
        ? moved
        : moved.then(Text.of("For a million tokens: {}.", Phrases.few(changes)));
  }

  private Text quoted(Money money) {
    if (Double.isNaN(usd)) {
      return Text.of("no price");
    }
    String cost = new Amounts(usd < 100 ? 2 : 0, money).cost(usd);
    return seller == null ? Text.of("{}", cost) : Text.of("{} at {}", cost, seller);
  }
}
