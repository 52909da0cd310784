package costlab.files.tools;

import costlab.files.Folder;
import costlab.input.GpuUse;
import costlab.input.InvalidInputException;
import costlab.input.Limits;
import costlab.input.Location;
import costlab.input.Mig;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.UsageExport;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntToLongFunction;
import java.util.regex.Pattern;
import org.apache.commons.math3.util.ArithmeticUtils;

/**
 * Reads a Prometheus range query of dcgm-exporter's metrics. The answer does not say its step, and
 * memory is a series of its own, so it is surveyed for those first and then read again.
 */
final class DcgmExport {
  private static final String PERCENT = "DCGM_FI_DEV_GPU_UTIL";
  private static final Set<String> RATIOS =
      Set.of("DCGM_FI_PROF_GR_ENGINE_ACTIVE", "DCGM_FI_PROF_SM_ACTIVE");
  private static final String MEMORY = "DCGM_FI_DEV_FB_USED";
  private static final String NAME = "__name__";

  /** One bit is kept for each GPU at each tick. */
  private static final int MOST_GPU_STEPS = 600_000_000;

  /** What Kubernetes adds to a workload's name, from its alphabet with no vowels, or an ordinal. */
  private static final Pattern POD_SUFFIX =
      Pattern.compile("(-[b-df-hj-np-tv-xz24-9]{8,10})?-[b-df-hj-np-tv-xz24-9]{5}$|-\\d+$");

  /** The exporter's chart lets its pod be renamed, and calls its container "exporter". */
  private static final Pattern EXPORTER = Pattern.compile("dcgm|gpu.*exporter|^exporter$");

  private final UsageExport export;
  private final UsualStep steps = new UsualStep();
  private final Map<Integer, UsualStep> stepsOfAnswer = new HashMap<>();
  private final Map<String, Double> peakMemoryGb = new HashMap<>();

  /** GPUs with a series of memory, or with one of utilisation that is all NaN. */
  private final Set<String> seen = new HashSet<>();

  /** By GPU, the ticks at which it has been counted: two series may show it at one time. */
  private final Map<String, BitSet> counted = new HashMap<>();

  private double first = Double.POSITIVE_INFINITY;
  private double last;

  /** A function such as avg_over_time drops the metric's name, and with it the scale. */
  private double highestUnnamed;

  private DcgmExport(UsageExport export) {
    this.export = export;
  }

  static void read(Folder lab, UsageExport export, Consumer<GpuUse> sink, Problems problems) {
    DcgmExport reader = new DcgmExport(export);
    List<String> warnings = new ArrayList<>();
    PrometheusSeries.forEach(lab, export.path(), reader::survey, warnings::add);
    long tick = reader.tick();
    Location file = Location.of(export.path());
    if (reader.counted.isEmpty()) {
      throw new InvalidInputException(
          file,
          "this has no series of a GPU's utilisation; export a range query of "
              + PERCENT
              + ", over a time that Prometheus still holds");
    }
    if (reader.counted.size() * (reader.last - reader.first) / tick > MOST_GPU_STEPS) {
      throw new InvalidInputException(
          file,
          "this has "
              + Limits.passed(MOST_GPU_STEPS, "steps over all its GPUs")
              + "; query with a longer step");
    }
    if (!warnings.isEmpty()) {
      problems.slip(
          file,
          "the server warned "
              + Problem.quote(warnings.get(0))
              + ", so this may lack samples; export it again, or remove its warnings if they do not matter",
          "The demand may be too low: the server that exported it gave a warning.");
    }
    if (!reader.seen.stream().allMatch(reader::isCounted)) {
      problems.slip(
          file,
          "some GPUs have no figure for their utilisation, and are left out, so the demand may be too low; if they are in MIG mode, query DCGM_FI_PROF_GR_ENGINE_ACTIVE too",
          "The demand may be too low: GPUs that report no utilisation are left out.");
    }
    PrometheusSeries.forEach(
        lab, export.path(), series -> reader.count(series, tick, sink), said -> {});
  }

  /** A GPU in MIG mode has no utilisation of its own, and its partitions stand for it. */
  private boolean isCounted(String gpu) {
    return counted.containsKey(gpu)
        || (gpu.endsWith("\n") && counted.keySet().stream().anyMatch(part -> part.startsWith(gpu)));
  }

  /** Joined answers need not share a step. */
  private long step(int answer) {
    UsualStep own = stepsOfAnswer.get(answer);
    return (own != null && own.isSettled() ? own : steps).seconds();
  }

  /** The longest time that every answer's step is a multiple of. */
  private long tick() {
    return stepsOfAnswer.keySet().stream()
        .mapToLong(this::step)
        .reduce(steps.seconds(), ArithmeticUtils::gcd);
  }

