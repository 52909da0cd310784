package costlab.scenario.training;

import static costlab.scenario.training.Training.SHEET;

import costlab.catalog.Gpu;
import costlab.formula.Averages;
import costlab.formula.Evaluation;
import costlab.formula.Facts;
import costlab.formula.Field;
import costlab.formula.Input;
import costlab.input.Problems;
import costlab.keys.Values;
import costlab.ranking.Adjustment;
import costlab.ranking.Calculation;
import costlab.ranking.Option;
import costlab.report.Figure;
import costlab.report.Text;
import costlab.scenario.Market;
import costlab.scenario.Price;
import costlab.scenario.Scenario;
import costlab.scenario.Specs;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A scenario's own measured runs, and how far the estimate missed each. */
final class Pilots {
  private static final Input GPUS = SHEET.input("pilot_gpus");
  private static final Input ESTIMATE = SHEET.input("pilot_estimate");

  /** The most GPUs that a pilot with no count is taken to have run on. */
  private static final int MOST_GPUS = 1024;

  /**
   * @param gpus as stated, or else the fewest that hold the job
   * @param estimate of its rate; NaN where the catalog lacks the GPU's figures
   */
  private record Pilot(String gpu, double gpus, double rate, double estimate) {
    double ratio() {
      return estimate / rate;
    }
  }

  private final Scenario scenario;
  private final Map<String, List<Field>> fieldsByGpu = new LinkedHashMap<>();
  private final List<Pilot> pilots = new ArrayList<>();

  /**
   * @param job the calculation with no measurement in it
   */
  Pilots(Scenario scenario, Calculation job) {
    this.scenario = scenario;
    for (Values entry : scenario.values().list(TrainingKeys.MEASURED)) {
      String gpu = entry.get(TrainingKeys.MEASURED_GPU);
      check(entry, gpu);
      List<Field> fields = new ArrayList<>();
      Stream.of(
              TrainingKeys.MEASURED_RATE, TrainingKeys.MEASURED_MEMORY, TrainingKeys.MEASURED_COUNT)
          .filter(entry::isStated)
          .map(
              key -> entry.field(key, key.equals(TrainingKeys.MEASURED_COUNT) ? GPUS : key.input()))
          .forEach(field -> fields.add(field.about(gpu)));
      fieldsByGpu.put(gpu, fields);
      if (entry.isStated(TrainingKeys.MEASURED_RATE)) {
        scenario
            .catalog()
            .estimatedAs(gpu, any -> true)
            .ifPresent(specs -> pilots.add(pilot(entry, specs, job)));
      }
    }
    pilots.removeIf(pilot -> !(pilot.ratio() > 0));
  }

  /** The calculation with each GPU's own measurements, and the correction for all the others. */
  Calculation applyTo(Calculation job, Market market) {
    List<Adjustment> adjustments = new ArrayList<>(job.adjustments());
    adjustments.addAll(market.adjustments(fieldsByGpu));
    Map<String, Facts> estimates = new LinkedHashMap<>();
    pilots.forEach(pilot -> estimates.put(pilot.gpu, Facts.of(ESTIMATE, pilot.estimate)));
    estimates.entrySet().stream()
        .sorted(Comparator.comparingInt(each -> -market.namesOf(each.getKey()).size()))
        .forEach(
            each ->
                market
                    .namesOf(each.getKey())
                    .forEach(
                        name ->
                            adjustments.add(
                                new Adjustment(Option.GPU, name, List.of(), each.getValue()))));
    double mean = Averages.geometricMean(pilots.stream().map(Pilot::ratio).toList());
    return job.adjustedBy(adjustments).given(Facts.of(SHEET.input("others_ratio"), mean));
  }

  /** A line of the answer for each pilot that corrects the ranking. */
  List<Text> caveats() {
    if (scenario.values().isStated(TrainingKeys.MFU)) {
      return List.of();
    }
    return pilots.stream()
        .map(
            pilot ->
                Text.of(
                    "The pilot on {} × {}, at {}, took {} times as long as estimated. Other GPUs are corrected by the square root of that.",
                    Figure.number(pilot.gpus),
                    pilot.gpu,
                    new Figure(pilot.rate, ESTIMATE.unit()),
                    Figure.number(pilot.ratio())))
        .toList();
  }

  /** A pilot is taken to have run on whole machines of 8, or on one smaller machine. */
  private Pilot pilot(Values entry, Gpu specs, Calculation job) {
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
    double hours = Training.on(run, gpus).value(SHEET.step("estimated_gpu_hours"));
    if (run.with(TrainingKeys.MEASURED_RATE.input(), entry.get(TrainingKeys.MEASURED_RATE))
        .holds(SHEET.step("beats_the_peak"))) {
      scenario
          .problems()
          .warning(
              entry.location(TrainingKeys.MEASURED_RATE),
              "this rate needs more arithmetic than the "
                  + specs.name()
                  + " is rated for; check that it is for one GPU and not for all, and for this model");
    }
    return new Pilot(
        entry.get(TrainingKeys.MEASURED_GPU),
        gpus,
        entry.get(TrainingKeys.MEASURED_RATE),
        run.value(SHEET.step("tokens_seen")) / hours / 3600);
  }

  private void check(Values entry, String gpu) {
    Problems problems = scenario.problems();
    boolean hasMemory = entry.isStated(TrainingKeys.MEASURED_MEMORY);
    if (fieldsByGpu.containsKey(gpu)) {
      problems.error(entry.location(), gpu + " is measured twice; keep one entry");
    } else if (!hasMemory && !entry.isStated(TrainingKeys.MEASURED_RATE)) {
      problems.error(
          entry.location(),
          "this entry measures nothing; add tokens_per_second_per_gpu, file or peak_memory_gb");
    } else if (hasMemory
        && !entry.isStated(TrainingKeys.MEASURED_COUNT)
        && !scenario.values().isStated(TrainingKeys.GPU_COUNT)) {
      problems.error(
          entry.location(TrainingKeys.MEASURED_MEMORY),
          "peak_memory_gb depends on the number of GPUs; add the gpu_count that it was measured with");
    }
  }
}
