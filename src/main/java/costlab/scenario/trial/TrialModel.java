package costlab.scenario.trial;

import static costlab.formula.Formulas.NOTHING;
import static costlab.formula.Formulas.ONE;
import static costlab.formula.Formulas.UNDEFINED;
import static costlab.formula.Formulas.condition;
import static costlab.formula.Formulas.input;
import static costlab.formula.Formulas.known;
import static costlab.formula.Formulas.not;
import static costlab.formula.Formulas.number;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.GB;
import static costlab.formula.Units.NUMBER;
import static costlab.formula.Units.SECONDS;
import static costlab.formula.Units.TRUTH;
import static costlab.formula.Units.USD;

import costlab.formula.Expr;
import costlab.formula.Input;
import costlab.formula.Section;
import costlab.formula.Sentence;
import costlab.formula.Step;
import costlab.formula.Unit;
import costlab.ranking.CostModel;
import costlab.ranking.Option;
import costlab.ranking.Output;
import costlab.ranking.TagRule;
import costlab.scenario.Context;
import costlab.scenario.Price;
import java.util.List;

/** Cost per accepted result, with what rules a variant out and what readers must know of it. */
final class TrialModel {
  private static final Unit RUNS = Unit.count("run", "runs");

  static final Input VALID = input("valid_runs", "valid runs", RUNS);
  static final Input FAILED = input("failed_runs", "failed runs", RUNS);
  static final Input TIMED = input("timed_runs", "valid runs that were timed", RUNS);
  static final Input MEDIAN = input("median_seconds", "median run", SECONDS);
  static final Input SHORTEST = input("min_seconds", "shortest run", SECONDS);
  static final Input LONGEST = input("max_seconds", "longest run", SECONDS);
  static final Input MEMORY = input("peak_memory_gb", "peak memory", GB);
  static final Input QUALITY = input("lowest_quality", "lowest quality", NUMBER);
  static final Input MADE_UP = input("is_made_up", "its price is made up", TRUTH);
  static final Input ACCEPTED = TrialKeys.ACCEPTED.input();

  /** With fewer timings than this, their spread says too little to separate anything. */
  static final int ENOUGH_RUNS = 3;

  private static final Input DEADLINE = TrialKeys.DEADLINE.input();
  private static final Step HAS_RUN =
      condition("has_run", "it was run", VALID.plus(FAILED).above(NOTHING));
  private static final Step HAS_VALID_RUN =
      condition("has_valid_run", "it has a valid run", VALID.above(NOTHING));

  final Commitment commitment;
  final Step perResult;
  final Step covered;
  final CostModel costModel;

  /** Chooses among the hourly offers of one variant. */
  final CostModel offerModel;

  static TrialModel of(Context context, List<Double> packageDays) {
    record Lengths(List<Double> days) {}
    return context.shared(new Lengths(packageDays), () -> new TrialModel(packageDays));
  }

  private TrialModel(List<Double> packageDays) {
    commitment = new Commitment(packageDays);
    Step cost = commitment.cost;
    offerModel =
        CostModel.minimising(cost).tieBreaks(Commitment.BILLING.instances).tags(Price.TAGS).build();
    covered = condition("is_covered", "a package covers the rental", known(cost));
    perResult =
        step(
                "usd_per_accepted_result",
                "cost per accepted result",
                USD.per(TrialKeys.RESULTS),
                when(HAS_VALID_RUN, cost.over(ACCEPTED), UNDEFINED))
            .note("The whole commitment is divided, failed runs and unused time included.");
    costModel =
        CostModel.minimising(perResult)
            .tieBreaks(MEDIAN)
            .sections(
                Section.of("commitment", "What is committed?", cost).when(covered),
                Section.of("per_result", "What does an accepted result cost?", perResult)
                    .when(known(perResult)))
            .require(covered, "No package covers the rental of {}.", Commitment.RENTAL)
            .require(HAS_RUN, "The table has no run of it.")
            .require(HAS_VALID_RUN, "It has no valid run: {} failed.", FAILED)
            .tags(tags())
            .tags(Price.TAGS)
            .results(Commitment.WINDOW)
            .outputs(outputs())
            .outputs(Price.PROVENANCE)
            .answer(
                Sentence.of(
                        "“{}” at {} costs {}: {} committed, for {}.",
                        Option.NAME,
                        Option.PROVIDER,
                        perResult,
                        cost,
                        ACCEPTED)
                    .when(known(perResult)),
                Sentence.of(
                        "No variant has an accepted result, so none has a cost for one. The ranking still shows what each has spent.")
                    .when(not(known(perResult))),
                Sentence.of(
                        "Its median is {}, from {} to {} over {}.",
                        MEDIAN,
                        SHORTEST,
                        LONGEST,
                        TIMED)
                    .when(known(perResult).and(TIMED.above(ONE))))
            .passedOver(
                Sentence.of(
                    "“{}” ranks higher, at {}, but is passed over: {}.",
                    Option.NAME,
                    perResult,
                    Option.WARNINGS))
            .noAnswer(
                "No variant has a valid run and a rental that covers it, so none is ranked. The variants left out show what each has spent.")
            .build();
  }

