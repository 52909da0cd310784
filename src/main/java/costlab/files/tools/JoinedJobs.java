package costlab.files.tools;

import costlab.input.GpuUse;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Counts each run of a job once, however many joined exports show it. {@code --truncate} cuts a run
 * off at its export's edges, so the rows there wait to be pieced together. Of the rest, only
 * fingerprints are kept.
 */
final class JoinedJobs {
  /** The time of what has not happened. */
  static final long NEVER = Long.MIN_VALUE;

  /**
   * One row of a job. A requeued job runs several times under one id.
   *
   * @param export counts the headers above it
   * @param uses by type of GPU, all for the same time
   */
  record JobRun(String id, int export, boolean isRunning, List<GpuUse> uses) {
    long start() {
      return uses.get(0).from();
    }

    long end() {
      return uses.get(0).to();
    }

    private double gpus() {
      return uses.stream().mapToDouble(GpuUse::gpus).sum();
    }

    /** Whether a row that starts later may be this run, cut off by another export. */
    private boolean goesOnAs(JobRun later) {
      return export != later.export
          && start() < later.start()
          && gpus() == later.gpus()
          && (isRunning ? end() == NEVER || end() >= later.start() : end() > later.start());
    }

    /** The row that saw the start knows the wait, and the one that saw the most knows the rest. */
    private JobRun joinedTo(JobRun earlier) {
      boolean sawLess =
          isRunning && (!earlier.isRunning || (end() != NEVER && end() < earlier.end()));
      JobRun last = sawLess ? earlier : this;
      JobRun first = start() < earlier.start() ? this : earlier;
      return new JobRun(
          id,
          export,
          last.isRunning,
          last.uses.stream().map(use -> use.startingAs(first.uses.get(0))).toList());
    }
  }

  private final Consumer<GpuUse> sink;
  private final Map<String, List<JobRun>> atAnEdge = new LinkedHashMap<>();

  /** The ended runs that start at the earliest time in this export so far. */
  private final List<JobRun> seemedCut = new ArrayList<>();

  private long[] inEarlierExports = {};
  private LongStream.Builder inThisExport = LongStream.builder();
  private int export;
  private long earliest = Long.MAX_VALUE;

  JoinedJobs(Consumer<GpuUse> sink) {
    this.sink = sink;
  }

  void add(JobRun run) {
    if (run.export() > export) {
      startExport(run.export());
    }
    if (run.start() < earliest) {
      earliest = run.start();
      seemedCut.forEach(this::release);
      seemedCut.clear();
    }
    if (fingerprints(run).anyMatch(each -> Arrays.binarySearch(inEarlierExports, each) >= 0)) {
      return;
    }
    List<JobRun> pieces = piecesOf(run);
    if (pieces.isEmpty() && !run.isRunning()) {
      if (run.start() > earliest) {
        count(run);
        return;
      }
      seemedCut.add(run);
    }
    List<JobRun> waiting = atAnEdge.computeIfAbsent(run.id(), unused -> new ArrayList<>());
    waiting.removeAll(pieces);
    waiting.add(pieces.stream().reduce(run, JobRun::joinedTo));
  }

  /** The row with the same start, or else the nearest on each side that it goes on from or as. */
  private List<JobRun> piecesOf(JobRun run) {
    List<JobRun> waiting = atAnEdge.getOrDefault(run.id(), List.of());
    List<JobRun> same = waiting.stream().filter(each -> each.start() == run.start()).toList();
    Comparator<JobRun> byStart = Comparator.comparingLong(JobRun::start);
    return !same.isEmpty() || waiting.isEmpty()
        ? same
        : Stream.concat(
                waiting.stream().filter(each -> each.goesOnAs(run)).max(byStart).stream(),
                waiting.stream().filter(run::goesOnAs).min(byStart).stream())
            .toList();
  }

  private void release(JobRun run) {
    List<JobRun> waiting = atAnEdge.get(run.id());
    if (waiting != null && waiting.remove(run)) {
      count(run);
      atAnEdge.remove(run.id(), List.of());
    }
  }

  private void count(JobRun run) {
    fingerprints(run).forEach(inThisExport);
    run.uses().forEach(sink);
  }

  /** A run with no end holds its GPUs until {@code latest}. */
  void finish(long latest) {
    atAnEdge.values().stream()
        .flatMap(List::stream)
        .flatMap(run -> run.uses().stream())
        .forEach(use -> sink.accept(use.to() == NEVER ? use.until(latest) : use));
  }

  private void startExport(int next) {
    export = next;
    earliest = Long.MAX_VALUE;
    seemedCut.clear();
    inEarlierExports =
        LongStream.concat(Arrays.stream(inEarlierExports), inThisExport.build()).toArray();
    Arrays.sort(inEarlierExports);
    inThisExport = LongStream.builder();
  }

  /** Another export may have cut off either end. */
  private static LongStream fingerprints(JobRun run) {
    return LongStream.of(run.start(), ~run.end())
        .map(time -> (time << 32) ^ Integer.toUnsignedLong(run.id().hashCode()));
  }
}
