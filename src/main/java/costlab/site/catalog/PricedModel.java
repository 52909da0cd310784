package costlab.site.catalog;

import costlab.catalog.ApiPrice;
import costlab.catalog.Model;
import costlab.formula.Units;
import costlab.lab.Lab;
import costlab.report.Cautions;
import costlab.report.Figure;
import costlab.report.Text;
import costlab.report.Value;
import costlab.site.job.CommonJob;
import costlab.site.job.JobCost;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A model with what the common jobs cost for it, and the sentences that sum them up. */
record PricedModel(Model model, List<JobCost> costs) {
  Text lead(Lab lab) {
    Text lead =
        Text.of("{} has {}.", model.name(), new Figure(model.totalParams(), Units.PARAMETERS));
    for (JobCost cost : costs) {
      Figure figure = cost.figure();
      if (figure.isKnown() && cost.job().equals(CommonJob.LORA)) {
        lead =
            lead.then(
                Text.of(
                    "A LoRA fine-tune on 100 million tokens costs about {}{}.",
                    figure.bare(),
                    doubts(cost)));
      } else if (figure.isKnown() && cost.job().equals(CommonJob.SERVE)) {
        lead =
            lead.then(
                    Text.of(
                        "Serving one request a second on rented GPUs costs about {} a month{}.",
                        figure.bare(),
                        doubts(cost)))
                .then(cost.byTheToken());
      }
    }
    return lead.then(
        cheapestHosted(lab)
            .map(
                price ->
                    Text.of(
                        "A million output tokens by API cost from {} at {}{}, as priced on {}.",
                        Figure.usd(price.usdPerMillionOutput()),
                        lab.vendor(price.provider()),
                        price.hosting().isReasoning() ? ", for its reasoning variant" : "",
                        new Value.Day(price.observedOn())))
            .orElse(
                Text.of(
                    ModelTables.hosted(lab.catalog(), model).isEmpty()
                        ? "No API price is recorded for it."
                        : "Its API prices are all in doubt.")));
  }

  Optional<ApiPrice> cheapestHosted(Lab lab) {
    return ModelTables.hosted(lab.catalog(), model).stream()
        .filter(price -> !ModelTables.isInDoubt(price, lab.catalog()))
        .min(Comparator.comparing(price -> price.hosting().isReasoning()));
  }

  static boolean isInDoubt(JobCost cost) {
    return !doubts(cost).isEmpty();
  }

  private static String doubts(JobCost cost) {
    return Cautions.doubtsIn(cost.cell("tags"));
  }
}
