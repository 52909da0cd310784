package costlab.scenario.plan;

import costlab.formula.Evaluation;
import costlab.formula.Input;
import costlab.formula.Quantity;
import costlab.formula.Step;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.report.Figure;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Comparison;
import costlab.scenario.Context;
import costlab.sheet.FormulaSheet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** A plan's items and totals, worked out. */
record Plan(
    List<Item> items,
    Months months,
    FormulaSheet totals,
    Evaluation worked,
    Comparison comparison) {
  private static final Input PART = PlanSheets.TOTALS.input("part_usd");

  Context context() {
    return comparison.scenario().context();
  }

  String caption() {
    return "Cost for " + (months.areSeveral() ? months.count + " months" : "a month");
  }

  /** One of the totals. */
  Figure figure(String name) {
    return figure(totals.quantity(name));
  }

  Figure figure(Quantity quantity) {
    return Figure.of(quantity, worked);
  }

  /** Over all the months. */
  Figure cost(Item item) {
    return figure(months.of(item).total());
  }

  /** One of the sheet's figures for a part of the plan, such as its share of the total. */
  Figure ofPart(String step, Figure part) {
    return Figure.of(totals.step(step), worked.with(PART, part.value()));
  }

  /** Those of the totals' phrases that hold, said of one item. */
  Text say(Item item, String... phrases) {
    Option named = Option.SOLE.with(Option.NAME, item.name());
    Outcome row = new Outcome(named, worked.with(PART, cost(item).value()), Double.NaN, 0);
    return comparison.wording().say(row, totals.phrases(phrases));
  }

  /** Unknown where the item has no range. */
  Figure end(Item item, Function<Item.Bounds, Step> end) {
    return months.of(item).span().map(end).map(this::figure).orElse(Figure.usd(Double.NaN));
  }

  /** Dearest first, and those of unknown cost last. */
  List<Item> byCost() {
    return items.stream().sorted(Comparator.comparingDouble(item -> -cost(item).value())).toList();
  }

  /** The providers that items are priced at, each once. */
  List<String> providers() {
    return items.stream().flatMap(item -> item.providers().stream()).distinct().toList();
  }

  <T extends Item> List<T> itemsOf(Class<T> form) {
    return items.stream().filter(form::isInstance).map(form::cast).toList();
  }

  static Text names(List<? extends Item> items) {
    return Text.list(items.stream().map(item -> new Value.Words(item.name())).toList());
  }

  /** What an item would cost at another offer. */
  Text instead(GpuTime item, Outcome offer) {
    Value.Tags tags = item.tagsOf(offer);
    return Text.of(
        "{} would cost {} {} on the {} at {}{}, against {}.",
        item.name(),
        Figure.of(GpuTime.COST, offer.evaluation()),
        item.line().keys.isStated(PlanKeys.GROWTH) ? "in its first month" : "a month",
        offer.label(Option.GPU),
        context().vendor(offer.label(Option.PROVIDER)),
        tags.tags().isEmpty() ? Text.EMPTY : Text.of(" ({})", tags),
        figure(item.cost()));
  }
}
