package costlab.scenario.training;

import costlab.catalog.Pricing;
import costlab.ranking.Calculation;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Comparison;
import costlab.scenario.Market;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What a job costs on spot when it takes whichever of several GPUs is free. */
final class SpotPool {
  private final Comparison comparison;

  /** The best spot offer of each GPU that can do the job. */
  private final List<Outcome> offers = new ArrayList<>();

  private final List<Outcome> ruledOut = new ArrayList<>();
  private final List<Value> lacking = new ArrayList<>();

  SpotPool(Comparison comparison, Market market) {
    this.comparison = comparison;
    for (String gpu : comparison.scenario().values().list(TrainingKeys.SPOT_POOL)) {
      Calculation alone =
          comparison
              .calculation()
              .among(market.withOwnPrice(Pricing.SPOT))
              .narrowedTo(market.namesOf(gpu), "");
      comparison
          .ranker()
          .headline(alone)
          .ifPresentOrElse(this::addOnce, () -> lacking.add(new Value.Words(gpu)));
    }
    if (!offers.stream().allMatch(Outcome::isPassedOver)) {
      offers.stream().filter(Outcome::isPassedOver).forEach(ruledOut::add);
      offers.removeAll(ruledOut);
    }
  }

  /** A family and one of its variants may come to the same offer. */
  private void addOnce(Outcome offer) {
    if (offers.stream().noneMatch(other -> other.option().equals(offer.option()))) {
      offers.add(offer);
    }
  }

  void addTo(Report.Builder report) {
    if (comparison.scenario().values().isStated(TrainingKeys.SPOT_POOL)) {
      report
          .result("pool_expected_usd", Figure.usd(expected()))
          .result("pool_worst_usd", Figure.usd(worst().map(Outcome::objective).orElse(Double.NaN)));
    }
  }

  List<Text> caveats() {
    List<Text> lines = new ArrayList<>();
    worst()
        .ifPresent(
            worst ->
                lines.add(
                    Text.of(
                            "On spot, with each GPU of the pool as likely as another, expect {}:"
                                + " the mean of {}.",
                            Figure.usd(expected()),
                            Text.list(offers.stream().map(this::costAndName).toList()))
                        .then(comparison.warning(worst))));
    if (!lacking.isEmpty()) {
      lines.add(
          Text.of(
              "The pool leaves out the {}, as no spot offer that the scenario allows can do the job.",
              Text.list(lacking)));
    }
    for (Outcome offer : ruledOut) {
      lines.add(
          comparison
              .wording()
              .say(
                  offer,
                  "The pool leaves out the {}, as its best spot offer is ruled out: {}.",
                  Option.GPU,
                  Option.WARNINGS));
    }
    return lines;
  }

  private Text costAndName(Outcome offer) {
    return Text.of("{} for {}", Figure.usd(offer.objective()), comparison.wording().name(offer));
  }

  private double expected() {
    double sum = 0;
    for (Outcome offer : offers) {
      sum += offer.objective();
    }
    return offers.isEmpty() ? Double.NaN : sum / offers.size();
  }

  private Optional<Outcome> worst() {
    return offers.stream().max(Comparator.comparingDouble(Outcome::objective));
  }
}
