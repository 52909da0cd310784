package costlab.scenario.serving;

import static costlab.formula.Formulas.ALWAYS;
import static costlab.formula.Formulas.NEVER;
import static costlab.formula.Formulas.NOTHING;
import static costlab.formula.Formulas.ONE;
import static costlab.formula.Formulas.UNDEFINED;
import static costlab.formula.Formulas.ceil;
import static costlab.formula.Formulas.floor;
import static costlab.formula.Formulas.max;
import static costlab.formula.Formulas.onlyWhen;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.GPUS;
import static costlab.formula.Units.INSTANCES;
import static costlab.formula.Units.USD;

import costlab.formula.Expr;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.scenario.Billing;
import costlab.scenario.Price;

/** From a replica's throughput to replicas, whole instances and the month's bill. */
final class Deployment {
  private static final Input FEWEST = ServingKeys.MIN_REPLICAS.input();
  private static final Input SPARE = ServingKeys.SPARE_REPLICAS.input();
  private static final Step BILLED_TIME = Billing.billedTime(Demand.MONTH);

  static final Deployment EXPECTED = new Deployment("", "", Throughput.RATE);
  static final Deployment CHEAPEST = new Deployment("_low", ", low end", Throughput.RATE_HIGH);
  static final Deployment DEAREST = new Deployment("_high", ", high end", Throughput.RATE_LOW);

  final Step replicas;
  final Step gpus;
  final Step instanceGpus;
  final Step instances;
  final Step rentedGpus;
  final Step cost;

  /**
   * @param name ends the names of the steps, as {@code words} ends their words
   */
  private Deployment(String name, String words, Step throughput) {
    // The ends of the range repeat the arithmetic, but need not repeat what is said of it.
    Expr explained = name.isEmpty() ? ALWAYS : NEVER;
    Expr forLoad = ceil(Demand.OUTPUT_RATE.over(throughput.times(ServingKeys.UTILISATION.input())));
    replicas =
        step(
            "replicas" + name,
            "replicas" + words,
            ServingKeys.REPLICAS,
            when(forLoad.below(FEWEST), max(forLoad, FEWEST), forLoad)
                .plus(onlyWhen(SPARE.above(NOTHING), SPARE)));
    gpus = step("gpu_count" + name, "GPUs in use" + words, GPUS, replicas.times(Replica.SIZE));
    instanceGpus =
        step(
                "instance_gpus" + name,
                "GPUs in an instance" + words,
                GPUS,
                new Billing(gpus).instanceGpus.formula())
            .noteWhen(
                explained.and(Price.PER_GPU_RATE),
                "The price is for one GPU, so machines of up to 8 are assumed.");
    Expr replicasEach = floor(instanceGpus.over(Replica.SIZE));
    Expr leavesGaps =
        replicasEach.atLeast(ONE).and(replicasEach.times(Replica.SIZE).below(instanceGpus));
    instances =
        step(
                "instances" + name,
                "instances" + words,
                INSTANCES,
                when(
                    Billing.AS_BILLED,
                    ceil(when(leavesGaps, replicas.over(replicasEach), gpus.over(instanceGpus))),
                    UNDEFINED))
            .noteWhen(
                explained.and(SPARE.above(NOTHING)).and(replicasEach.above(SPARE)),
                "An instance that fails can take more replicas with it than there are spares.");
    rentedGpus =
        step(
            "rented_gpus" + name,
            "GPUs rented" + words,
            GPUS,
            when(Billing.AS_BILLED, instances.times(instanceGpus), gpus));
    cost =
        step(
                "cost" + name + "_usd",
                "cost for a month" + words,
                USD,
                rentedGpus
                    .times(Price.PER_GPU_HOUR)
                    .times(when(Billing.AS_BILLED, BILLED_TIME, Demand.MONTH)))
            .noteWhen(
                explained,
                "Always on, before tax. Leaves out load balancers, storage, egress and people's time.");
  }
}
