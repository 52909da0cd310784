package costlab.scenario.training;

import static costlab.scenario.training.Training.SHEET;

import costlab.ranking.Calculation;
import costlab.ranking.Outcome;
import costlab.ranking.Ranking;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Text;
import costlab.scenario.Comparison;
import costlab.scenario.Fit;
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
        "How much memory does it need?", wording.say(SHEET.phrase("memory_taken"), headline));
    if (headline.holds(Training.IS_CALIBRATED)) {
      Fit fit = comparison.scenario().context().calibration().fit(Training.SPEED_FIT);
      report.question(
          "How wrong may this be?",
          wording
              .say(SHEET.phrase("likely_range"), headline)
              .then(
                  Text.of(
                      "Over {} runs, the median error in GPU time is {}.",
                      Figure.number(fit.runs()),
                      Figure.share(fit.medianError())))
              .then(wording.say(SHEET.phrase("against_the_textbook"), headline)));
    }
    report.question("Will a whole project cost this?", wholeProjects());
    comparison.ranking().outcomes().stream()
        .filter(row -> row.value(Training.IDLE_GPUS) > 0)
        .map(alternatives::idle)
        .filter(line -> !line.isEmpty())
        .findFirst()
        .ifPresent(
            line ->
                report.question(
                    "What do idle GPUs cost?", Text.of("Whole instances are billed.").then(line)));
    boolean isFull = headline.holds(SHEET.step("is_full"));
    method(headline, isFull ? "lora" : "full")
        .ifPresent(
            answer ->
                report.question(
                    isFull ? "What would LoRA cost?" : "What would full fine-tuning cost?",
                    answer));
  }

  private Text time(Outcome headline) {
    Text cheapest = wording.say(SHEET.phrase("time_taken"), headline);
    return cheapest.then(
        alternatives
            .fastest()
            .filter(row -> !row.equals(headline))
            .map(row -> wording.say(SHEET.phrase("fastest_way"), row))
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
        comparison.calculation().with("method", SHEET.input("method").valueOf(other));
    Ranking whatIf = comparison.ranker().rank(changed, headline.option());
    Text onTheSameOffer =
        whatIf
            .headline()
            .map(
                row ->
                    wording
                        .say(SHEET.phrase("with_another_method"), row)
                        .then(comparison.warning(row)))
            .orElseGet(
                () ->
                    Text.of(
                        "It cannot run on the same offer. {}",
                        whatIf.exclusions().get(0).reason()));
    boolean suits = whatIf.headline().filter(row -> !row.isPassedOver()).isPresent();
    return Optional.of(suits ? onTheSameOffer : onTheSameOffer.then(onAnyOffer(changed)));
  }

  private Text onAnyOffer(Calculation changed) {
    return comparison
        .ranker()
        .headline(changed)
        .filter(row -> !row.isPassedOver())
        .map(row -> wording.say(SHEET.phrase("on_the_best_offer"), row))
        .orElse(Text.EMPTY);
  }
}
