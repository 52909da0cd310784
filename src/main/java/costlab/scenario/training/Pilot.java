package costlab.scenario.training;

import static costlab.scenario.training.Training.SHEET;

import costlab.catalog.Gpu;
import costlab.formula.Evaluation;
import costlab.keys.Values;
import costlab.ranking.Calculation;
import costlab.report.Figure;
import costlab.report.Text;
import costlab.scenario.Price;
import costlab.scenario.Scenario;
import costlab.scenario.Specs;

/**
 * One measured run, beside what was estimated for it.
 *
 * @param gpu as the entry names it, which may be a family
 * @param variant that it is taken to have run on
 * @param gpus as stated, or else the fewest that hold the job
 * @param usual the rate estimated on the network that is assumed for such machines
 * @param best the same on the best links that it may have had; NaN where the catalog lacks the
 *     GPU's figures
 */
record Pilot(
    String gpu,
    String variant,
    double gpus,
    double rate,
    double usual,
    double best,
    boolean beatsPeak) {
  /** The most GPUs that a pilot with no count is taken to have run on. */
  private static final int MOST_GPUS = 1024;

  /** Beyond this ratio either way, a slip is as likely as a miss. */
  private static final double LARGE_MISS = 2;

  /** A pilot is taken to have run on whole machines of 8, or on one smaller machine. */
  static Pilot on(Gpu specs, Values entry, Scenario scenario, Calculation job) {
    Evaluation run = job.evaluation();
    run.set(Specs.of(specs, scenario.context().policy()));
    run.set(Price.LISTED_GPUS, 8);
    double stated =
        entry
            .find(TrainingKeys.MEASURED_COUNT)
            .orElse(scenario.values().number(TrainingKeys.GPU_COUNT));
    double gpus = Double.isNaN(stated) ? 1 : stated;
    while (Double.isNaN(stated)
        && gpus < MOST_GPUS
        && !Training.on(run, gpus).holds(Training.FITS)) {
      gpus *= 2;
    }
    Evaluation inACluster =
        run.with(
            SHEET.input("network_gbit_per_s"), run.value(SHEET.formula("cluster_network_gbit")));
    double rate = entry.get(TrainingKeys.MEASURED_RATE);
    return new Pilot(
        entry.get(TrainingKeys.MEASURED_GPU),
        specs.name(),
        gpus,
        rate,
        Training.on(run, gpus).value(SHEET.step("estimated_rate")),
        Training.on(inACluster, gpus).value(SHEET.step("best_linked_rate")),
        run.with(TrainingKeys.MEASURED_RATE.input(), rate).holds(SHEET.step("beats_the_peak")));
  }

  /** Its network is unknown, so a rate that some network explains says nothing of the job. */
  boolean corrects() {
    return rate <= usual || rate >= best;
  }

  double estimate() {
    return rate <= usual ? usual : best;
  }

  double ratio() {
    return estimate() / rate;
  }

  Text caveat() {
    if (!corrects()) {
      return Text.of(
          "The pilot on {} × {} corrects no other row, since its unknown network or links could explain its rate.",
          Figure.number(gpus),
          gpu);
    }
    Text line =
        Text.of(
            "The pilot on {} × {}, at {}, took {} times as long as estimated{}. Other GPUs are corrected by the square root of that.",
            Figure.number(gpus),
            gpu,
            new Figure(rate, SHEET.input("pilot_estimate").unit()),
            Figure.number(ratio()),
            estimate() > usual ? " with the best links" : "");
    if (!variant.equals(gpu)) {
      line =
          line.then(
              Text.of(
                  "It is set against the {}, and its rate is taken for every variant, though some are slower.",
                  variant));
    }
    return Math.max(ratio(), 1 / ratio()) > LARGE_MISS
        ? line.then(Text.of("So large a miss may be a slip: check that it ran this job.")).asDoubt()
        : line;
  }
}
