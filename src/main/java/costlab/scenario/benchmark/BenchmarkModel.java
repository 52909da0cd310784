package costlab.scenario.benchmark;

import static costlab.formula.Formulas.ONE;
import static costlab.formula.Formulas.UNDEFINED;
import static costlab.formula.Formulas.condition;
import static costlab.formula.Formulas.input;
import static costlab.formula.Formulas.known;
import static costlab.formula.Formulas.not;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.TRUTH;
import static costlab.formula.Units.USD;

import costlab.catalog.Pricing;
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
import costlab.scenario.Billing;
import costlab.scenario.Context;
import costlab.scenario.Price;
import costlab.scenario.PriceCaveats;
import costlab.scenario.Specs;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A measure's worksheet put together, with its tags, its columns and what it says. */
final class BenchmarkModel {
  static final Slot.Label MEASURED_BY = new Slot.Label("measured_by");

  /** " at " where the row has a provider, so that one sentence serves rows with and without. */
  static final Slot.Label AT = new Slot.Label("at");

  /** Likewise ", priced on " where its price has a date. */
  static final Slot.Label PRICED_ON = new Slot.Label("priced_on");

  static final Input VERIFIED = input("is_verified", "someone vouches for it", TRUTH);
  static final Input PUBLISHED = input("is_published", "it has a source", TRUTH);
  static final Input DATED = input("is_dated", "its price has a date", TRUTH);
  static final Input OF_FAMILY = input("measured_on_family", "it names only a family", TRUTH);
  static final Input PEAK_MEMORY = BenchmarkKeys.PEAK_MEMORY.input();
  static final Step ON_DEMAND =
      condition("is_on_demand", "it is on demand", Price.PRICING.is(Pricing.ON_DEMAND.id()));

  private static final Step FITS =
      condition("fits", "it fits", Worth.OWN_PRICE.or(not(PEAK_MEMORY.above(Specs.MEMORY))));

  /** What decides the columns that are worth showing. Scenarios that agree share a model. */
  private record Layout(
      Measure measure, boolean job, boolean scaled, boolean ranges, boolean sellers) {}

  final Worth worth;
  final CostModel model;
  private final Layout layout;

  private BenchmarkModel(Layout layout) {
    this.layout = layout;
    this.worth = new Worth(layout.measure());
    this.model = build();
  }

  static BenchmarkModel of(Benchmark benchmark, Context context) {
    Layout layout =
        new Layout(
            benchmark.measure(),
            benchmark.keys().isStated(benchmark.measure().work),
            benchmark.keys().isStated(BenchmarkKeys.BASELINE),
            benchmark.results().stream().anyMatch(Result::isRange),
            benchmark.results().stream()
                .anyMatch(result -> !result.hasOwnPrice() || !result.provider().isEmpty()));
    return context.shared(layout, () -> new BenchmarkModel(layout));
  }

  /** A sentence whose {@code {row}} is the row's name, with its provider where it has one. */
  static Sentence aboutRow(String pattern, Slot... after) {
    Slot[] slots =
        Stream.concat(Stream.of(Option.NAME, AT, Option.PROVIDER), Stream.of(after))
            .toArray(Slot[]::new);
    return Sentence.of(pattern.replace("{row}", "{}{}{}"), slots);
  }

  /** The columns that say which row it is and how it did. */
  List<Output> summary() {
    Step value = worth.slow.value();
    List<Output> outputs =
        new ArrayList<>(
            List.of(
                Output.shown(Option.NAME, "Result"),
                Output.shown(value, value.heading()),
                Output.shown(worth.fast.value(), layout.ranges() ? "At best" : ""),
                Output.shown(Option.PROVIDER, layout.sellers() ? "Provider" : "")));
    outputs.addAll(job());
    String slowEnd = layout.ranges() ? " (slower end)" : "";
    if (layout.measure() == Measure.SCORE) {
      outputs.add(Output.shown(worth.slow.score(), "Score" + slowEnd));
    } else {
      outputs.add(
          Output.shown(worth.slow.figure(), layout.measure().heading() + slowEnd)
              .named(layout.measure().id()));
      outputs.add(Output.shown(worth.slow.score(), layout.scaled() ? "Score" : ""));
      outputs.add(Output.data(worth.slow.scorePerUsd()));
    }
    outputs.add(Output.shown(Worth.HOURLY, "Per hour"));
    return outputs;
  }

  /** The job's cost and time, shown where the scenario sizes a job. */
  List<Output> job() {
    return List.of(
        Output.shown(worth.slow.cost(), layout.job() ? "Cost of the job" : ""),
        Output.shown(worth.slow.hours(), layout.job() ? "Hours" : ""));
  }

