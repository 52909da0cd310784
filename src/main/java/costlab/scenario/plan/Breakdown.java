package costlab.scenario.plan;

import costlab.formula.Slot;
import costlab.formula.Units;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.ranking.Ranking;
import costlab.report.Chart;
import costlab.report.Column;
import costlab.report.Disclosure;
import costlab.report.Figure;
import costlab.report.Plot;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Where a plan's money goes, and what else its GPU time could be bought at. */
record Breakdown(Plan plan) {
  /** More bars than this are a table, not a picture. */
  private static final int BARS = 15;

  private static final int OFFERS_PER_ITEM = 5;

  Table items() {
    boolean anyRange = plan.items().stream().anyMatch(item -> item.span().isPresent());
    List<List<Value>> rows = new ArrayList<>();
    for (Item item : plan.byCost()) {
      Figure cost = plan.cost(item);
      long dearer = plan.items().stream().filter(o -> plan.cost(o).value() > cost.value()).count();
      String note = item.line().keys.text(PlanKeys.NOTE);
      rows.add(
          List.of(
              Figure.number(cost.isKnown() ? dearer + 1 : Double.NaN),
              new Value.Words(item.name()),
              aMonth(cost),
              plan.ofPart("part_share", cost),
              item.span().isEmpty() ? Value.BLANK : aMonth(plan.end(item, Item.Bounds::low)),
              item.span().isEmpty() ? Value.BLANK : aMonth(plan.end(item, Item.Bounds::high)),
              Wording.label(plan.context(), Option.PROVIDER, item.provider()),
              item.pricedOn().<Value>map(Value.Day::new).orElse(Value.BLANK),
              item.basis()
                  .then(Schedule.words(item.line().keys, plan.months().count))
                  .then(Text.of("{}", note)),
              new Value.Tags(item.tags()),
              new Value.Words(item.line().keys.text(PlanKeys.SCENARIO)),
              cost,
              plan.ofPart("part_contingency_usd", cost),
              plan.ofPart("part_in_all_usd", cost)));
    }
    Figure contingency = plan.figure("total_contingency_usd");
    return new Table(
        "items",
        "The items",
        Text.of("Dearest first, with each item's share of the total.")
            .then(
                contingency.value() > 0
                    ? Text.of(
                        "The other {} is the contingency.", plan.ofPart("part_share", contingency))
                    : Text.EMPTY),
        List.of(
            Column.data("rank"),
            new Column("name", "Item"),
            new Column("cost_usd", plan.months().areSeveral() ? "Mean month" : "Cost"),
            new Column("share", "Share"),
            new Column("cost_low_usd", anyRange ? "Low end" : ""),
            new Column("cost_high_usd", anyRange ? "High end" : ""),
            new Column(
                "provider",
                plan.items().stream().allMatch(item -> item.provider().isEmpty())
                    ? ""
                    : "Provider"),
            new Column(
                "observed_on",
                plan.items().stream().anyMatch(item -> item.pricedOn().isPresent())
                    ? "Price date"
                    : ""),
            new Column("basis", "What it is"),
            new Column("tags", "Notes"),
            Column.data("scenario"),
            Column.data("total_usd"),
            Column.data("total_contingency_usd"),
            Column.data("total_with_contingency_usd")),
        rows);
  }

  /** Absent where no item has a cost. */
  Optional<Chart> chart() {
    List<Item> shown =
        plan.byCost().stream().filter(item -> plan.cost(item).isKnown()).limit(BARS).toList();
    if (shown.isEmpty()) {
      return Optional.empty();
    }
    Item dearest = shown.get(0);
    List<Plot.Bar> bars =
        shown.stream()
            .map(
                item ->
                    new Plot.Bar(
                        new Value.Words(item.name()),
                        plan.cost(item).value(),
                        plan.end(item, Item.Bounds::low).value(),
                        plan.end(item, Item.Bounds::high).value(),
                        item.line().number == dearest.line().number))
            .toList();
    Text intro =
        Text.of("The dearest item is {}, at {}.", dearest.name(), plan.cost(dearest))
            .then(
                shown.stream().anyMatch(item -> item.span().isPresent())
                    ? Text.of("A thin line spans an estimate's range.")
                    : Text.EMPTY);
    return Optional.of(
        new Chart(
            "cost_by_item",
            "Where the money goes",
            intro,
            new Plot.Bars(
                Plot.Axis.linear(
                    plan.months().areSeveral() ? plan.caption() : "Cost for the month", Units.USD),
                bars)));
  }

  /** Absent where the catalog prices no GPU time. */
  Optional<Table> offers() {
    List<List<Value>> rows = new ArrayList<>();
    for (GpuTime item : plan.itemsOf(GpuTime.class)) {
      List<Ranking.Row> offers = item.isFromCatalog() ? item.offers().rows() : List.of();
      for (int i = 0; i < offers.size(); i++) {
        Outcome offer = offers.get(i).outcome();
        boolean used = item.chosen().filter(offer::equals).isPresent();
        if (i < OFFERS_PER_ITEM || used || offers.get(i).headline()) {
          rows.add(
              List.of(
                  new Value.Words(item.name()),
                  label(Option.PROVIDER, offer),
                  Figure.of(GpuTime.COST, offer.evaluation()),
                  Figure.number(offers.get(i).rank()),
                  label(Option.GPU, offer),
                  Figure.of(GpuTime.HOURLY, offer.evaluation()),
                  label(Option.OBSERVED_ON, offer),
                  label(Option.SOURCE, offer),
                  item.tagsOf(offer),
                  new Value.Flag(used)));
        }
      }
    }
    if (rows.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        new Table(
                "offers",
                "Provider ranking for the GPU time",
                Text.of(
                    "Each item's cheapest offers and the one it uses, sorted by hourly price"
                        + " alone."),
                List.of(
                    new Column("name", "Item"),
                    new Column("provider", "Provider"),
                    new Column("cost_usd", plan.months().areSeveral() ? "Cost a month" : "Cost"),
                    new Column("rank", "Rank"),
                    new Column("gpu", "GPU"),
                    new Column("usd_per_hour", "Per hour"),
                    new Column("observed_on", "Price date"),
                    new Column("source", "Source"),
                    new Column("tags", "Notes"),
                    Column.data(Table.HEADLINE)),
                rows)
            .stating(Disclosure.of(rows.stream().flatMap(List::stream)).reminder()));
  }

  private Value label(Slot.Label label, Outcome offer) {
    return Wording.label(plan.context(), label, offer.label(label));
  }

  private Figure aMonth(Figure total) {
    return plan.ofPart("part_a_month_usd", total);
  }
}
