package costlab.scenario.fleet;

import static costlab.scenario.fleet.LeverKeys.CACHING;
import static costlab.scenario.fleet.LeverKeys.HEADROOM;
import static costlab.scenario.fleet.LeverKeys.HIT_RATE;
import static costlab.scenario.fleet.LeverKeys.IDLE_BELOW;
import static costlab.scenario.fleet.LeverKeys.JOBS;
import static costlab.scenario.fleet.LeverKeys.LEVERS;
import static costlab.scenario.fleet.LeverKeys.MIG;
import static costlab.scenario.fleet.LeverKeys.RIGHT_SIZING;
import static costlab.scenario.fleet.LeverKeys.SCALE_DOWN;
import static costlab.scenario.fleet.LeverKeys.SERVING_SHARE;
import static costlab.scenario.fleet.LeverKeys.SMALLER_GPU;
import static costlab.scenario.fleet.LeverKeys.SPEED;
import static costlab.scenario.fleet.LeverKeys.SPEEDUP;
import static costlab.scenario.fleet.LeverKeys.TIME_SLICING;

import costlab.catalog.Catalog;
import costlab.catalog.Gpu;
import costlab.formula.Units;
import costlab.keys.Key;
import costlab.keys.Values;
import costlab.report.Figure;
import costlab.report.Source;
import costlab.report.Tag;
import costlab.report.Text;
import costlab.scenario.Market;
import costlab.scenario.Scenario;
import costlab.scenario.Sources;
import costlab.scenario.fleet.Lever.Placement;
import costlab.scenario.fleet.Workloads.Use;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Turns a scenario's {@code levers} into rules for the rows of its demand. */
final class Levers {
  private static final Tag NO_ISOLATION =
      new Tag(
          "no-memory-isolation",
          "no memory isolation",
          "Jobs that take turns on a GPU share its memory, so one that overruns can crash the others.",
          false);

  private final Scenario scenario;
  private final Values values;
  private final Workloads workloads;
  private final double margin;
  private final List<Lever> inTurn = new ArrayList<>();
  private final List<Source> sources = new ArrayList<>();
  private double smallerPrice = Double.NaN;

  Levers(Scenario scenario, Workloads workloads, Rates rates) {
    this.scenario = scenario;
    this.workloads = workloads;
    // With no levers, the scenario's own keys stand in: none of a lever's is among them.
    this.values = scenario.values().find(LEVERS).orElse(scenario.values());
    this.margin = 1 + values.number(HEADROOM);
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
    double speed = keys.get(SPEED);
    smallerPrice = rates.smaller(keys);
    double worthwhile = rates.onDemand() / smallerPrice;
    Text assumption =
        Text.of(
            "Work that fits the {} of the {} with {} headroom moves to it where that is cheaper, at {} of the speed and {}.",
            new Figure(memory, Units.GB),
            gpu,
            headroom(),
            Figure.share(speed),
            new Figure(smallerPrice, Units.USD_PER_GPU_HOUR));
    inTurn.add(
        new Lever(
            "Right-sizing",
            assumption,
            List.of(),
            Placement.SMALLER_GPU,
            use -> {
              double load =
                  Double.isNaN(use.utilization()) ? 1 : Math.min(1, use.utilization() * margin);
              double needed = Math.max(1, load / speed);
              return fits(use.memoryGb(), memory) >= 1 && needed < worthwhile ? needed : Double.NaN;
            }));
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
    profiles.forEach(profile -> sources.add(Sources.cite("MIG profiles", profile.source())));
    Text assumption =
        Text.of(
            "Work whose memory and utilisation fit a partition with {} headroom takes the smallest that fits: {}.",
            headroom(),
            Text.list(
                profiles.stream()
                    .map(
                        profile ->
                            Text.of(
                                "{} ({} to a GPU)",
                                profile.name(),
                                Figure.number(profile.perGpu())))
                    .toList()));
    inTurn.add(
        new Lever(
            "MIG partitions",
            assumption,
            List.of(),
            Placement.PART_OF_A_GPU,
            use ->
                profiles.stream()
                    .filter(
                        profile ->
                            fits(use.memoryGb(), profile.memoryGb()) >= 1
                                && fits(use.utilization(), profile.compute()) >= 1)
                    .mapToDouble(profile -> 1.0 / profile.perGpu())
                    .findFirst()
                    .orElse(Double.NaN)));
  }

