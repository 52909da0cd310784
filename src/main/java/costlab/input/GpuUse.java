package costlab.input;

import org.jspecify.annotations.Nullable;

/**
 * Some GPUs in use for a time, as a job or as one sample of a monitor. With no GPUs, it says only
 * that the time was observed.
 *
 * @param from like {@code to}, in seconds since 1970
 * @param type the GPU as the file spells it; like {@code team}, empty where it does not say
 * @param utilization from 0 to 1; like {@code memoryGb}, for each GPU, and NaN where unknown
 */
public record GpuUse(
    long from,
    long to,
    double gpus,
    String type,
    String team,
    double utilization,
    double memoryGb,
    @Nullable Job job) {

  /**
   * What a scheduler knows besides.
   *
   * @param waitSeconds in the queue; NaN where unknown
   */
  public record Job(Ending ending, double waitSeconds) {}

  /** How a job ended. */
  public enum Ending {
    COMPLETED("Completed"),
    FAILED("Failed"),
    TIMED_OUT("Reached its time limit"),
    CANCELLED("Cancelled"),
    PREEMPTED("Pre-empted or requeued"),
    RUNNING("Still running"),
    UNSTATED("");

    private final String words;

    Ending(String words) {
      this.words = words;
    }

    public String words() {
      return words;
    }
  }

  public static GpuUse idle(long from, long to) {
    return new GpuUse(from, to, 0, "", "", Double.NaN, Double.NaN, null);
  }

  /** With another record's start and, if this one carries the job's wait, its wait. */
  public GpuUse startingAs(GpuUse other) {
    Job whole =
        job == null || other.job == null || Double.isNaN(job.waitSeconds)
            ? job
            : new Job(job.ending, other.job.waitSeconds);
    return new GpuUse(other.from, to, gpus, type, team, utilization, memoryGb, whole);
  }

  public GpuUse until(long end) {
    return new GpuUse(from, end, gpus, type, team, utilization, memoryGb, job);
  }
}
