package costlab.scenario.training;

import static costlab.scenario.training.Training.SHEET;

import costlab.formula.Evaluation;
import costlab.formula.Sentence;
import costlab.formula.Step;
import costlab.ranking.Calculation;
import costlab.ranking.Exclusion;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.report.Figure;
import costlab.report.Text;
import costlab.scenario.Comparison;
import costlab.scenario.Wording;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** What a job would cost in more than the week that is assumed where it gives no deadline. */
final class MoreTime {
  private static final String DEADLINE = TrainingKeys.DEADLINE.name();

  private final Comparison comparison;
  private final Calculation calculation;
  private final Wording wording;
  private final Optional<Outcome> unhurried;

  MoreTime(Comparison comparison) {
    this.comparison = comparison;
    this.calculation = comparison.calculation();
    this.wording = comparison.wording();
    this.unhurried = comparison.headline().flatMap(this::withMoreTime);
  }

  /** For a job that misses only the assumed deadline. */
  Optional<Text> inTwoWeeks(Exclusion miss) {
    Sentence sentence = SHEET.phrase("in_two_weeks");
    Evaluation job = miss.evaluation();
    return job.holds(sentence.condition())
        ? comparison
            .ranker()
            .headline(calculation.with(DEADLINE, job.value(SHEET.step("longer_deadline"))))
            .map(row -> wording.say(sentence, row).then(comparison.warning(row)))
        : Optional.empty();
  }

  /** Unknown unless the assumed deadline raises the cost. */
  Figure unhurriedCost() {
    return Figure.usd(unhurried.map(Outcome::objective).orElse(Double.NaN));
  }

  Text caveat() {
    return unhurried
        .map(row -> wording.say(SHEET.phrase("with_more_time"), row))
        .orElse(Text.EMPTY);
  }

  /** The best offer in more than the assumed week, where it is clearly cheaper. */
  private Optional<Outcome> withMoreTime(Outcome headline) {
    double week = headline.value(SHEET.step("deadline"));
    if (comparison.scenario().values().isStated(TrainingKeys.DEADLINE) || Double.isNaN(week)) {
      return Optional.empty();
    }
    // Only an offer that needs over a week on one GPU, and could be cheaper at all, is ranked
    // again.
    Step leastRent = SHEET.step("least_unhurried_usd");
    Predicate<Evaluation> mayGain =
        job ->
            job.value(Training.GPU_TIME) > week
                && job.value(leastRent) < CheaperSettings.clearlyBelow(headline);
    // An offer that is paid for a whole term may take all of it.
    Step longer = SHEET.step("longer_deadline");
    Map<Double, Set<String>> groups = new TreeMap<>();
    BiConsumer<Option, Evaluation> consider =
        (offer, job) -> {
          if (mayGain.test(job)) {
            groups
                .computeIfAbsent(
                    Math.max(job.value(longer), headline.value(longer)), hours -> new HashSet<>())
                .add(offer.group());
          }
        };
    comparison.ranking().outcomes().forEach(row -> consider.accept(row.option(), row.evaluation()));
    comparison
        .ranking()
        .exclusions()
        .forEach(miss -> consider.accept(miss.option(), miss.evaluation()));
    return groups.entrySet().stream()
        .map(each -> calculation.amongGroups(each.getValue()).with(DEADLINE, each.getKey()))
        .flatMap(slower -> comparison.ranker().headline(slower).stream())
        .filter(row -> CheaperSettings.isClearlyCheaper(row, headline))
        .min(Comparator.comparingDouble(Outcome::objective));
  }
}