  private List<Output> outputs() {
    return List.of(
        Output.shown(Option.NAME, "Variant"),
        Output.shown(perResult, "Per accepted result"),
        Output.shown(commitment.cost, "Committed"),
        Output.shown(ACCEPTED, "Accepted results"),
        Output.shown(MEDIAN, "Median (seconds)"),
        Output.shown(Option.PROVIDER, "Provider"),
        Output.shown(Option.GPU, "GPU"),
        Output.shown(Commitment.GPUS_RENTED, "GPUs"),
        Output.data(commitment.days),
        Output.data(commitment.terms),
        Output.data(Commitment.LOTS),
        Output.data(Commitment.RENTAL),
        Output.data(SHORTEST),
        Output.data(LONGEST),
        Output.data(VALID),
        Output.data(FAILED),
        Output.data(TIMED),
        Output.data(Commitment.STARTUP),
        Output.data(Commitment.WARMUP),
        Output.data(MEMORY),
        Output.data(QUALITY));
  }

  private List<TagRule> tags() {
    Expr inTime = MEDIAN.atMost(DEADLINE);
    return List.of(
        TagRule.of(
            "illustrative",
            MADE_UP,
            "illustrative price",
            "This price is an example that nobody charges."),
        tag(
            "no-accepted-result",
            not(known(perResult)),
            "no accepted result",
            "The scenario states none, so the cost for one is undefined. The money is still spent."),
        tag(
                "failed-runs",
                FAILED.above(NOTHING),
                "",
                "A failed run is never a success, however fast, and is left out of the timings.")
            .saying("{} failed", FAILED),
        tag(
            "untimed-runs",
            TIMED.below(VALID),
            "a duration is missing",
            "A valid run with a blank duration is a success, and is left out of the timings."),
        tag(
            "few-runs",
            TIMED.below(number(ENOUGH_RUNS)),
            "too few timings",
            "Fewer than three valid runs were timed, which says little of how much they vary."),
        tag(
                "renewed",
                commitment.terms.above(ONE),
                "",
                "One package is shorter than the rental, so it is bought again.")
            .saying("{} packages in a row", commitment.terms),
        tag(
                "misses-deadline",
                MEDIAN.above(DEADLINE),
                "misses the deadline",
                "Its median run takes longer than the deadline.")
            .passedOver(),
        tag(
                "deadline-unchecked",
                known(DEADLINE).and(not(known(MEDIAN))),
                "not timed against the deadline",
                "No valid run was timed, so it may miss the deadline.")
            .passedOver(),
        tag(
            "sometimes-late",
            inTime.and(LONGEST.above(DEADLINE)),
            "sometimes late",
            "Its median meets the deadline, but its longest run does not."),
        tag(
                "idle-gpus",
                Commitment.BILLING.idleGpus.above(NOTHING),
                "",
                "The instance has more GPUs than the variant needs, and all are paid for.")
            .saying("{} idle", Commitment.BILLING.idleGpus));
  }

  private static TagRule tag(String id, Expr holds, String words, String meaning) {
    return TagRule.of(
        id, condition("tag_" + id.replace('-', '_'), id.replace('-', ' '), holds), words, meaning);
  }
}
