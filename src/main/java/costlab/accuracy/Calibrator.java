package costlab.accuracy;

import costlab.files.Folder;
import costlab.input.Location;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.report.Figure;
import costlab.report.Text;
import costlab.scenario.Calibration;
import costlab.scenario.Fit;
import costlab.scenario.Uncertainty;
import costlab.scenario.training.Training;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Refits every model to a lab's measurements. */
public final class Calibrator {
  /** No published run is this many times its estimate from the starting values, or as many less. */
  private static final double MOST_ABOVE = 6;

  private static final double MOST_BELOW = 20;

  private Calibrator() {}

  /**
   * The text of the lab's new calibration. A model with no runs keeps what the lab has for it.
   *
   * @param progress is told how each model came out
   * @throws InvalidInputException where the measurements have errors, or none can be used
   */
  public static String calibrate(Lab lab, Problems problems, Consumer<String> progress) {
    Measurements measurements = Measurements.of(lab, problems);
    Map<Measure, List<Run>> runs = new LinkedHashMap<>();
    Measure.FITTED.forEach(measure -> runs.put(measure, measurements.measuredRuns(measure)));
    WholeRuns projects =
        new WholeRuns(measurements, runs.getOrDefault(Measure.TRAINING, List.of()));
    if (!problems.hasErrors()
        && projects.isEmpty()
        && runs.values().stream().flatMap(List::stream).noneMatch(Run::isFitted)) {
      problems.error(
          Location.of(Calibration.MEASUREMENTS),
          "there is no run to fit to; add a CSV file of measured runs whose models and GPUs are in the catalog");
    }
    problems.throwIfErrors();

    CalibrationFile file = new CalibrationFile();
    List<Score> timed = new ArrayList<>();
    runs.forEach(
        (measure, own) -> {
          questionSlips(measure, own, problems);
          if (own.stream().noneMatch(Run::isFitted)) {
            file.add(measure, lab.calibration().fit(measure.id));
            progress.accept(measure.title + ": no runs to fit to, so its constants are kept.");
            return;
          }
          Fit fit = refit(measure, own);
          if (fit.heldOut().size() < 2) {
            problems.warning(
                Location.of(Calibration.MEASUREMENTS),
                "all "
                    + measure.id
                    + " runs are from one organisation, so their errors are those of the"
                    + " unfitted starting values, and the range stays the built-in one; add runs from another");
          }
          file.add(measure, fit);
          if (measure == Measure.TRAINING) {
            timed.addAll(new Scorer(measure, own).heldOutErrors(fit).scores());
          }
          progress.accept(
              Text.of(
                      "{}: {}, with a held-out median error of {}.",
                      measure.title,
                      new Figure(fit.runs(), Uncertainty.RUNS.unit()),
                      Figure.share(fit.medianError()))
                  .plain());
        });
    file.addPilots(PilotPairs.of(timed).fit().orElse(lab.calibration().fit(Training.PILOT_FIT)));
    file.addWholeRuns(projects.isEmpty() ? lab.calibration().fit(WholeRuns.FIT) : projects.fit());
    return file.text();
  }

  /** One such run can set the range of its GPU or, among few, the constants. */
  private static void questionSlips(Measure measure, List<Run> runs, Problems problems) {
    for (Score score : new Scorer(measure, runs).unfitted()) {
      double times = score.run().measured() / score.predicted();
      if (times > MOST_ABOVE || times < 1 / MOST_BELOW) {
        problems.warning(
            score.run().location(),
            Text.of(
                    "{} is far from the {} that is usual for such a run, and may skew every estimate; check its unit and how many GPUs it is for, then calibrate again",
                    measure.column(),
                    Figure.number(score.predicted()))
                .plain());
      }
    }
  }

  /** Owes nothing to the lab's stored constants, so the same runs always give the same fit. */
  static Fit refit(Measure measure, List<Run> runs) {
    return Fitter.fit(
        measure, runs, Calibration.read(Folder.builtIn(), new Problems()).fit(measure.id));
  }
}
