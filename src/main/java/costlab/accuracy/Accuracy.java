package costlab.accuracy;

import costlab.files.Folder;
import costlab.input.Location;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.report.Answer;
import costlab.report.Column;
import costlab.report.Embeds;
import costlab.report.Figure;
import costlab.report.Heading;
import costlab.report.Report;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Calibration;
import costlab.scenario.Fit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reports on how wrong the estimates are. */
public final class Accuracy {
  private static final String ID = "accuracy";

  /** Enough that a page shows every GPU and every whole project. */
  private static final int ROWS = 100;

  private Accuracy() {}

  /**
   * The public page, from the stored calibration: it fits nothing. Empty where the lab has no run
   * to score, or its measurements have errors.
   */
  public static Optional<Report> report(Lab lab, Problems all) {
    Problems problems = new Problems();
    Measurements measurements = Measurements.of(lab, problems);
    List<Findings> findings = new ArrayList<>();
    List<Text> caveats = new ArrayList<>();
    List<Run> benchmarks = measurements.measuredRuns(Measure.TRAINING);
    for (Measure measure : Measure.values()) {
      List<Run> runs =
          measure == Measure.TRAINING ? benchmarks : measurements.measuredRuns(measure);
      if (runs.stream().anyMatch(Run::isFitted)) {
        Scorer scorer = new Scorer(measure, runs);
        Fit fit = measure.fitIn(lab.calibration());
        if (scorer.hasChangedSince(fit)) {
          warnOfStale(measure, problems);
          caveats.add(
              Text.of("The {} runs have changed since the constants were fitted.", measure.id));
        }
        findings.add(new Findings(measure, scorer.heldOut(fit)));
      }
    }
    WholeRuns projects = new WholeRuns(measurements, benchmarks);
    all.addAll(problems);
    return findings.isEmpty() || problems.hasErrors()
        ? Optional.empty()
        : Optional.of(page(lab, findings, caveats, projects));
  }

  /** Whether a build would warn that the constants are not those of the lab's runs. */
  public static boolean needsCalibrating(Lab lab) {
    Measurements measurements = Measurements.of(lab, new Problems());
    return Measure.FITTED.stream()
        .anyMatch(
            measure ->
                new Scorer(measure, measurements.measuredRuns(measure))
                    .hasChangedSince(measure.fitIn(lab.calibration())));
  }

  /** The lab's own runs, or else the built-in ones, leaving one organisation out at a time. */
  public static Report heldOut(Measure measure, Lab lab, Problems problems) {
    Lab owner = lab;
    List<Text> caveats =
        new ArrayList<>(
            measure == Measure.RL
                ? List.of(Findings.NOT_FITTED)
                : List.of(Findings.HELD_OUT, Findings.OPTIMISTIC));
    List<Run> runs = Measurements.of(lab, problems).runs(measure);
    if (runs.isEmpty()) {
      owner = Lab.open(Folder.builtIn(), null, problems);
      runs = Measurements.of(owner, problems).runs(measure);
      caveats.add(
          Text.of(
              "This lab has no {}, so these are the built-in runs, catalog and constants.",
              measure.file.holds));
    }
    problems.throwIfErrors();
    Scorer scorer = new Scorer(measure, runs);
    Fit fit = measure.fitIn(owner.calibration());
    boolean isStale = scorer.hasChangedSince(fit);
    if (isStale) {
      warnOfStale(measure, problems);
    }
    if (isStale || (scorer.canFit() && fit.predates(Scorer.EDITION))) {
      fit = Calibrator.refit(measure, runs);
    }
    return scored(lab, new Findings(measure, scorer.heldOut(fit)), caveats);
  }

  /** The runs of any file, by the lab's stored constants. */
  public static Report ofFile(
      Measure measure, Lab lab, Folder folder, String file, Problems problems) {
    List<Run> runs =
        Measurements.in(folder, file, measure.file, lab.context(), problems).runs(measure);
    problems.throwIfErrors();
    return scored(
        lab,
        new Findings(measure, new Scorer(measure, runs).with(measure.fitIn(lab.calibration()))),
        List.of(Text.of("The runs of {} are estimated with the lab's stored constants.", file)));
  }

