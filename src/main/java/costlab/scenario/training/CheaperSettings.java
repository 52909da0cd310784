package costlab.scenario.training;

import static costlab.scenario.training.Training.SHEET;

import costlab.formula.Sentence;
import costlab.ranking.Exclusion;
import costlab.ranking.Outcome;
import costlab.report.Text;
import costlab.scenario.Comparison;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Settings that the search leaves alone, offered in the answer where they would do better. */
final class CheaperSettings {
  private static final String LARGER_ENGINE = "with_a_larger_engine";
  private static final String ENGINE = "gpus_per_engine";
  private static final double[] ENGINE_SIZES = {2, 4, 8};

  private final Comparison comparison;
  private final Outcome headline;

  private CheaperSettings(Comparison comparison, Outcome headline) {
    this.comparison = comparison;
    this.headline = headline;
  }

  static List<Text> of(Comparison comparison, Outcome headline) {
    CheaperSettings settings = new CheaperSettings(comparison, headline);
    return Stream.of(
            settings.offer("with_a_free_micro_batch", "micro_batch", Double.NaN),
            settings.offer("with_no_padding", "micro_batch", 1),
            settings.offer("with_a_fused_loss", "fused_loss", 1),
            settings.offer(LARGER_ENGINE, ENGINE, ENGINE_SIZES))
        .flatMap(Optional::stream)
        .toList();
  }

  /** For a job that no offer can do as it is set out. */
  static Optional<Text> largerEngine(Comparison comparison, Exclusion miss) {
    Sentence sentence = SHEET.phrase(LARGER_ENGINE);
    return miss.evaluation().holds(sentence.condition())
        ? headlines(comparison, ENGINE, ENGINE_SIZES)
            .min(Comparator.comparingInt(Outcome::penalty).thenComparingDouble(Outcome::objective))
            .map(row -> comparison.wording().say(sentence, row).then(comparison.warning(row)))
        : Optional.empty();
  }

  static boolean isClearlyCheaper(Outcome row, Outcome headline) {
    return row.objective() < clearlyBelow(headline) && row.penalty() <= headline.penalty();
  }

  static double clearlyBelow(Outcome headline) {
    return Comparison.CLEARLY_CHEAPER * headline.objective();
  }

  /** The phrase's condition says whether the job is worth ranking again. */
  private Optional<Text> offer(String phrase, String key, double... values) {
    Sentence sentence = SHEET.phrase(phrase);
    if (!headline.holds(sentence.condition())) {
      return Optional.empty();
    }
    return headlines(comparison, key, values)
        .filter(row -> row.objective() <= headline.objective())
        .filter(row -> row.penalty() < headline.penalty() || isClearlyCheaper(row, headline))
        .min(Comparator.comparingDouble(Outcome::objective))
        .map(row -> comparison.wording().say(sentence, row));
  }

  private static Stream<Outcome> headlines(Comparison comparison, String key, double... values) {
    return Arrays.stream(values)
        .mapToObj(value -> comparison.ranker().headline(comparison.calculation().with(key, value)))
        .flatMap(Optional::stream)
        .filter(row -> row.holds(SHEET.step("has_whole_engines")));
  }
}