  private CostModel build() {
    Worth.End slow = worth.slow;
    Step value = slow.value();
    Expr hasJob = known(worth.work);
    boolean pricesAJob = layout.job() || layout.measure() == Measure.MINUTES;
    Expr isScaled = known(worth.baseline);
    CostModel.Builder builder =
        layout.measure() == Measure.SCORE
            ? CostModel.maximising(value)
                .sections(
                    Section.of("value", "What does a dollar buy?", value),
                    Section.of("job", "What does the job cost?", slow.cost()).when(hasJob))
            : CostModel.minimising(value)
                .sections(
                    Section.of("value", "What does the work cost?", value),
                    Section.of("score", "What is its score?", slow.score()).when(isScaled));
    builder
        .sections(
            Section.of("range", "And at the faster end?", worth.fast.value()).when(worth.isRange))
        .tieBreaks(Worth.BILLING.instances, slow.hours())
        .require(FITS, "It has {} of memory, and the job used {}.", Specs.MEMORY, PEAK_MEMORY)
        .tags(tags())
        .tags(Worth.BILLING.tags())
        .tags(Price.TAGS)
        .tags(pricesAJob ? List.of(Billing.TERM_NOT_INCLUDED) : List.of())
        .outputs(summary())
        .outputs(details())
        .answer(answer())
        .passedOver(
            aboutRow("{row} ranks higher, at {}, but is passed over: {}.", value, Option.WARNINGS))
        .aside(
            new Aside(
                not(ON_DEMAND), ON_DEMAND, aboutRow("The best on-demand row is {row}: {}.", value)))
        .noAnswer("No result could be priced. The results left out each give the reason.");
    return PriceCaveats.asides(
            builder,
            DATED,
            "{}{}{}: {}{}{}",
            Option.NAME,
            AT,
            Option.PROVIDER,
            value,
            PRICED_ON,
            Option.OBSERVED_ON)
        .build();
  }

  private List<Output> details() {
    List<Output> outputs =
        new ArrayList<>(
            List.of(
                Output.data(Option.GPU),
                Output.data(Worth.GPU_COUNT),
                Output.data(MEASURED_BY),
                Output.data(costEnd("low", worth.fast)),
                Output.data(costEnd("high", worth.slow))));
    for (Output output : Price.PROVENANCE) {
      outputs.add(layout.sellers() ? output : new Output(output.id(), "", output.slot()));
    }
    return outputs;
  }

  private Step costEnd(String end, Worth.End at) {
    return step(
        "cost_" + end + "_usd",
        "cost, " + end + " end",
        USD,
        when(worth.isRange, at.cost(), UNDEFINED));
  }

  private Sentence[] answer() {
    Worth.End slow = worth.slow;
    return new Sentence[] {
      aboutRow(
              "The best value is {row}: {}, from {} at the price of {}.",
              slow.value(),
              Worth.HOURLY,
              Option.OBSERVED_ON)
          .when(DATED),
      aboutRow("The best value is {row}: {}, at a stated {}.", slow.value(), Worth.HOURLY)
          .when(not(DATED)),
      Sentence.of("The whole job takes {} and costs {}.", slow.hours(), slow.cost())
          .when(layout.measure() == Measure.MINUTES ? worth.work.above(ONE) : known(worth.work)),
      Sentence.of("That is the slower end of a range; the faster end gives {}.", worth.fast.value())
          .when(worth.isRange),
      Sentence.of("Measured by {}.", MEASURED_BY).when(VERIFIED),
      Sentence.of("It is priced pro rata, with no regard to machine sizes or billing increments.")
          .when(not(Billing.AS_BILLED))
    };
  }

  private List<TagRule> tags() {
    return List.of(
        TagRule.of(
                "range",
                worth.isRange,
                "",
                "The figure is a range. The slower end is ranked, and nothing is averaged.")
            .saying("range: {} to {}", worth.bottom, worth.top),
        TagRule.of(
            "third-party",
            condition("is_third_party", "it is a third party's", PUBLISHED.and(not(VERIFIED))),
            "third-party",
            "The figure was published by someone else; see the sources."),
        TagRule.of(
            "unverified",
            condition("is_unverified", "it is unverified", not(VERIFIED)),
            "unverified",
            "Nobody vouches for this measurement here. Time your own job before you rely on it."),
        TagRule.of(
            "measured-variant-unstated",
            OF_FAMILY,
            "measured on an unnamed variant",
            "The result names a family of GPUs, and the variant at this price may be slower than"
                + " the one measured."));
  }
}
