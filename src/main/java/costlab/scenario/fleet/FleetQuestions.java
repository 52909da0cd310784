package costlab.scenario.fleet;

import static costlab.scenario.fleet.Fleet.SHEET;
import static costlab.scenario.fleet.Fleet.say;

import costlab.formula.Evaluation;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Text;
import java.util.stream.Stream;

/** What readers ask of a fleet's report, and what it leaves out. */
record FleetQuestions(Evaluation best, Planner planner, FleetExhibits exhibits) {
  void addTo(Report.Builder report) {
    if (planner.frontier().size() > 1) {
      report.question(
          "Why commit to that many, and no more?",
          say(best, "reserving_never_pays", "reserving_pays", "reserving_against_spot")
              .then(exhibits.why()));
    }
    if (planner.terms().mayReserve()) {
      report.question("How does “reserve the 40th percentile” compare?", rule());
    }
    if (best.value(SHEET.step("committed_gpus")) > 0) {
      report.question("How much is paid for and not used?", say(best, "idle_capacity", "why_idle"));
    }
    report.question("What does an hour of work cost?", say(best, "hour_of_work"));
    Stream.of("demand_repeats", "gpus_are_there", "may_own_no_more", "whole_instances")
        .map(phrase -> say(best, phrase))
        .filter(note -> !note.isEmpty())
        .forEach(report::note);
  }

  private Text rule() {
    Mix rule = planner.reserving(Planner.RULE_SHARE);
    Figure extra = exhibits.extra(rule);
    Figure reserved = FleetExhibits.gpus(rule.reserved());
    return (extra.value() == 0
            ? Text.of("It reserves {}, and here costs the same as the cheapest mix.", reserved)
            : Text.of(
                "It reserves {}, and costs {} a month more than the cheapest mix.",
                reserved,
                extra))
        .then(
            Text.of(
                "The rule suits a reserved price of 60% of the on-demand one. A deeper discount justifies reserving more, and a smaller one less."));
  }
}
