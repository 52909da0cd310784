package costlab.files.tools;

import static costlab.files.tools.JoinedJobs.NEVER;

import costlab.files.Folder;
import costlab.input.GpuUse;
import costlab.input.GpuUse.Ending;
import costlab.input.InvalidInputException;
import costlab.input.Location;
import costlab.input.Mig;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.UsageExport;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads Slurm's accounting. A job holds its GPUs from its start to its end, busy or not. */
final class SacctExport {
  private static final String COMMAND =
      "; export with sacct --parsable2 --format=JobID,Account,Eligible,Start,End,AllocTRES,State";

  /** "gres/gpu=8" and "gres/gpu:a100=8", or "gpu:a100:8" in the AllocGRES of older releases. */
  private static final Pattern GPUS =
      Pattern.compile("(?:^|,)(?:gres/)?gpu(?::([^=,:]+))?[=:](\\d{1,7})(?![^,(])");

  private static final Pattern ELAPSED =
      Pattern.compile("(?:(\\d{1,5})-)?(?:(\\d{1,6}):)?(\\d\\d):(\\d\\d)");
  private static final Pattern UTILIZATION = Pattern.compile("gres/gpuutil=(\\d+(?:\\.\\d+)?)");
  private static final Pattern MEMORY = Pattern.compile("gres/gpumem=(\\d+(?:\\.\\d+)?)([KMGT]?)");

  private final ExportText text;
  private final SacctRows rows;
  private final UsageExport export;
  private final Consumer<GpuUse> sink;
  private final JoinedJobs joined;

  /** The job in hand, by type of GPU. Its steps follow it, and only they say how busy it was. */
  private final List<GpuUse> job = new ArrayList<>();

  private String jobId = "";

  /** Each cluster numbers its own jobs. */
  private String cluster = "";

  private int jobsExport;
  private boolean isRunning;
  private double busyPercent = Double.NaN;
  private double memoryBytes = Double.NaN;

  private long latest = NEVER;
  private @Nullable Location firstBackwards;
  private @Nullable Location firstShard;

  private SacctExport(ExportText text, UsageExport export, Consumer<GpuUse> sink)
      throws IOException {
    this.text = text;
    this.rows = new SacctRows(text);
    this.export = export;
    this.sink = sink;
    this.joined = new JoinedJobs(sink);
  }

  static void read(Folder lab, UsageExport export, Consumer<GpuUse> sink, Problems problems) {
    ExportText.read(
        lab,
        export.path(),
        Likeness.SACCT,
        text -> new SacctExport(text, export, sink).read(problems));
  }

  private void read(Problems problems) throws IOException {
    require("JobID", "JobIDRaw");
    require("Start");
    require("End", "ElapsedRaw", "Elapsed");
    require("AllocTRES", "AllocGRES");
    while (rows.next()) {
      String id = rows.cell("jobid", "jobidraw");
      // A step repeats its job's GPUs.
      if (!id.contains(".")) {
        finishJob();
        startJob(id);
      }
      if (!job.isEmpty() && (id + ".").startsWith(jobId + ".")) {
        noteUsage();
      }
    }
    finishJob();
    joined.finish(latest);
    if (firstShard != null) {
      problems.slip(
          firstShard,
          "jobs like this hold shards of a GPU, whose size the export does not give, and are left out, so the demand may be too low; remove them, or export DCGM's metrics",
          "The demand may be too low: jobs that hold shards of a GPU are left out.");
    }
    if (firstBackwards != null) {
      problems.warning(
          firstBackwards,
          "this job ends before it starts, as when clocks go back, and is left out with any like it; export with TZ=UTC");
    }
  }

  private void require(String... anyOf) {
    if (Arrays.stream(anyOf).noneMatch(column -> rows.has(column.toLowerCase(Locale.ROOT)))) {
      throw new InvalidInputException(
          text.location(), "the first line has no column " + anyOf[0] + " between bars" + COMMAND);
    }
  }

  private void startJob(String id) {
    jobId = id;
    cluster = rows.cell("cluster");
    Ending ending = ending(rows.cell("state"));
    long start = time("start");
    long end = end(start);
    jobsExport = rows.exports();
    isRunning = end == NEVER || ending == Ending.RUNNING;
    if (start == NEVER) {
      return;
    }
    if (end != NEVER && end < start) {
      firstBackwards = firstBackwards == null ? text.location() : firstBackwards;
      return;
    }
    latest = Math.max(latest, Math.max(start, end));
    long eligible = time("eligible");
    long queued = eligible == NEVER ? time("submit") : eligible;
    double wait = queued == NEVER ? Double.NaN : (double) Math.max(0, start - queued);
    String team = rows.cell(export.teams());
    for (Map.Entry<String, Double> type : gpusByType().entrySet()) {
      GpuUse.Job facts = new GpuUse.Job(ending, job.isEmpty() ? wait : Double.NaN);
      job.add(
          new GpuUse(
              start, end, type.getValue(), type.getKey(), team, Double.NaN, Double.NaN, facts));
    }
    if (job.isEmpty() && firstShard == null && rows.cell("alloctres").contains("gres/shard")) {
      firstShard = text.location();
    }
    if (job.isEmpty() && end != NEVER) {
      sink.accept(GpuUse.idle(start, end));
    }
  }

