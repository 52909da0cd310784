package costlab.scenario.plan;

import static costlab.formula.Formulas.NOTHING;
import static costlab.formula.Formulas.ONE;
import static costlab.formula.Formulas.UNDEFINED;
import static costlab.formula.Formulas.constant;
import static costlab.formula.Formulas.known;
import static costlab.formula.Formulas.max;
import static costlab.formula.Formulas.not;
import static costlab.formula.Formulas.number;
import static costlab.formula.Formulas.onlyWhen;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.sum;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.USD;

import costlab.formula.Constant;
import costlab.formula.Expr;
import costlab.formula.Input;
import costlab.formula.Section;
import costlab.formula.Sentence;
import costlab.formula.Step;
import costlab.ranking.CostModel;
import costlab.ranking.Output;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The items added up, and set against the budget. */
final class Totals {
  static final Input BUDGET = PlanKeys.BUDGET.input();

  private static final Input RATE = PlanKeys.CONTINGENCY.input();
  private static final Expr HAS_CONTINGENCY = RATE.above(NOTHING);

  /** A total that meets the budget but for the noise of its arithmetic is not over it. */
  private static final Constant NOISE = number(1e-12);

  /** A total against the budget. */
  record Fit(Step headroom, Step excess, Expr within, Expr over) {
    static Fit of(Step total, String id, String words) {
      Expr gap = BUDGET.minus(total);
      Expr level = max(gap, total.minus(BUDGET)).atMost(BUDGET.times(NOISE));
      Step headroom =
          step(id + "headroom_usd", "budget left" + words, USD, when(level, constant(0, USD), gap));
      return new Fit(
          headroom,
          step(id + "excess_usd", "amount over budget" + words, USD, total.minus(BUDGET)),
          headroom.atLeast(NOTHING),
          headroom.below(NOTHING));
    }
  }

  final Step subtotal;
  final Step contingency;
  final Step total;
  final Step low;
  final Step high;
  final Step yearly;
  final Fit fit;
  final Fit highFit;

  private final List<Item> items;
  private final Step knownPart;

  Totals(List<Item> items) {
    this.items = items;
    List<Step> costs = items.stream().map(Item::cost).toList();
    subtotal = step("subtotal_usd", "sum of the items", USD, sum(costs));
    knownPart =
        step(
            "known_usd",
            "sum of the known items",
            USD,
            sum(costs.stream().map(cost -> cost.orElse(NOTHING)).toList()));
    contingency =
        step(
            "contingency_usd", "contingency", USD, onlyWhen(HAS_CONTINGENCY, subtotal.times(RATE)));
    total =
        step(
                "cost_usd",
                "total for the month",
                USD,
                when(HAS_CONTINGENCY, subtotal.plus(contingency), sum(costs)))
            .note("Before tax, and only for the items listed.");
    low = end("low", Item.Span::low);
    high =
        end("high", Item.Span::high)
            .note(
                "Every estimate is taken at the same end at once. Items with no range stay as they"
                    + " are, though their quantities may be wrong too.");
    yearly = step("usd_per_year", "twelve such months", USD, total.times(number(12)));
    fit = Fit.of(total, "", "");
    highFit = Fit.of(high, "high_", " at the high end");
  }

  CostModel model() {
    CostModel.Builder model = CostModel.minimising(total);
    for (Item item : items) {
      // The last step bears the item's name, and a folded section shows it beside the title.
      int number = item.line().number();
      model.sections(
          Section.of("item_" + number, "What does item " + number + " cost?", item.cost()));
    }
    return model
        .sections(
            Section.of("total", "What is the total?", total),
            budget("budget", "Does it fit the budget?", fit.headroom(), fit.within()),
            budget("over_budget", "Does it fit the budget?", fit.excess(), fit.over()),
            Section.of("range", "How wrong may it be?", low, high).when(known(high)),
            budget("high_budget", "Does the high end fit?", highFit.headroom(), highFit.within()),
            budget("high_over_budget", "Does the high end fit?", highFit.excess(), highFit.over()))
        .outputs(
            Stream.of(total, low, high, subtotal, contingency, BUDGET, fit.headroom(), yearly)
                .map(Output::data)
                .toList())
        .answer(answer())
        .build();
  }

  private static Section budget(String id, String title, Step outcome, Expr shownWhen) {
    return Section.of(id, title, outcome).when(shownWhen);
  }

  private Step end(String end, Function<Item.Span, Step> of) {
    boolean anyRange = items.stream().anyMatch(item -> item.span().isPresent());
    Expr ends = sum(items.stream().map(item -> item.span().map(of).orElse(item.cost())).toList());
    return step(
        "cost_" + end + "_usd",
        "total, " + end + " end",
        USD,
        anyRange ? ends.times(when(HAS_CONTINGENCY, ONE.plus(RATE), ONE)) : UNDEFINED);
  }

  private Sentence[] answer() {
    return new Sentence[] {
      Sentence.of(
              "The month comes to {}, which leaves {} of a budget of {}.",
              total,
              fit.headroom(),
              BUDGET)
          .when(fit.within()),
      Sentence.of(
              "The month comes to {}, which is {} over a budget of {}.",
              total,
              fit.excess(),
              BUDGET)
          .when(fit.over()),
      Sentence.of("The month comes to {}.", total).when(known(total).and(not(known(BUDGET)))),
      Sentence.of("The month has no total, since the cost of an item is unknown.")
          .when(not(known(total))),
      Sentence.of("The items that do have a cost come to {}.", knownPart)
          .when(not(known(total)).and(knownPart.above(NOTHING))),
      Sentence.of("That includes a contingency of {}, which is {}.", RATE, contingency)
          .when(HAS_CONTINGENCY.and(known(total))),
      Sentence.of("With the ranges of its estimates, it is {} to {}.", low, high).when(known(high)),
      Sentence.of("The high end still fits the budget, with {} left.", highFit.headroom())
          .when(highFit.within()),
      Sentence.of("The high end does not fit the budget: it is {} over.", highFit.excess())
          .when(highFit.over())
    };
  }
}
