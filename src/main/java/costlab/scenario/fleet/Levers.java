package costlab.scenario.fleet;

import static costlab.scenario.fleet.Fleet.SHEET;
import static costlab.scenario.fleet.LeverKeys.CACHING;
import static costlab.scenario.fleet.LeverKeys.HEADROOM;
import static costlab.scenario.fleet.LeverKeys.LEVERS;
import static costlab.scenario.fleet.LeverKeys.MIG;
import static costlab.scenario.fleet.LeverKeys.RIGHT_SIZING;
import static costlab.scenario.fleet.LeverKeys.SCALE_DOWN;
import static costlab.scenario.fleet.LeverKeys.SERVING_SHARE;
import static costlab.scenario.fleet.LeverKeys.SMALLER_GPU;
import static costlab.scenario.fleet.LeverKeys.SPEED;
import static costlab.scenario.fleet.LeverKeys.TIME_SLICING;

import costlab.catalog.Catalog;
import costlab.catalog.Gpu;
import costlab.catalog.Pricing;
import costlab.formula.Evaluation;
import costlab.formula.Facts;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.formula.Units;
import costlab.keys.Key;
import costlab.keys.Values;
import costlab.ranking.Calculation;
import costlab.report.Figure;
import costlab.report.Source;
import costlab.report.Text;
import costlab.scenario.Market;
import costlab.scenario.Scenario;
import costlab.scenario.Sources;
import costlab.scenario.fleet.Workloads.Use;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** Turns a scenario's {@code levers} into rules for the rows of its demand. */
final class Levers {
  /** Where a row runs after a lever. A row is moved or shared once at most. */
  enum Placement {
    UNCHANGED,
    SMALLER_GPU,
    PART_OF_A_GPU
  }

  /**
   * An assumed way to need less.
   *
   * @param id its key, which is also its choice in levers.sheet
   * @param settings to try in turn on a row: one for each MIG profile, and otherwise one
   */
  record Lever(
      String id, String name, Text assumption, Placement placement, List<Evaluation> settings) {
    boolean places() {
      return placement != Placement.UNCHANGED;
    }

    /** What a row's GPUs are multiplied by; NaN where the lever does not apply to it. */
    double factor(Use use) {
      double factor = Double.NaN;
      for (int i = 0; i < settings.size() && Double.isNaN(factor); i++) {
        Evaluation setting = settings.get(i);
        setting.set(UTILIZATION, use.utilization());
        setting.set(MEMORY, use.memoryGb());
        factor = setting.value(FACTOR);
      }
      return factor;
    }
  }

  static final Input LEVER = SHEET.input("lever");
  static final Input SMALLER_PRICE = SHEET.input("smaller_usd_per_gpu_hour");
  private static final Input UTILIZATION = SHEET.input("utilization");
  private static final Input MEMORY = SHEET.input("memory_used_gb");
  private static final Input ROOM = SHEET.input("room_gb");
  private static final Step FACTOR = SHEET.step("lever_factor");

  private final Scenario scenario;
  private final Values values;
  private final Workloads workloads;
  private final List<Lever> inTurn = new ArrayList<>();
  private final List<Source> sources = new ArrayList<>();
  private double smallerPrice = Double.NaN;

  Levers(Scenario scenario, Workloads workloads, Rates rates) {
    this.scenario = scenario;
    this.workloads = workloads;
    // With no levers, the scenario's own keys stand in: none of a lever's is among them.
    this.values = scenario.values().find(LEVERS).orElse(scenario.values());
    values.find(RIGHT_SIZING).ifPresent(keys -> rightSize(keys, rates));
    values.find(MIG).filter(on -> on).ifPresent(on -> partition());
    values.find(TIME_SLICING).ifPresent(this::timeSlice);
    values.find(SCALE_DOWN).ifPresent(this::scaleDown);
    values.find(CACHING).ifPresent(this::cache);
  }

  List<Lever> inTurn() {
    return inTurn;
  }

  List<Source> sources() {
    return sources;
  }

  /** NaN where there is no right-sizing. */
  double smallerPrice() {
    return smallerPrice;
  }

  private void rightSize(Values keys, Rates rates) {
    needsMemory(RIGHT_SIZING);
    String gpu = keys.get(SMALLER_GPU);
    double memory = memoryOf(gpu, RIGHT_SIZING);
    smallerPrice = rates.smaller(keys);
    Text assumption =
        Text.of(
            "Work that fits the {} of the {} with {} headroom moves to it where that is cheaper, at"
                + " {} of the speed and {}.",
            new Figure(memory, Units.GB),
            gpu,
            headroom(),
            Figure.share(keys.get(SPEED)),
            new Figure(smallerPrice, Units.USD_PER_GPU_HOUR));
    Evaluation setting =
        setting(RIGHT_SIZING, keys)
            .with(ROOM, memory)
            .with(SMALLER_PRICE, smallerPrice)
            .with(Rates.input(Pricing.ON_DEMAND), rates.onDemand());
    add(RIGHT_SIZING, "Right-sizing", assumption, Placement.SMALLER_GPU, setting);
  }

