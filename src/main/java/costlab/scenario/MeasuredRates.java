package costlab.scenario;

import costlab.catalog.Gpu;
import costlab.formula.Averages;
import costlab.formula.Evaluation;
import costlab.formula.Facts;
import costlab.formula.Field;
import costlab.formula.Input;
import costlab.formula.Range;
import costlab.formula.Units;
import costlab.keys.GroupType;
import costlab.keys.Key;
import costlab.keys.ListType;
import costlab.keys.NameType;
import costlab.keys.Values;
import costlab.ranking.Adjustment;
import costlab.ranking.Calculation;
import costlab.ranking.Option;
import costlab.report.Text;
import costlab.report.Value;
import costlab.sheet.FormulaSheet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A scenario's own measured replicas, and how far the estimate missed each. */
public final class MeasuredRates {
  private static final FormulaSheet SHEET = FormulaSheet.named("inference");

  private static final Key<String> MEASURED_GPU =
      Key.of("gpu", NameType.GPU, "The GPU that was measured.").required();
  static final Key<Double> MEASURED_GPUS =
      Key.number(
              "gpus_per_replica",
              "GPUs in the measured replica",
              Units.GPUS,
              Range.COUNT,
              "The GPUs that gave this rate together.")
          .byDefault("1");
  static final Key<Double> MEASURED_RATE = SHEET.number("output_tokens_per_second");
  private static final Key<Double> MEASURED_INPUT =
      Key.number(
          "input_tokens",
          "input tokens, as measured",
          Units.TOKENS,
          Range.POSITIVE,
          "In the run's average request; the scenario's if not given.");
  private static final Key<Double> MEASURED_OUTPUT =
      Key.number(
          "output_tokens",
          "output tokens, as measured",
          Units.TOKENS,
          Range.POSITIVE,
          "In the run's average reply; the scenario's if not given.");
  private static final Key<Double> MEASURED_BATCH =
      Key.number(
          "concurrency",
          "requests at once, as measured",
          Units.NUMBER,
          Range.COUNT,
          "The requests that ran at once. If not given, the run is taken to be at full load.");
  private static final Input HIT_RATE = SHEET.input("prefix_cache_hit_rate");
  private static final Key<Double> MEASURED_HIT_RATE =
      Key.number(
          HIT_RATE.name(),
          "prefix cache hit rate, as measured",
          HIT_RATE.unit(),
          Range.SHARE_OR_ZERO,
          "In the run; the scenario's if not given. A benchmark of random prompts has none.");

  static final Key<String> MEASURED_FILE =
      Key.text(
          "file",
          "The result that vLLM's or SGLang's benchmark saved, from data/. It gives the rate, the lengths and the concurrency.");

  public static final Key<List<Values>> KEY =
      Key.of(
          "measured",
          new ListType<>(
              GroupType.of(
                  MEASURED_GPU,
                  MEASURED_GPUS,
                  MEASURED_RATE,
                  MEASURED_FILE,
                  MEASURED_INPUT,
                  MEASURED_OUTPUT,
                  MEASURED_BATCH,
                  MEASURED_HIT_RATE)),
          "Your own measurements. Each is used as it is on its GPU at its lengths, and corrects the estimate elsewhere.");

  public static final MeasuredUnder MEASURED_UNDER =
      new MeasuredUnder(
          List.of(
              Shape.MODEL, Shape.STATED_PARAMETERS, Shape.STATED_ACTIVE, SHEET.choice("precision")),
          List.of(
              SHEET.number("input_tokens"),
              SHEET.number("output_tokens"),
              SHEET.number(HIT_RATE.name())),
          SHEET.keys("kv_precision"));

  private static final Input INPUT = SHEET.input("input_tokens");
  private static final Input OUTPUT = SHEET.input("output_tokens");
  private static final Input RATE = MEASURED_RATE.input();

  private final Scenario scenario;
  private final Calculation estimated;
  private final Map<String, Values> entries = new LinkedHashMap<>();