  private void survey(PrometheusSeries series) {
    double highest = Arrays.stream(series.values()).max().orElse(Double.NaN);
    if (Double.isNaN(highest)) {
      if (isUtilization(series)) {
        seen.add(gpu(series));
      }
    } else if (series.label(NAME).equals(MEMORY)) {
      seen.add(gpu(series));
      peakMemoryGb.merge(
          gpu(series) + "\n" + pod(series), highest * ToolFiles.GB_PER_MIB, Math::max);
    } else if (isUtilization(series)) {
      if (series.label("UUID", "uuid", "gpu", "device").isEmpty()) {
        throw new InvalidInputException(
            series.location(),
            "this series has no UUID or gpu label, so it is not of one GPU; query "
                + PERCENT
                + " with no sum or count");
      }
      if (highest > 100) {
        throw new InvalidInputException(
            series.location(),
            "this series passes 100, so it is no utilisation; query "
                + PERCENT
                + ", and memory only by its own name, "
                + MEMORY);
      }
      counted.computeIfAbsent(gpu(series), unused -> new BitSet());
      highestUnnamed = Math.max(highestUnnamed, series.label(NAME).isEmpty() ? highest : 0);
      double[] times = series.times();
      UsualStep own = stepsOfAnswer.computeIfAbsent(series.answer(), unused -> new UsualStep());
      for (int i = 0; i < times.length; i++) {
        first = Math.min(first, times[i]);
        last = Math.max(last, times[i]);
        double since = i == 0 ? 0 : times[i] - times[i - 1];
        steps.add(since);
        own.add(since);
      }
    }
  }

  private void count(PrometheusSeries series, long tick, Consumer<GpuUse> sink) {
    if (!isUtilization(series) || series.times().length == 0) {
      return;
    }
    String name = series.label(NAME);
    double full = RATIOS.contains(name) || (name.isEmpty() && highestUnnamed <= 1) ? 1 : 100;
    boolean isAllocated = !pod(series).isEmpty() || !series.label("hpc_job").isEmpty();
    String type = series.label("modelName");
    double share = Mig.share(type + " " + series.label("GPU_I_PROFILE"));
    double memoryGb = peakMemoryGb.getOrDefault(gpu(series) + "\n" + pod(series), Double.NaN);
    String team = team(series);
    BitSet taken = Objects.requireNonNull(counted.get(gpu(series)));
    int ticks = (int) (step(series.answer()) / tick);
    IntToLongFunction time = index -> (long) first + index * tick;
    for (int i = 0; i < series.times().length; i++) {
      int start = (int) Math.round((series.times()[i] - first) / tick);
      double utilization = Math.min(1, series.values()[i] / full);
      if (!isAllocated && !(utilization > export.busyAbove())) {
        sink.accept(GpuUse.idle(time.applyAsLong(start), time.applyAsLong(start + ticks)));
        continue;
      }
      BitSet free = taken.get(start, start + ticks);
      free.flip(0, ticks);
      for (int at = free.nextSetBit(0); at >= 0; at = free.nextSetBit(free.nextClearBit(at))) {
        long from = time.applyAsLong(start + at);
        long to = time.applyAsLong(start + free.nextClearBit(at));
        sink.accept(new GpuUse(from, to, share, type, team, utilization, memoryGb, null));
      }
      taken.set(start, start + ticks);
    }
  }

  private static boolean isUtilization(PrometheusSeries series) {
    String name = series.label(NAME);
    return name.isEmpty() || name.equals(PERCENT) || RATIOS.contains(name);
  }

  /** The index repeats on every host. */
  private static String gpu(PrometheusSeries series) {
    String uuid = series.label("UUID", "uuid");
    return (uuid.isEmpty()
            ? series.label("Hostname", "hostname", "node", "instance")
                + "\n"
                + series.label("gpu", "device")
            : uuid)
        + "\n"
        + series.label("GPU_I_ID");
  }

  /** The pod that holds the GPU. One that nothing holds is labelled with the exporter's own. */
  private static String pod(PrometheusSeries series) {
    boolean isExporter =
        EXPORTER.matcher(series.label("pod")).find()
            || EXPORTER.matcher(series.label("container")).find();
    return isExporter
        ? series.label("exported_pod", "pod_name")
        : series.label("exported_pod", "pod_name", "pod");
  }

  private String team(PrometheusSeries series) {
    boolean isExportersOwn = pod(series).isEmpty() && !series.label("pod").isEmpty();
    return switch (export.teams()) {
      case "namespace" ->
          isExportersOwn ? "" : series.label("exported_namespace", "pod_namespace", "namespace");
      case "pod" -> POD_SUFFIX.matcher(pod(series)).replaceFirst("");
      default -> "";
    };
  }
}
