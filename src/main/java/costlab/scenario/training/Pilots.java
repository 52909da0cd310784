package costlab.scenario.training;

import static costlab.scenario.training.Training.SHEET;

import costlab.formula.Averages;
import costlab.formula.Facts;
import costlab.formula.Field;
import costlab.formula.Input;
import costlab.input.Problems;
import costlab.keys.Values;
import costlab.ranking.Adjustment;
import costlab.ranking.Calculation;
import costlab.ranking.Option;
import costlab.report.Text;
import costlab.scenario.Market;
import costlab.scenario.Scenario;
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
        add(entry, job);
      }
    }
  }

  /** On the fastest GPU of its name, so that a better variant does not pass for better software. */
  private void add(Values entry, Calculation job) {
    List<Pilot> asEach =
        scenario.catalog().variants(entry.get(TrainingKeys.MEASURED_GPU)).stream()
            .map(variant -> Pilot.on(variant, entry, scenario, job))
            .filter(pilot -> pilot.ratio() > 0)
            .toList();
    asEach.stream().max(Comparator.comparingDouble(Pilot::best)).ifPresent(pilots::add);
    if (!asEach.isEmpty() && asEach.stream().allMatch(Pilot::beatsPeak)) {
      scenario
          .problems()
          .slip(
              entry.location(TrainingKeys.MEASURED_RATE),
              "this rate needs more arithmetic than the "
                  + asEach.get(0).gpu()
                  + " is rated for; check that it is for one GPU and not for all, and for this model",
              "The pilot's rate needs more arithmetic than its GPU is rated for, so the cost may be far too low.");
    }
  }

  /** The calculation with each GPU's own measurements, and the correction for all the others. */
  Calculation applyTo(Calculation job, Market market) {
    List<Adjustment> adjustments = new ArrayList<>(job.adjustments());
    adjustments.addAll(market.adjustments(fieldsByGpu));
    Map<String, Facts> estimates = new LinkedHashMap<>();
    List<Pilot> correcting = pilots.stream().filter(Pilot::corrects).toList();
    correcting.forEach(pilot -> estimates.put(pilot.gpu(), Facts.of(ESTIMATE, pilot.estimate())));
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
    double mean = Averages.geometricMean(correcting.stream().map(Pilot::ratio).toList());
    return job.adjustedBy(adjustments).given(Facts.of(SHEET.input("others_ratio"), mean));
  }

  /** A line of the answer for each pilot that can be set against an estimate. */
  List<Text> caveats() {
    if (scenario.values().isStated(TrainingKeys.MFU)) {
      return List.of();
    }
    return pilots.stream().map(Pilot::caveat).toList();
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
