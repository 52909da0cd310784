package costlab.scenario.ownership;

import static costlab.formula.Formulas.NOTHING;
import static costlab.formula.Formulas.ONE;
import static costlab.formula.Formulas.condition;
import static costlab.formula.Formulas.input;
import static costlab.formula.Formulas.known;
import static costlab.formula.Formulas.not;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.TRUTH;
import static costlab.formula.Units.USD;
import static costlab.formula.Units.USD_PER_GPU_HOUR;
import static costlab.scenario.ownership.BreakEven.IS_OWNED;
import static costlab.scenario.ownership.BreakEven.IS_RENTED;
import static costlab.scenario.ownership.BreakEven.RENT_SO_FAR;

import costlab.formula.Expr;
import costlab.formula.Input;
import costlab.formula.Section;
import costlab.formula.Sentence;
import costlab.formula.Slot;
import costlab.formula.Step;
import costlab.ranking.Aside;
import costlab.ranking.CostModel;
import costlab.ranking.Option;
import costlab.ranking.Output;
import costlab.ranking.TagRule;
import costlab.scenario.Price;
import costlab.scenario.Scenario;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The worksheets put together, with the ranking's columns and tags and the answer's words. */
final class OwnershipModel {
  /**
   * A quote may have no provider. Every other rental is named with its own, and so with any tie.
   */
  static final Input IS_ANONYMOUS = input("is_anonymous", "it has no provider", TRUTH);

  private static final Expr IS_SPLIT = Renting.BILLING.instances.above(ONE);

  final Owning owning;
  final BreakEven breakEven;
  final Step cost;
  final CostModel costModel;

  private record Names(List<String> upfront, List<String> yearly) {}

  /** One model serves all scenarios whose costs have the same names. */
  static OwnershipModel of(Scenario scenario) {
    Names names =
        new Names(
            List.copyOf(scenario.values().map(OwnershipKeys.UPFRONT).keySet()),
            List.copyOf(scenario.values().map(OwnershipKeys.YEARLY).keySet()));
    return scenario.context().shared(names, () -> new OwnershipModel(names));
  }

  private OwnershipModel(Names names) {
    owning = new Owning(names.upfront(), names.yearly());
    breakEven = new BreakEven(owning);
    cost = step("cost_usd", "cost over the term", USD, when(IS_OWNED, owning.total, Renting.TOTAL));
    CostModel.Builder model =
        CostModel.minimising(cost)
            .search(breakEven.paybackSearch)
            .prefer(breakEven.paybackSearch.done())
            .tieBreaks(Renting.BILLING.instances)
            .sections(
                Section.of("owning", "What does owning cost?", owning.total),
                Section.of(
                    "unit_cost",
                    "What is that for each GPU-hour?",
                    owning.perGpuHour,
                    owning.perUsedGpuHour),
                Section.of("renting", "What does renting cost?", Renting.TOTAL).when(IS_RENTED),
                Section.of("saving", "What does owning save?", breakEven.saving).when(IS_RENTED),
                Section.of("break_even_steps", "Where do they break even?", breakEven.crossing)
                    .when(known(breakEven.crossing)),
                Section.of(
                        "payback",
                        "When does owning pay back?",
                        breakEven.ownSoFar,
                        RENT_SO_FAR,
                        breakEven.payback)
                    .when(known(breakEven.payback)))
            .tags(tags())
            .tags(billingTags())
            .tags(Price.TAGS)
            .results(
                Owning.COUNT,
                Owning.YEARS_KEPT,
                Owning.USE,
                owning.total,
                owning.perGpuHour,
                owning.perUsedGpuHour,
                owning.upfront,
                owning.yearly,
                owning.idleRate,
                owning.busyRate)
            .outputs(outputs())
            .outputs(Price.PROVENANCE);
    answer(model);
    costModel = model.build();
  }

  /** The columns of a what-if table. */
  List<Output> whatIf() {
    return List.of(
        Output.shown(owning.total, "Owning"),
        Output.shown(cost, "Renting"),
        Output.shown(breakEven.saving, "Owning saves"),
        Output.shown(owning.perUsedGpuHour, "Owning, per GPU-hour used"),
        Output.data(breakEven.utilization),
        Output.data(breakEven.payback));
  }

  private List<Output> outputs() {
    Step perUsed =
        step(
            "usd_per_used_gpu_hour",
            "cost per GPU-hour used",
            USD_PER_GPU_HOUR,
            cost.over(Owning.USED_TIME));
    return List.of(
        Output.shown(Option.NAME, "Option"),
        Output.shown(Option.PROVIDER, "Provider"),
        Output.shown(cost, "Cost over the term"),
        Output.shown(perUsed, "Per GPU-hour used"),
        Output.shown(Choices.HARDWARE, "GPU").named("gpu"),
        Output.data(breakEven.utilization),
        Output.data(breakEven.payback),
        Output.data(breakEven.saving),
        Output.data(Renting.PER_GPU_HOUR),
        Output.data(Renting.BILLING.instances));
  }