  private void timeSlice(Values keys) {
    needsMemory(TIME_SLICING);
    needsUtilization(TIME_SLICING);
    double memory = memoryOf(scenario.values().get(FleetKeys.GPU), TIME_SLICING);
    double most = keys.get(JOBS);
    Text assumption =
        Text.of(
            "Up to {} jobs take turns on a GPU, where their memory and utilisation fit it together with {} headroom.",
            Figure.number(most),
            headroom());
    inTurn.add(
        new Lever(
            "Time-slicing",
            assumption,
            List.of(NO_ISOLATION),
            Placement.PART_OF_A_GPU,
            use -> {
              double jobs =
                  Math.min(
                      most, Math.min(fits(use.memoryGb(), memory), fits(use.utilization(), 1)));
              return jobs > 1 ? 1 / jobs : Double.NaN;
            }));
  }

  private void scaleDown(Values keys) {
    needsUtilization(SCALE_DOWN);
    double idle = keys.get(IDLE_BELOW);
    Text assumption =
        Text.of(
            "GPUs below {} utilisation are released, and the wait to get them back costs nothing.",
            Figure.share(idle));
    inTurn.add(
        new Lever(
            "Scaling down when idle",
            assumption,
            List.of(),
            Placement.UNCHANGED,
            use -> use.utilization() < idle ? 0 : Double.NaN));
  }

  private void cache(Values keys) {
    double share = keys.get(SERVING_SHARE);
    double left = 1 - share + share * (1 - keys.get(HIT_RATE)) / keys.get(SPEEDUP);
    Text assumption =
        Text.of(
            "{} of the work serves requests. A cache saves {} of that, and batching does the rest {} times as fast, which leaves {} of the demand.",
            Figure.share(share),
            Figure.share(keys.get(HIT_RATE)),
            Figure.number(keys.get(SPEEDUP)),
            Figure.share(left));
    inTurn.add(
        new Lever("Caching and batching", assumption, List.of(), Placement.UNCHANGED, use -> left));
  }

  /** How many of a need, with headroom, fit in a capacity; NaN where the need is unknown. */
  private double fits(double need, double capacity) {
    return Math.floor(capacity / (need * margin) + 1e-9);
  }

  private Figure headroom() {
    return Figure.share(values.get(HEADROOM));
  }

  /** For a family, that of its smallest member. */
  private double memoryOf(String gpu, Key<?> lever) {
    OptionalDouble memory =
        scenario.catalog().variants(gpu).stream()
            .mapToDouble(Gpu::vramGb)
            .filter(gb -> gb > 0)
            .min();
    if (memory.isEmpty()) {
      error(lever, "needs the memory of the " + gpu + "; add its vram_gb to " + Catalog.GPUS);
    }
    return memory.orElse(Double.NaN);
  }

  private void needsMemory(Key<?> lever) {
    needs(lever, Use::memoryGb, FleetKeys.MEMORY);
    String gpu = scenario.values().get(FleetKeys.GPU);
    // Lists mix GB with GiB, so a little over is no slip.
    double most =
        1.15
            * scenario.catalog().variants(gpu).stream()
                .mapToDouble(Gpu::vramGb)
                .max()
                .orElse(Double.NaN);
    if (workloads.uses().stream().anyMatch(use -> use.memoryGb() > most)) {
      scenario
          .problems()
          .warning(
              values.location(lever),
              values.path(lever)
                  + " skips rows whose memory_used_gb is more than one "
                  + gpu
                  + " has; give it in GB, not MiB, and for each GPU");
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
