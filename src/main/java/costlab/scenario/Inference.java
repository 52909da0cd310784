package costlab.scenario;

import costlab.formula.Evaluation;
import costlab.formula.Facts;
import costlab.keys.Key;
import costlab.ranking.Calculation;
import costlab.ranking.CostModel;
import costlab.sheet.FormulaSheet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A kind whose sheets rest on inference.sheet.
 *
 * @param hosted ranks the offers by the token
 */
public record Inference(FormulaSheet sheet, CostModel model, TokenOffers.Tariff hosted) {

  /** From the names of the kind's report sheet, and of its sheet that uses hosted.sheet. */
  public static Inference of(String report, String hosted) {
    FormulaSheet sheet = FormulaSheet.named(report);
    return new Inference(sheet, sheet.model(), Hosted.sheet(hosted));
  }

  /** The scenario's model on the market's offers, with the kind's own facts. */
  Calculation calculation(Scenario scenario, Market market, Facts facts) {
    Calculation estimated =
        market
            .calculation(model, facts, List.of())
            .given(scenario.context().calibration().fit(Generation.FIT).constants())
            .given(Generation.of(scenario));
    checkReplicaSize(scenario, estimated.evaluation());
    if (estimated.evaluation().holds(sheet.step("weights_are_unlikely"))) {
      scenario
          .problems()
          .warning(
              scenario.values().location(sheet.number("weights_gb")),
              "weights_gb comes to under 1 bit or over 4.5 bytes for each parameter; give the whole checkpoint, in GB");
    }
    return new MeasuredRates(scenario, estimated).applyTo(market);
  }

  /** A stated size that no engine can start is a mistake, whatever the GPU. */
  private void checkReplicaSize(Scenario scenario, Evaluation job) {
    Key<Double> size = sheet.number("gpus_per_replica");
    IntPredicate starts =
        gpus -> job.with(sheet.input("replica_gpus"), gpus).holds(sheet.step("can_start"));
    scenario
        .values()
        .find(size)
        .filter(gpus -> !starts.test(gpus.intValue()))
        .ifPresent(
            gpus ->
                scenario.error(
                    size,
                    "no engine can share out this model's heads among "
                        + gpus.longValue()
                        + " GPUs; set gpus_per_replica to one of "
                        + IntStream.rangeClosed(1, 16)
                            .filter(starts)
                            .mapToObj(String::valueOf)
                            .collect(Collectors.joining(", "))));
  }
}