  private void partition() {
    needsMemory(MIG);
    needsUtilization(MIG);
    Catalog catalog = scenario.catalog();
    String gpu = scenario.values().get(FleetKeys.GPU);
    Market market = new Market(scenario, Market.Needs.PRICES_ONLY);
    List<MigProfile> all = MigProfile.all(scenario.files(), scenario.problems());
    List<MigProfile> profiles =
        all.stream()
            .filter(
                profile ->
                    catalog
                        .gpuName(profile.gpu())
                        .filter(name -> market.namesOf(name).contains(gpu))
                        .isPresent())
            .sorted(Comparator.comparingInt(MigProfile::perGpu).reversed())
            .toList();
    if (profiles.isEmpty()) {
      error(
          MIG,
          "needs a GPU with MIG, and no profile is listed for "
              + gpu
              + "; use time_slicing, or one of "
              + all.stream().map(MigProfile::gpu).distinct().collect(Collectors.joining(", "))
              + ", or add its profiles to "
              + MigProfile.FILE);
    }
    List<Text> names = new ArrayList<>();
    List<Evaluation> settings = new ArrayList<>();
    for (MigProfile profile : profiles) {
      sources.add(Sources.cite("MIG profiles", profile.source()));
      names.add(Text.of("{} ({} to a GPU)", profile.name(), Figure.number(profile.perGpu())));
      settings.add(
          setting(MIG, values)
              .with(ROOM, profile.memoryGb())
              .with(SHEET.input("partition_slices"), profile.slices())
              .with(SHEET.input("gpu_slices"), profile.gpuSlices())
              .with(SHEET.input("partitions_per_gpu"), profile.perGpu()));
    }
    Text assumption =
        Text.of(
            "Work whose memory and utilisation fit a partition with {} headroom takes the smallest"
                + " that fits: {}.",
            headroom(),
            Text.list(names));
    inTurn.add(
        new Lever(MIG.name(), "MIG partitions", assumption, Placement.PART_OF_A_GPU, settings));
  }

  private void timeSlice(Values keys) {
    needsMemory(TIME_SLICING);
    needsUtilization(TIME_SLICING);
    double memory = memoryOf(scenario.values().get(FleetKeys.GPU), TIME_SLICING);
    Evaluation setting = setting(TIME_SLICING, keys).with(ROOM, memory);
    Text assumption = Fleet.say(setting, "time_slicing_assumes");
    add(TIME_SLICING, "Time-slicing", assumption, Placement.PART_OF_A_GPU, setting);
  }

  private void scaleDown(Values keys) {
    needsUtilization(SCALE_DOWN);
    Evaluation setting = setting(SCALE_DOWN, keys);
    Text assumption = Fleet.say(setting, "scale_down_assumes");
    add(SCALE_DOWN, "Scaling down when idle", assumption, Placement.UNCHANGED, setting);
  }

  private void cache(Values keys) {
    Evaluation setting =
        setting(CACHING, keys).with(SHEET.input("serving_share"), keys.get(SERVING_SHARE));
    Text assumption = Fleet.say(setting, "caching_assumes");
    add(CACHING, "Caching and batching", assumption, Placement.UNCHANGED, setting);
  }

  /** The sheet with a lever chosen, and with those of its keys that go by their inputs' names. */
  private Evaluation setting(Key<?> lever, Values keys) {
    Facts facts =
        Facts.builder()
            .put(HEADROOM.input(), values.get(HEADROOM))
            .put(LEVER, lever.name())
            .build();
    return Calculation.of(Fleet.MODEL, facts, keys.fields(), List.of()).evaluation();
  }

  private void add(
      Key<?> key, String name, Text assumption, Placement placement, Evaluation setting) {
    inTurn.add(new Lever(key.name(), name, assumption, placement, List.of(setting)));
  }

  private Figure headroom() {
    return Figure.share(values.get(HEADROOM));
  }

  /** For a family, that of its smallest member. */
  private double memoryOf(String gpu, Key<?> lever) {
    OptionalDouble memory = memories(gpu).filter(gb -> gb > 0).min();
    if (memory.isEmpty()) {
      error(lever, "needs the memory of the " + gpu + "; add its vram_gb to " + Catalog.GPUS);
    }
    return memory.orElse(Double.NaN);
  }

  private DoubleStream memories(String gpu) {
    return scenario.catalog().variants(gpu).stream().mapToDouble(Gpu::vramGb);
  }

  private void needsMemory(Key<?> lever) {
    needs(lever, Use::memoryGb, FleetKeys.MEMORY);
    String gpu = scenario.values().get(FleetKeys.GPU);
    // Lists mix GB with GiB, so a little over is no slip.
    double most = 1.15 * memories(gpu).max().orElse(Double.NaN);
    if (workloads.uses().stream().anyMatch(use -> use.memoryGb() > most)) {
      scenario
          .problems()
          .warning(
              values.location(lever),
              values.path(lever)
                  + " skips rows whose memory_used_gb is more than one "
                  + gpu
                  + " has; check the gpu, and that the figure is in GB, not MiB, and for each GPU");
    }
  }

  private void needsUtilization(Key<?> lever) {
    needs(lever, Use::utilization, FleetKeys.UTILIZATION);
  }

  private void needs(Key<?> lever, ToDoubleFunction<Use> figure, Key<?> column) {
    if (!workloads.states(figure)) {
      error(
          lever,
          "needs "
              + column.name()
              + ", which no row of the demand gives; add it, or remove the lever");
    }
  }

  private void error(Key<?> lever, String problem) {
    scenario.problems().error(values.location(lever), values.path(lever) + " " + problem);
  }
}