  private List<TagRule> tags() {
    return List.of(
        TagRule.of(
            "owned",
            IS_OWNED,
            "assumed costs",
            "The costs of owning are the scenario's own figures, not catalog prices."),
        TagRule.of(
            "owning-always-wins",
            breakEven.alwaysWins,
            "owning wins at any utilisation",
            "The two costs do not cross between 0% and 100% utilisation, and owning is the lower."),
        TagRule.of(
            "renting-always-wins",
            breakEven.neverWins,
            "beats owning at any utilisation",
            "The two costs do not cross between 0% and 100% utilisation, and renting is the lower."),
        TagRule.of(
                "outlasts-term",
                condition(
                    "outlasts_term",
                    "it outlasts the term",
                    Renting.YEARS_PAID.above(Owning.YEARS_KEPT)),
                "",
                "The last reservation runs past the end of the term, and all of it is counted.")
            .saying("{} paid for", Renting.YEARS_PAID),
        TagRule.of(
            "payback-lost",
            condition(
                "payback_lost",
                "the payback is lost again",
                known(breakEven.payback).and(breakEven.saving.below(NOTHING))),
            "cheaper again by the end",
            "Owning pays back, but falling rents overtake it again before the term ends."));
  }

  /** Owning spans machines as a rental does, so that alone must not hand it the headline. */
  private static List<TagRule> billingTags() {
    return Renting.BILLING.tags().stream()
        .map(
            tag ->
                tag.id().equals("spans-instances")
                    ? new TagRule(tag.id(), tag.condition(), tag.words(), tag.meaning(), 0)
                    : tag)
        .toList();
  }

  private void answer(CostModel.Builder model) {
    model.answer(
        Sentence.of(
                "Buy: owning {} for {} costs {}. At {} utilisation that is {} used.",
                Owning.COUNT,
                Owning.YEARS_KEPT,
                cost,
                Owning.USE,
                owning.perUsedGpuHour)
            .when(IS_OWNED));
    about(
            "Rent: ",
            " costs {} over {} at {} utilisation, against {} for owning.",
            cost,
            Owning.YEARS_KEPT,
            Owning.USE,
            owning.total)
        .forEach(sentence -> model.answer(sentence.when(IS_RENTED.and(sentence.condition()))));
    aside(model, IS_OWNED, IS_RENTED, "The best rental, ", ", costs {}.", cost);
    aside(
        model,
        IS_OWNED,
        known(breakEven.payback),
        "Against ",
        ", owning pays back in month {}.",
        breakEven.payback);
    aside(
        model,
        IS_OWNED,
        breakEven.winsAbove,
        "Against ",
        ", it breaks even at {} utilisation.",
        breakEven.utilization);
    aside(
        model,
        IS_SPLIT,
        Renting.BILLING.instances.equalTo(ONE),
        "As one machine, the best rental is ",
        ", for {}.",
        cost);
    breakEven.verdicts().forEach(model::answer);
    model
        .answer(
            Sentence.of(
                    "Totals are present values, at a discount rate of {}.",
                    OwnershipKeys.DISCOUNT_RATE.input())
                .when(TimeValue.DISCOUNTS))
        .passedOver(
            Sentence.of(
                "The {} price at {} ranks higher, at {}, but is passed over: {}.",
                Option.NAME,
                Option.PROVIDER,
                cost,
                Option.WARNINGS));
  }

  private static void aside(
      CostModel.Builder model,
      Expr headline,
      Expr other,
      String before,
      String after,
      Slot figure) {
    about(before, after, figure)
        .forEach(sentence -> model.aside(new Aside(headline, other, sentence)));
  }

  /** A sentence that names a rental: one form for a rental with a provider, and one without. */
  private static List<Sentence> about(String before, String after, Slot... figures) {
    Function<Stream<Slot>, Slot[]> slots =
        names -> Stream.concat(names, Stream.of(figures)).toArray(Slot[]::new);
    return List.of(
        Sentence.of(
                before + "{} at {}" + after, slots.apply(Stream.of(Option.NAME, Option.PROVIDER)))
            .when(not(IS_ANONYMOUS)),
        Sentence.of(before + "“{}”" + after, slots.apply(Stream.of(Option.NAME)))
            .when(IS_ANONYMOUS));
  }
}
