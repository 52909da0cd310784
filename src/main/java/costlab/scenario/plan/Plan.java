package costlab.scenario.plan;

import costlab.formula.Evaluation;
import costlab.formula.Quantity;
import costlab.formula.Step;
import costlab.report.Figure;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Context;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** A plan's items and totals, worked out. */
record Plan(List<Item> items, Totals totals, Evaluation worked, Context context) {
  Figure figure(Quantity quantity) {
    return Figure.of(quantity, worked);
  }

  Figure cost(Item item) {
    return figure(item.cost());
  }

  /** A part's share of the total, contingency included. */
  Figure share(Step part) {
    double total = worked.value(totals.total);
    return Figure.share(total > 0 ? worked.value(part) / total : Double.NaN);
  }

  /** Unknown where the item has no range. */
  Figure end(Item item, Function<Item.Span, Step> end) {
    return item.span().map(end).map(this::figure).orElse(Figure.usd(Double.NaN));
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
}
