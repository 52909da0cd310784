package costlab.accuracy;

import costlab.formula.Facts;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.formula.Worksheet;
import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Fit;
import costlab.sheet.FormulaSheet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** What a pilot gains: each run of a job, corrected by another run of the same job. */
record PilotPairs(List<Piloted> sameGpu, List<Piloted> otherGpu) {
  /** With fewer, the percentiles say nothing. */
  private static final int FEWEST = 30;

  private static final FormulaSheet SHEET = FormulaSheet.named("training/pilot");
  private static final Input OTHERS_RATIO = SHEET.input("others_ratio");
  private static final Step FACTOR = SHEET.step("pilot_factor");
  private static final Worksheet CORRECTION = new Worksheet(List.of(), List.of(FACTOR));

  /** A run's score with no pilot, and with one. */
  record Piloted(Score alone, Score corrected) {}

  static PilotPairs of(List<Score> scores) {
    PilotPairs pairs = new PilotPairs(new ArrayList<>(), new ArrayList<>());
    for (Errors job :
        new Errors(scores).by(run -> run.organisation() + "\n" + run.traits().job()).values()) {
      for (Score run : job.scores()) {
        for (Score pilot : job.scores()) {
          if (!run.run().gpu().equals(pilot.run().gpu())) {
            pairs.otherGpu.add(corrected(run, Facts.of(OTHERS_RATIO, pilot.ratio())));
          } else if (run.run().traits().gpus() != pilot.run().traits().gpus()) {
            pairs.sameGpu.add(corrected(run, asOwn(pilot)));
          }
        }
      }
    }
    return pairs;
  }

  Optional<Fit> fit() {
    if (sameGpu.size() < FEWEST || otherGpu.size() < FEWEST) {
      return Optional.empty();
    }
    Map<String, Double> ends = new LinkedHashMap<>();
    Fit.Group same = errors(sameGpu, Piloted::corrected).asGroup();
    Fit.Group other = errors(otherGpu, Piloted::corrected).asGroup();
    ends.put("same_gpu_low", same.low());
    ends.put("same_gpu_high", same.high());
    ends.put("other_gpu_low", other.low());
    ends.put("other_gpu_high", other.high());
    return Optional.of(Fit.ofFigures(ends, same.runs() + other.runs()));
  }

  /** Adds nothing where no job was run twice. */
  void addTo(Report.Builder report, String prefix) {
    if (sameGpu.isEmpty() && otherGpu.isEmpty()) {
      return;
    }
    Errors same = errors(sameGpu, Piloted::corrected);
    report
        .result(prefix + "pilot_median_error", Figure.share(same.median()))
        .result(prefix + "pilot_p90_error", Figure.share(same.ninetieth()))
        .exhibit(
            new Table(
                prefix + "pilots",
                "Training speed: the gain from a pilot",
                Text.of(
                    "Each run is corrected by another that its organisation made of the same model, method, precision and length: by that run's miss on the same GPU, and by the square root of it on another."),
                List.of(
                    new Column("pilot", "Pilot"),
                    new Column("pairs", "Pairs"),
                    new Column("median_error_alone", "Median error without"),
                    new Column("median_error", "Median error with"),
                    new Column("p90_error_alone", "90th percentile without"),
                    new Column("p90_error", "90th percentile with")),
                List.of(row("Same GPU, another count", sameGpu), row("Another GPU", otherGpu))));
  }

  private static List<Value> row(String name, List<Piloted> pairs) {
    Errors alone = errors(pairs, Piloted::alone);
    Errors corrected = errors(pairs, Piloted::corrected);
    return List.of(
        new Value.Words(name),
        Figure.number(pairs.size()),
        Figure.share(alone.median()),
        Figure.share(corrected.median()),
        Figure.share(alone.ninetieth()),
        Figure.share(corrected.ninetieth()));
  }

  /** Only the ratio of the two rates counts. */
  private static Facts asOwn(Score pilot) {
    return Facts.builder()
        .put(SHEET.input("pilot_estimate"), pilot.ratio())
        .put(SHEET.input("tokens_per_second_per_gpu"), 1)
        .build();
  }

  private static Piloted corrected(Score run, Facts pilot) {
    double miss = CORRECTION.evaluate(pilot).value(FACTOR);
    return new Piloted(
        run, new Score(run.measure(), run.run(), run.predicted() * miss, Double.NaN, Double.NaN));
  }

  private static Errors errors(List<Piloted> pairs, Function<Piloted, Score> side) {
    return new Errors(pairs.stream().map(side).toList());
  }
}
