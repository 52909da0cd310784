package costlab.scenario.fleet;

import static costlab.scenario.fleet.FleetModel.BREAK_EVEN;
import static costlab.scenario.fleet.FleetModel.COMMITTED;
import static costlab.scenario.fleet.FleetModel.GPU_TIME;
import static costlab.scenario.fleet.FleetModel.IDLE_COST;
import static costlab.scenario.fleet.FleetModel.IDLE_TIME;
import static costlab.scenario.fleet.FleetModel.OWNED;
import static costlab.scenario.fleet.FleetModel.OWNS;
import static costlab.scenario.fleet.FleetModel.PER_GPU_HOUR;
import static costlab.scenario.fleet.FleetModel.USES_SPOT;

import costlab.ranking.Outcome;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Text;
import costlab.scenario.Comparison;
import costlab.scenario.Wording;

/** What readers ask of a fleet's report, and what it leaves out. */
record FleetQuestions(Comparison comparison, Planner planner, FleetExhibits exhibits) {
  void addTo(Report.Builder report) {
    Wording wording = comparison.wording();
    Outcome best = comparison.headline().orElseThrow();
    if (planner.frontier().size() > 1) {
      report.question(
          "Why commit to that many, and no more?", threshold(best).then(exhibits.why()));
    }
    if (planner.terms().mayReserve()) {
      report.question("How does “reserve the 40th percentile” compare?", rule());
    }
    if (best.value(COMMITTED) > 0) {
      report.question(
          "How much is paid for and not used?",
          wording
              .say(best, "{} a month, which costs {}.", IDLE_TIME, IDLE_COST)
              .then(
                  best.value(IDLE_TIME) > 0
                      ? Text.of(
                          "Some idle time is cheaper than renting those GPUs by the hour whenever they are needed.")
                      : Text.EMPTY));
    }
    report
        .question(
            "What does an hour of work cost?",
            wording.say(best, "{} used, over the month's {}.", PER_GPU_HOUR, GPU_TIME))
        .note(
            Text.of(
                "The demand is taken to repeat for the whole length of any commitment, and prices to stay as they are."))
        .note(
            Text.of(
                "On-demand and spot GPUs are taken to be there when wanted, and to be released as soon as they are not. Quotas, start-up time, storage and egress are left out."));
    if (best.holds(OWNS)
        && best.value(OWNED) + (double) planner.terms().machine()
            > (double) planner.terms().mostOwned()) {
      report.note(
          Text.of(
              "The mix owns as many GPUs as the scenario allows. Owning more may be cheaper still."));
    }
    if (planner.terms().instance() > 1) {
      report.note(
          Text.of(
              "GPUs are reserved and rented in instances of {}, and jobs are taken to pack into them without waste.",
              FleetExhibits.gpus(planner.terms().instance())));
    }
  }

  private Text threshold(Outcome best) {
    if (!planner.terms().mayReserve()) {
      return Text.EMPTY;
    }
    if (best.value(BREAK_EVEN) >= 1) {
      return Text.of(
          "The reserved price is no lower than the on-demand one, so reserving never pays.");
    }
    return comparison
        .wording()
        .say(
            best,
            "A reserved GPU costs {} of an on-demand one, so it pays only if it is needed for more than that share of the time.",
            BREAK_EVEN)
        .then(
            best.holds(USES_SPOT)
                ? Text.of("Where it would replace spot, it must be needed more often still.")
                : Text.EMPTY);
  }

  private Text rule() {
    Mix rule = planner.reserving(Strategies.RULE_SHARE);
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
