package costlab.scenario.plan;

import costlab.catalog.Provider;
import costlab.formula.Facts;
import costlab.ranking.Calculation;
import costlab.report.Listing;
import costlab.report.Report;
import costlab.report.Source;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Which of the usual hidden costs a plan has an item for, and what its providers charge. */
record HiddenCosts(Plan plan) {

  /** Those that another plan has an item for; none for any other kind of report. */
  static List<HiddenCost> includedIn(Report report) {
    Calculation its = report.calculation();
    return Stream.of(HiddenCost.values())
        .filter(cost -> its != null && its.facts().values().containsKey(factOf(cost)))
        .toList();
  }

  /** Records which of them these items cover, for a plan that uses this one. */
  static Facts coveredBy(List<Item> items) {
    Map<String, Double> covered = new LinkedHashMap<>();
    items.forEach(item -> item.covers().forEach(cost -> covered.put(factOf(cost), 1.0)));
    return new Facts(covered);
  }

  private static String factOf(HiddenCost cost) {
    return "covers_" + cost.id();
  }

  /** Empty where the plan has an item for each. */
  Text leftOut() {
    List<Value.Words> missing =
        Stream.of(HiddenCost.values())
            .filter(cost -> itemsFor(cost).isEmpty())
            .map(cost -> new Value.Words(cost.id()))
            .toList();
    if (missing.isEmpty()) {
      return Text.EMPTY;
    }
    Text line =
        Text.of("The plan leaves out {}, so the real bill may be higher.", Text.list(missing));
    boolean mayBeMuch =
        itemsFor(HiddenCost.EGRESS).isEmpty() || itemsFor(HiddenCost.STORAGE).isEmpty();
    return mayBeMuch ? line.decisive() : line;
  }

  Table table() {
    return new Listing<HiddenCost>()
        .words("name", "Charge", HiddenCost::id)
        .flag("included", "In the plan", cost -> !itemsFor(cost).isEmpty())
        .value(
            "items",
            "As",
            cost -> itemsFor(cost).isEmpty() ? Value.BLANK : Plan.names(itemsFor(cost)))
        .value("note", "What it is", cost -> Text.of("{}", cost.meaning).then(rates(cost)))
        .table(
            "hidden_costs",
            "Hidden costs",
            Text.of(
                "Charges that bills hold and plans forget. One that is left out is unknown, not free."),
            List.of(HiddenCost.values()));
  }

  /** For the rates that the table quotes. */
  List<Source> sources() {
    List<Source> sources = new ArrayList<>();
    for (HiddenCost cost : HiddenCost.values()) {
      for (Provider provider : charging(cost)) {
        sources.addAll(Metered.rateSources(cost, provider, plan.context().vendor(provider.name())));
      }
    }
    return sources;
  }

  private List<Item> itemsFor(HiddenCost cost) {
    return plan.items().stream().filter(item -> item.covers().contains(cost)).toList();
  }

  /** The plan's providers whose price for it is known. */
  private List<Provider> charging(HiddenCost cost) {
    return plan.providers().stream()
        .map(plan.context().catalog()::provider)
        .filter(provider -> !Double.isNaN(cost.usdPerGb(provider)))
        .toList();
  }

  private Text rates(HiddenCost cost) {
    return charging(cost).stream()
        .map(
            provider ->
                Text.of(
                    "At {}: {}.",
                    plan.context().vendor(provider.name()),
                    Metered.rate(cost, provider)))
        .reduce(Text.EMPTY, Text::then);
  }
}
