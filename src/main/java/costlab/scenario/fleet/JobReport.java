package costlab.scenario.fleet;

import static costlab.scenario.fleet.Fleet.SHEET;

import costlab.formula.Evaluation;
import costlab.formula.Units;
import costlab.input.GpuUse.Ending;
import costlab.report.Figure;
import costlab.report.Listing;
import costlab.report.Report;
import costlab.report.Table;
import costlab.report.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a scheduler's accounting adds to a report: the jobs that failed, and the wait in the queue.
 */
record JobReport(FleetDemand demand, Evaluation bill) {
  List<Text> caveats() {
    List<Text> lines = new ArrayList<>();
    endedAs(Ending.FAILED).ifPresent(part -> lines.add(Fleet.say(part, "failed_jobs").decisive()));
    endedAs(Ending.TIMED_OUT)
        .filter(part -> part.value(SHEET.step("account_usd")) > 0)
        .ifPresent(part -> lines.add(Fleet.say(part, "timed_out_jobs")));
    if (!demand.waits().isEmpty()) {
      QueueWait all = demand.waits().get(0);
      lines.add(
          Text.of(
              "Half of the jobs started {}, and nine in ten {}.",
              within(all.medianHours()),
              within(all.highHours())));
    }
    return lines;
  }

  void addTo(Report.Builder report) {
    endedAs(Ending.FAILED)
        .ifPresent(
            part ->
                report
                    .result("failed_usd", Figure.of(SHEET.step("account_usd"), part))
                    .result("failed_share", Figure.of(SHEET.step("account_share"), part)));
    if (!demand.waits().isEmpty()) {
      QueueWait all = demand.waits().get(0);
      report
          .result("queue_wait_median_hours", hours(all.medianHours()))
          .result("queue_wait_p90_hours", hours(all.highHours()))
          .exhibit(waits());
    }
  }

  /** The bill's part for jobs that ended so; empty where the demand does not say how they ended. */
  private Optional<Evaluation> endedAs(Ending ending) {
    return Optional.ofNullable(demand.accounts().get(DemandRows.OUTCOME))
        .map(
            means ->
                bill.with(SHEET.input("account_gpus"), means.getOrDefault(ending.words(), 0.0)));
  }

  private Table waits() {
    Text intro =
        Text.of(
            "From when a job could first start until it did. Long waits mean that the cluster was"
                + " full, so the true peak may be higher than the one planned for.");
    return new Listing<QueueWait>()
        .words("size", "Size of job", QueueWait::size)
        .number("jobs", "Jobs", QueueWait::jobs)
        .figure("median_hours", "Median (hours)", Units.HOURS, QueueWait::medianHours)
        .figure("p90_hours", "90th percentile (hours)", Units.HOURS, QueueWait::highHours)
        .figure("mean_hours", "Mean (hours)", Units.HOURS, QueueWait::meanHours)
        .table("queue_wait", "Wait in the queue", intro, demand.waits());
  }

  private static Text within(double wait) {
    return wait == 0 ? Text.of("with no wait") : Text.of("within {} of queueing", hours(wait));
  }

  private static Figure hours(double hours) {
    return new Figure(hours, Units.HOURS);
  }
}
