package costlab.scenario.serving;

import static costlab.scenario.serving.Serving.SHEET;

import costlab.formula.Evaluation;
import costlab.formula.Facts;
import costlab.formula.Field;
import costlab.formula.Input;
import costlab.keys.Values;
import costlab.ranking.Adjustment;
import costlab.ranking.Calculation;
import costlab.ranking.Option;
import costlab.scenario.Context;
import costlab.scenario.Generation;
import costlab.scenario.Market;
import costlab.scenario.Scenario;
import costlab.scenario.Specs;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A scenario's own measured replicas, and how far the estimate missed each. */
final class MeasuredRates {
  private static final Input INPUT = SHEET.input("input_tokens");
  private static final Input OUTPUT = SHEET.input("output_tokens");
  private static final Input RATE = ServingKeys.MEASURED_RATE.input();

  private final Scenario scenario;
  private final Calculation estimated;
  private final Map<String, Values> entries = new LinkedHashMap<>();

  /**
   * @param estimated the calculation with no measurement in it
   */
  MeasuredRates(Scenario scenario, Calculation estimated) {
    this.scenario = scenario;
    this.estimated = estimated;
    for (Values entry : scenario.values().list(ServingKeys.MEASURED)) {
      String gpu = entry.get(ServingKeys.MEASURED_GPU);
      if (entries.put(gpu, entry) != null) {
        scenario
            .problems()
            .error(
                entry.location(), gpu + " is measured twice; keep the replica that you would run");
      }
    }
  }

  /** The calculation with each GPU's own measurement, and the correction for all the others. */
  Calculation applyTo(Market market) {
    Map<String, Adjustment> byName = new LinkedHashMap<>();
    List<String> gpus = new ArrayList<>(entries.keySet());
    // A variant's own entry comes last, and so overrides its family's.
    gpus.sort(Comparator.comparingInt(gpu -> -market.namesOf(gpu).size()));
    double product = 1;
    int ratios = 0;
    for (String gpu : gpus) {
      Values entry = Objects.requireNonNull(entries.get(gpu));
      Evaluation run = run(entry);
      double estimate =
          run.holds(SHEET.step("is_admitted")) ? run.value(SHEET.step("replica_rate")) : Double.NaN;
      if (estimate > 0) {
        product *= entry.get(ServingKeys.MEASURED_RATE) / estimate;
        ratios++;
      }
      List<Field> fields =
          List.of(
              entry
                  .field(ServingKeys.MEASURED_GPUS, SHEET.input("measured_replica_gpus"))
                  .about(gpu),
              entry.field(ServingKeys.MEASURED_RATE, RATE).about(gpu));
      Facts facts = load(entry, run, estimate);
      market
          .namesOf(gpu)
          .forEach(name -> byName.put(name, new Adjustment(Option.GPU, name, fields, facts)));
    }
    // Java and JavaScript may differ in a power's last digit, so the mean is rounded.
    double mean = ratios == 0 ? Double.NaN : Math.rint(1e9 * Math.pow(product, 1.0 / ratios)) / 1e9;
    List<Adjustment> adjustments = new ArrayList<>(estimated.adjustments());
    adjustments.addAll(byName.values());
    return estimated
        .adjustedBy(adjustments)
        .given(Facts.of(SHEET.input("measured_elsewhere"), mean));
  }

  /** The measured replica as the estimate sees it: a benchmark keeps no floor on a user's speed. */
  private Evaluation run(Values entry) {
    Context context = scenario.context();
    Evaluation run = estimated.evaluation();
    scenario
        .catalog()
        .estimatedAs(entry.get(ServingKeys.MEASURED_GPU), Generation::hasFigures)
        .ifPresent(
            gpu -> {
              run.set(Specs.of(gpu, context.policy()));
              run.set(Generation.needs(scenario).ownFacts().apply(context, gpu));
            });
    run.set(
        Facts.builder()
            .put(Serving.REPLICA_GPUS, entry.get(ServingKeys.MEASURED_GPUS))
            .put(INPUT, entry.number(ServingKeys.MEASURED_INPUT))
            .put(OUTPUT, entry.number(ServingKeys.MEASURED_OUTPUT))
            .put(SHEET.input("max_batch"), entry.number(ServingKeys.MEASURED_BATCH))
            .put(SHEET.input("min_tokens_per_second_per_user"), 0)
            .put(SHEET.input("has_run"), true)
            .build());
    return run;
  }

  /** With no estimate to correct, a rate that states no lengths must stand for any. */
  private static Facts load(Values entry, Evaluation run, double estimate) {
    boolean corrects = estimate > 0;
    return Facts.builder()
        .put(SHEET.input("measured_estimate"), estimate)
        .put(
            SHEET.input("measured_prompt_tokens"),
            corrects ? run.value(INPUT) : entry.number(ServingKeys.MEASURED_INPUT))
        .put(
            SHEET.input("measured_reply_tokens"),
            corrects ? run.value(OUTPUT) : entry.number(ServingKeys.MEASURED_OUTPUT))
        .put(SHEET.input("measured_batch"), entry.number(ServingKeys.MEASURED_BATCH))
        .build();
  }
}
