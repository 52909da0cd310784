package costlab.scenario.serving;

import costlab.ranking.Outcome;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Text;
import costlab.scenario.Comparison;
import costlab.scenario.Fit;
import costlab.scenario.Wording;

/** What readers ask of a serving estimate, answered from its own figures. */
final class ServingQuestions {
  private static final Deployment PLAN = Deployment.EXPECTED;

  private ServingQuestions() {}

  static void addTo(Report.Builder report, Comparison comparison, Outcome headline) {
    Wording wording = comparison.wording();
    report.question(
        "What does a token cost?",
        wording.say(
            headline,
            "{}, {}, or {}. Each is the whole bill over what is really served, with the replicas {} busy on average.",
            UnitCosts.PER_OUTPUT,
            UnitCosts.PER_TOKEN,
            UnitCosts.PER_REQUEST,
            UnitCosts.UTILISATION));
    report.question(
        "How many GPUs does it take?",
        wording.say(
            headline,
            "{} in all: {} of {}. Each gives {}, against a demand of {} at {}.",
            PLAN.gpus,
            PLAN.replicas,
            Replica.SIZE,
            Throughput.RATE,
            Demand.OUTPUT_RATE,
            Demand.PEAK));
    report.question(
        "How fast is it for a user?",
        (headline.holds(Throughput.IS_MEASURED)
                ? Text.of("That depends on the batch at which the rate was measured.")
                : wording.say(
                    headline,
                    "About {} at a full batch of {}, and faster when it is quiet.",
                    Throughput.USER_RATE,
                    Throughput.BATCH))
            .then(
                Text.of("The time to the first token depends on queueing, and is not estimated.")));
    report.question(
        "What happens when a replica fails?",
        headline.value(ServingKeys.SPARE_REPLICAS.input()) > 0
            ? wording.say(
                headline,
                "The bill includes {} to spare. Replicas that share an instance fail together, so an"
                    + " uptime promise needs the spares on other instances.",
                ServingKeys.SPARE_REPLICAS.input())
            : Text.of(
                "The bill includes no spare, so any others must carry its load. One spare would make it {}.",
                Figure.of(
                    PLAN.cost, headline.evaluation().with(ServingKeys.SPARE_REPLICAS.input(), 1))));
    if (headline.holds(Throughput.IS_ESTIMATED)) {
      Fit fit = comparison.scenario().context().calibration().fit(Throughput.FIT);
      report.question(
          "How wrong may this be?",
          wording
              .say(
                  headline,
                  "Four in five published runs would put the bill between {} and {}.",
                  Deployment.CHEAPEST.cost,
                  Deployment.DEAREST.cost)
              .then(
                  Text.of(
                      "Over {} runs on CUDA GPUs, the median error in throughput is {}. Most were tuned"
                          + " benchmarks with requests of one length; an older engine or uneven traffic gives less.",
                      Figure.number(fit.runs()),
                      Figure.share(fit.medianError()))));
    }
  }
}
