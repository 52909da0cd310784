package costlab.scenario.training;

import costlab.ranking.Calculation;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.ranking.Ranking;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Text;
import costlab.scenario.Comparison;
import costlab.scenario.Fit;
import costlab.scenario.Specs;
import costlab.scenario.Wording;
import java.util.Optional;

/** What readers ask of a training estimate, answered from its own figures. */
final class TrainingQuestions {
  /** The name in the calibration of the figures on whole projects. */
  private static final String WHOLE_RUNS = "whole_runs";

  private final Comparison comparison;
  private final Alternatives alternatives;
  private final Wording wording;

  TrainingQuestions(Comparison comparison, Alternatives alternatives) {
    this.comparison = comparison;
    this.alternatives = alternatives;
    this.wording = comparison.wording();
  }

  void addTo(Report.Builder report) {
    comparison.headline().ifPresent(headline -> answered(report, headline));
  }

  private void answered(Report.Builder report, Outcome headline) {
    report.question("How long does it take?", time(headline));
    report.question(
        "How much memory does it need?",
        wording.say(
            headline,
            "About {} on each of {}, or {} with the safety margin. The {} has {}.",
            Memory.NEEDED,
            Job.GPUS_USED,
            Memory.WITH_MARGIN,
            Option.GPU,
            Specs.MEMORY));
    if (headline.holds(Speed.IS_CALIBRATED)) {
      Fit fit = comparison.scenario().context().calibration().fit(Speed.FIT);
      report.question(
          "How wrong may this be?",
          wording
              .say(
                  headline,
                  "Four in five published runs would put the cost between {} and {}.",
                  Bill.COST_LOW,
                  Bill.COST_HIGH)
              .then(
                  Text.of(
                      "Over {} runs, the median error in GPU time is {}.",
                      Figure.number(fit.runs()),
                      Figure.share(fit.medianError())))
              .then(
                  wording.say(
                      headline,
                      "The textbook formula gives {}, against {} here.",
                      Speed.TEXTBOOK_HOURS,
                      Speed.GPU_TIME)));
    }
    report.question("Will a whole project cost this?", wholeProjects());
    comparison.ranking().outcomes().stream()
        .filter(row -> row.value(Bill.BILLING.idleGpus) > 0)
        .map(alternatives::idle)
        .filter(line -> !line.isEmpty())
        .findFirst()
        .ifPresent(
            line ->
                report.question(
                    "What do idle GPUs cost?", Text.of("Whole instances are billed.").then(line)));
    method(headline, headline.holds(Job.IS_FULL) ? "lora" : "full")
        .ifPresent(
            answer ->
                report.question(
                    headline.holds(Job.IS_FULL)
                        ? "What would LoRA cost?"
                        : "What would full fine-tuning cost?",
                    answer));
  }

  private Text time(Outcome headline) {
    Text cheapest =
        wording.say(
            headline,
            "{} on {}, which is {} in all.",
            Bill.WALL_TIME,
            Job.GPUS_USED,
            Speed.GPU_TIME);
    return cheapest.then(
        alternatives
            .fastest()
            .filter(row -> !row.equals(headline))
            .map(
                row ->
                    wording.say(
                        row,
                        "On {}, the {} at {} would take {}, for {}.",
                        Job.GPUS_USED,
                        Option.GPU,
                        Option.PROVIDER,
                        Bill.WALL_TIME,
                        Bill.COST))
            .orElse(Text.EMPTY));
  }

  private Text wholeProjects() {
    Fit whole = comparison.scenario().context().calibration().fit(WHOLE_RUNS);
    return Text.of(
        "Probably more. This is one clean run at benchmark speed, and whole projects run slower: {}"
            + " published ones reached from {} to {} of peak, with a median of {}, against {} for"
            + " benchmarks of full training. Add restarts, evaluation and the runs that you throw"
            + " away.",
        Figure.number(whole.runs()),
        Figure.share(whole.constant("lowest_mfu")),
        Figure.share(whole.constant("highest_mfu")),
        Figure.share(whole.constant("median_mfu")),
        Figure.share(whole.constant("benchmark_median_mfu")));
  }

  /** The same offer with another method. A measurement holds only for the method measured. */
  private Optional<Text> method(Outcome headline, String other) {
    if (comparison.scenario().values().isStated(TrainingKeys.MEASURED)) {
      return Optional.empty();
    }
    Calculation changed =
        comparison
            .calculation()
            .with(TrainingKeys.METHOD.name(), TrainingKeys.METHOD.input().valueOf(other));
    Ranking whatIf = comparison.ranker().rank(changed, headline.option());

    return Optional.of(
        whatIf
            .headline()
            .map(
                row ->
                    wording
                        .say(
                            row,
                            "About {} on the same offer, with {} and {} on each.",
                            Bill.COST,
                            Job.GPUS_USED,
                            Memory.NEEDED)
                        .then(comparison.warning(row)))
            .orElseGet(
                () ->
                    Text.of(
                        "It cannot run on the same offer. {}",
                        whatIf.exclusions().get(0).reason())));
  }
}