  private void finishJob() {
    double gpus = job.stream().mapToDouble(GpuUse::gpus).sum();
    job.replaceAll(
        use ->
            new GpuUse(
                use.from(),
                use.to(),
                use.gpus() * Mig.share(use.type()),
                use.type(),
                use.team(),
                Math.min(1, busyPercent / 100 / gpus),
                memoryBytes / 1e9 / gpus,
                use.job()));
    if (!job.isEmpty()) {
      joined.add(
          new JoinedJobs.JobRun(cluster + " " + jobId, jobsExport, isRunning, List.copyOf(job)));
    }
    job.clear();
    busyPercent = Double.NaN;
    memoryBytes = Double.NaN;
  }

  /** The untyped count includes the typed ones. */
  private Map<String, Double> gpusByType() {
    Map<String, Double> counts = new LinkedHashMap<>();
    for (Matcher entry = GPUS.matcher(rows.cell("alloctres", "allocgres")); entry.find(); ) {
      counts.merge(
          Objects.requireNonNullElse(entry.group(1), ""),
          Double.valueOf(entry.group(2)),
          Double::sum);
    }
    double all = counts.values().stream().mapToDouble(Double::doubleValue).sum();
    counts.computeIfPresent("", (unused, total) -> total - (all - total));
    counts.values().removeIf(count -> count <= 0);
    return counts;
  }

  /** Totals over a step's GPUs. The busiest step stands for the job. */
  private void noteUsage() {
    String usage = rows.cell("tresusageintot");
    Matcher busy = UTILIZATION.matcher(usage);
    if (busy.find() && !(Double.parseDouble(busy.group(1)) < busyPercent)) {
      busyPercent = Double.parseDouble(busy.group(1));
    }
    Matcher memory = MEMORY.matcher(usage);
    if (memory.find()) {
      int power = memory.group(2).isEmpty() ? 0 : 1 + "KMGT".indexOf(memory.group(2));
      double bytes = Math.scalb(Double.parseDouble(memory.group(1)), 10 * power);
      memoryBytes = bytes < memoryBytes ? memoryBytes : bytes;
    }
  }

  private long end(long start) {
    long end = time("end");
    String elapsed = rows.cell("elapsedraw", "elapsed");
    if (end >= start || start == NEVER || elapsed.isEmpty()) {
      return end;
    }
    if (elapsed.matches("\\d{1,9}")) {
      return start + Long.parseLong(elapsed);
    }
    Matcher parts = ELAPSED.matcher(elapsed);
    if (!parts.matches()) {
      throw text.wrong("Elapsed " + Problem.quote(elapsed) + " is not a length of time" + COMMAND);
    }
    IntToLongFunction part =
        group -> parts.group(group) == null ? 0 : Long.parseLong(parts.group(group));
    return start
        + ((part.applyAsLong(1) * 24 + part.applyAsLong(2)) * 60 + part.applyAsLong(3)) * 60
        + part.applyAsLong(4);
  }

  private long time(String column) {
    String cell = rows.cell(column);
    return cell.isEmpty() || cell.equals("Unknown") || cell.equals("None")
        ? NEVER
        : text.millis(column, cell) / 1000;
  }

  /** Only the first word is read: "CANCELLED by" goes on to name a user. */
  private Ending ending(String state) {
    return switch (state.split(" ", 2)[0]) {
      case "COMPLETED", "COMPLETING" -> Ending.COMPLETED;
      case "FAILED", "OUT_OF_MEMORY", "NODE_FAIL", "BOOT_FAIL" -> Ending.FAILED;
      case "TIMEOUT", "DEADLINE" -> Ending.TIMED_OUT;
      case "CANCELLED", "REVOKED" -> Ending.CANCELLED;
      case "PREEMPTED", "REQUEUED", "RESIZING" -> Ending.PREEMPTED;
      case "RUNNING", "PENDING", "SUSPENDED" -> Ending.RUNNING;
      default -> {
        if (rows.has("state") && !text.isLineEnded()) {
          throw text.cutShort();
        }
        yield Ending.UNSTATED;
      }
    };
  }
}