  /**
   * @param estimated the calculation with no measurement in it
   */
  MeasuredRates(Scenario scenario, Calculation estimated) {
    this.scenario = scenario;
    this.estimated = estimated;
    for (Values entry : scenario.values().list(KEY)) {
      String gpu = entry.get(MEASURED_GPU);
      if (!entry.isStated(MEASURED_RATE)) {
        if (!entry.isStated(MEASURED_FILE)) {
          scenario
              .problems()
              .error(
                  entry.location(),
                  "this entry measures nothing; add output_tokens_per_second or file");
        }
      } else if (entries.put(gpu, entry) != null) {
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
    List<Double> ratios = new ArrayList<>();
    for (String gpu : gpus) {
      Values entry = Objects.requireNonNull(entries.get(gpu));
      Evaluation run = run(entry);
      double estimate = estimateOf(run);
      if (run.with(RATE, entry.get(MEASURED_RATE)).holds(SHEET.step("beats_the_peak"))) {
        scenario
            .problems()
            .slip(
                entry.location(),
                "this rate needs more arithmetic than the replica is rated for; check that it counts only output tokens, each second, and the run's gpus_per_replica, lengths and prefix_cache_hit_rate",
                "The rate measured on the "
                    + gpu
                    + " needs more arithmetic than its replica is rated for, so the cost may be far too low.");
      }
      if (estimate > 0) {
        ratios.add(entry.get(MEASURED_RATE) / estimate);
      } else if (isAtOtherLengths(entry)) {
        scenario
            .problems()
            .warning(
                entry.location(),
                "this rate is not used: it is for other lengths than the scenario's, and its replica has no estimate to correct; check that gpus_per_replica of the "
                    + gpu
                    + " hold the weights, or measure at the scenario's lengths");
      }
      List<Field> fields =
          List.of(
              entry.field(MEASURED_GPUS, SHEET.input("measured_replica_gpus")).about(gpu),
              entry.field(MEASURED_RATE, RATE).about(gpu));
      Facts facts = load(entry, run, estimate);
      market
          .namesOf(gpu)
          .forEach(name -> byName.put(name, new Adjustment(Option.GPU, name, fields, facts)));
    }

    List<Adjustment> adjustments = new ArrayList<>(estimated.adjustments());
    adjustments.addAll(byName.values());
    return estimated
        .adjustedBy(adjustments)
        .given(Facts.of(SHEET.input("measured_elsewhere"), Averages.geometricMean(ratios)));
  }

  /** A rate from the fastest of a family would flatter the rest, which are often the cheapest. */
  static Optional<Text> caveat(Scenario scenario) {
    List<Value.Words> families =
        scenario.values().list(KEY).stream()
            .map(entry -> entry.get(MEASURED_GPU))
            .filter(gpu -> scenario.catalog().variants(gpu).size() > 1)
            .map(Value.Words::new)
            .toList();
    return families.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Text.of(
                "A rate measured on the {} is taken for every variant, though some may be slower than the one measured.",
                Text.list(families)));
  }

  /** On the fastest GPU of its name, so that a better variant does not pass for better software. */
  private Evaluation run(Values entry) {
    return scenario.catalog().variants(entry.get(MEASURED_GPU)).stream()
        .filter(Generation::hasFigures)
        .map(gpu -> run(entry, on(gpu)))
        .max(Comparator.comparingDouble(run -> estimateOf(run) > 0 ? estimateOf(run) : 0))
        .orElseGet(() -> run(entry, estimated.evaluation()));
  }

  private static double estimateOf(Evaluation run) {
    return run.holds(SHEET.step("can_be_compared"))
        ? run.value(SHEET.step("replica_rate"))
        : Double.NaN;
  }

  private Evaluation on(Gpu gpu) {
    Evaluation job = estimated.evaluation();
    job.set(Specs.of(gpu, scenario.context().policy()));
    job.set(Generation.needs(scenario).ownFacts().apply(scenario.context(), gpu));
    return job;
  }

  /** The measured replica as the estimate sees it: a benchmark keeps no floor on a user's speed. */
  private static Evaluation run(Values entry, Evaluation run) {
    run.set(
        Facts.builder()
            .put(SHEET.input("replica_gpus"), entry.get(MEASURED_GPUS))
            .put(INPUT, entry.number(MEASURED_INPUT))
            .put(OUTPUT, entry.number(MEASURED_OUTPUT))
            .put(HIT_RATE, entry.number(MEASURED_HIT_RATE))
            .put(SHEET.input("max_batch"), entry.number(MEASURED_BATCH))
            .putAll(new Facts(Map.of("min_tokens_per_second_per_user", 0.0)))
            .put(SHEET.input("has_run"), true)
            .build());
    return run;
  }

  private boolean isAtOtherLengths(Values entry) {
    Evaluation job = estimated.evaluation();
    job.set(load(entry, job, Double.NaN));
    job.set(RATE, entry.get(MEASURED_RATE));
    return job.holds(SHEET.step("is_estimated"));
  }

  /** With no estimate to correct, a rate that states no lengths must stand for any. */
  private static Facts load(Values entry, Evaluation run, double estimate) {
    boolean corrects = estimate > 0;
    return Facts.builder()
        .put(SHEET.input("measured_estimate"), estimate)
        .put(
            SHEET.input("measured_prompt_tokens"),
            corrects ? run.value(INPUT) : entry.number(MEASURED_INPUT))
        .put(
            SHEET.input("measured_reply_tokens"),
            corrects ? run.value(OUTPUT) : entry.number(MEASURED_OUTPUT))
        .put(SHEET.input("measured_batch"), entry.number(MEASURED_BATCH))
        .put(
            SHEET.input("measured_hit_rate"),
            corrects ? entry.number(MEASURED_HIT_RATE) : Double.NaN)
        .build();
  }
}
