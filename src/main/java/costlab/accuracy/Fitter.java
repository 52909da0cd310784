package costlab.accuracy;

import costlab.formula.Evaluation;
import costlab.formula.Facts;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.scenario.Fit;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.SimpleValueChecker;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.NelderMeadSimplex;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.SimplexOptimizer;

/** Fits a worksheet's constants to runs. StrictMath makes the result the same on every machine. */
final class Fitter {
  /** A miss of more than about this share counts less and less, so one odd run cannot steer. */
  private static final double USUAL_MISS = 0.2;

  /** The pull towards the starting values, which decides only what the runs say nothing of. */
  private static final double PULL = 0.001;

  private static final int MOST_ROUNDS = 2000;

  private static final MathContext STORED_DIGITS = new MathContext(4);

  private record Observation(Evaluation evaluation, double measured) {}

  private final Step predicted;
  private final List<Input> constants = new ArrayList<>();
  private final double[] starts;
  private final List<Observation> samples = new ArrayList<>();

  private Fitter(Measure measure, Stream<Run> runs) {
    Prediction prediction = measure.prediction();
    predicted = prediction.predicted();
    Map<String, Double> byName = prediction.starts().values();
    for (String name : byName.keySet()) {
      prediction.worksheet().quantities().stream()
          .filter(each -> each.name().equals(name))
          .forEach(each -> constants.add((Input) each));
    }
    starts = byName.values().stream().mapToDouble(start -> start).toArray();
    for (Run run : runs.filter(Run::isFitted).toList()) {
      Evaluation evaluation =
          Objects.requireNonNull(run.setup()).evaluate(measure, prediction.starts());
      if (evaluation.value(predicted) > 0) {
        samples.add(new Observation(evaluation, run.measured()));
      }
    }
  }

  /**
   * Fits to all the runs, and again without each organisation's.
   *
   * @param fallback gives the range where the runs are too few to
   */
  static Fit fit(Measure measure, List<Run> runs, Fit fallback) {
    Map<String, Facts> heldOut = new ConcurrentSkipListMap<>();
    List<String> organisations =
        runs.stream().filter(Run::isFitted).map(Run::organisation).distinct().toList();
    organisations.parallelStream()
        .forEach(
            left -> {
              Stream<Run> others = runs.stream().filter(run -> !run.organisation().equals(left));
              heldOut.put(left, new Fitter(measure, others).constants());
            });
    Scorer scorer = new Scorer(measure, runs);
    Fit fit =
        fallback.fittedAs(
            new Fitter(measure, runs.stream()).constants(), heldOut, scorer.fingerprint());
    Fit scored = scorer.heldOutErrors(fit).asErrorsOf(fit);
    // With nobody else's runs the errors are the starting values', whose bias the fit has removed.
    return heldOut.size() < 2 ? scored.withOnlyTheRangeOf(fallback) : scored;
  }

  /** A figure as the calibration holds it. */
  static BigDecimal stored(double value) {
    return new BigDecimal(value, STORED_DIGITS).stripTrailingZeros();
  }

  /** What a figure will be once it is stored and read back. */
  static double rounded(double value) {
    return Double.parseDouble(stored(value).toString());
  }

  private Facts constants() {
    double[] values = values(search(search(new double[starts.length])));
    Facts.Builder fitted = Facts.builder();
    for (int i = 0; i < values.length; i++) {
      fitted.put(constants.get(i), rounded(values[i]));
    }
    return fitted.build();
  }

  /** Nelder-Mead may stall short of the least loss, so it is run again from where it ends. */
  private double[] search(double[] from) {
    return new SimplexOptimizer(new SimpleValueChecker(0, 1e-11, MOST_ROUNDS))
        .optimize(
            MaxEval.unlimited(),
            new ObjectiveFunction(this::loss),
            GoalType.MINIMIZE,
            new InitialGuess(from),
            new NelderMeadSimplex(from.length, 0.2))
        .getPoint();
  }

  /** The search moves in logarithms, so every constant stays above zero. */
  private double[] values(double[] shifts) {
    double[] values = new double[starts.length];
    Arrays.setAll(values, i -> starts[i] * StrictMath.exp(shifts[i]));
    return values;
  }

  private double loss(double[] shifts) {
    double[] values = values(shifts);
    double loss = 0;
    for (Observation sample : samples) {
      for (int i = 0; i < values.length; i++) {
        sample.evaluation().set(constants.get(i), values[i]);
      }
      double miss =
          StrictMath.log(sample.evaluation().value(predicted) / sample.measured()) / USUAL_MISS;
      loss += StrictMath.log1p(miss * miss) / samples.size();
    }
    for (double shift : shifts) {
      loss += PULL * shift * shift;
    }
    return loss;
  }
}