  private static void warnOfStale(Measure measure, Problems problems) {
    problems.warning(
        Location.of(Calibration.FILE),
        "the "
            + measure.id
            + " constants were not fitted to the runs now in "
            + Calibration.MEASUREMENTS
            + " with this catalog; run \"costlab calibrate\"");
  }

  private static Report scored(Lab lab, Findings findings, List<Text> caveats) {
    ScoreTables tables = new ScoreTables(findings, "");
    Report.Builder report =
        Report.builder(
            heading(lab, findings.measure().title + " against measured runs"),
            answer(findings, caveats));
    findings.addResults(report, "");
    report.exhibit(tables.runs()).exhibits(tables.breakdown());
    findings.addPilots(report, "");
    return report.sources(findings.sources()).build();
  }

  private static Report page(
      Lab lab, List<Findings> findings, List<Text> stale, WholeRuns projects) {
    List<Text> caveats = new ArrayList<>();
    findings.stream().skip(1).forEach(each -> caveats.add(each.sentence()));
    caveats.add(Findings.HELD_OUT.then(Findings.OPTIMISTIC).decisive());
    if (findings.stream().anyMatch(each -> each.measure() == Measure.RL)) {
      caveats.add(Findings.NOT_FITTED);
    }
    caveats.addAll(stale);
    Report.Builder report =
        Report.builder(
                heading(lab, "How accurate are the estimates?"), answer(findings.get(0), caveats))
            .exhibit(summary(findings));
    for (Findings each : findings) {
      String prefix = each.measure().id + "_";
      each.addResults(report, prefix);
      ScoreTables tables = new ScoreTables(each, prefix);
      report.exhibits(tables.breakdown());
      each.addPilots(report, prefix);
      report.exhibit(tables.runs()).sources(each.sources());
    }
    if (!projects.isEmpty()) {
      report
          .exhibit(projects.table())
          .question("Will a whole project run this fast?", projects.summary());
    }
    return report
        .question(
            "What does the error mean?",
            Text.of(
                "It is how far estimated ÷ measured is from 1. An estimate of 120 GPU-hours for a run that took 100 has an error of 20%."))
        .question(
            "Where does the 80% range come from?",
            Text.of(
                "From the 10th and 90th percentiles of these errors, in which a run weighs less the more its organisation published. It is widened to that of each kind of training run, and where under ten runs are comparable. On"
                    + " this page, a run is checked against a range made from other organisations' runs only."))
        .note(
            Text.of(
                "Most runs are benchmarks that their authors tuned and chose to publish, and none was repeated"
                    + " here. Where a source is silent on a setting, a usual one is assumed."))
        .note(
            Text.of(
                "Runs whose lengths vary are not timed, and memory is not estimated for runs with offloading or"
                    + " with tensor, pipeline or context parallelism. Published memory mixes allocated with reserved, and GB with GiB."))
        .build();
  }

  private static Table summary(List<Findings> findings) {
    List<List<Value>> rows = new ArrayList<>();
    findings.forEach(
        each ->
            each.groups()
                .forEach(
                    (name, errors) ->
                        rows.add(ScoreTables.errorCells(name, each.measure(), errors))));
    return new Table(
        "summary",
        "The errors in brief",
        Text.of(
            "Half of the runs are within the median error, and nine in ten within the 90th percentile."),
        ScoreTables.errorColumns(new Column("estimate", "Estimate")),
        rows);
  }

  private static Answer answer(Findings findings, List<Text> caveats) {
    return new Answer(
        Figure.share(findings.fitted().median()),
        "Median error in " + findings.measure().errorIn,
        findings.sentence(),
        caveats,
        null);
  }

  static Heading heading(Lab lab, String title) {
    return new Heading(ID, ID, null, title, "", lab.asOf(), Double.NaN, false, ROWS, Embeds.NONE);
  }
}
