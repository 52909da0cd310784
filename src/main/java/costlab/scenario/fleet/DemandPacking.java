package costlab.scenario.fleet;

import costlab.input.Node;
import costlab.input.Packed;
import costlab.input.Packing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/** A demand as it travels to the browser. */
final class DemandPacking implements Packing<FleetDemand> {
  /** About 20 KB gzipped. A year of a busy cluster has a hundred times as many. */
  static final int MOST_USES = 5_000;

  private static final String SAMPLED =
      "this demand is too varied to send whole, so here the levers are tried on a sample of it, and"
          + " their savings are approximate; the cost before them is exact";

  static final Packing<Boolean> FLAG =
      new Packing<>() {
        @Override
        public Node pack(Boolean flag) {
          return Packed.of(flag.toString());
        }

        @Override
        public Boolean unpack(Node packed) {
          return Boolean.valueOf(Packed.text(packed));
        }
      };

  @Override
  public Node pack(FleetDemand demand) {
    Workloads workloads = demand.workloads();
    List<String> warnings = new ArrayList<>(demand.provenance().warnings());
    if (workloads.uses().size() > MOST_USES) {
      double stretches = (double) MOST_USES * workloads.hours().length / workloads.uses().size();
      workloads = workloads.sampled(Math.max(1, (int) stretches));
      warnings.add(SAMPLED);
    }
    return Packed.list(
        Packed.list(
            demand.curves(),
            curve ->
                Packed.list(
                    curve.bands(),
                    band -> numbers((double) band.gpus(), band.share(), band.demand()))),
        Packed.map(demand.accounts(), means -> Packed.map(means, Packed::of)),
        numbers(workloads.hours()),
        Packed.list(
            workloads.uses(),
            use -> numbers(use.stretch(), use.gpus(), use.utilization(), use.memoryGb())),
        Packed.list(
            demand.waits(),
            wait ->
                Packed.list(
                    Packed.of(wait.size()),
                    numbers(wait.jobs(), wait.medianHours(), wait.highHours(), wait.meanHours()))),
        Packed.of(demand.provenance().origin()),
        Packed.of(demand.provenance().hours()),
        FLAG.pack(demand.provenance().namesGpus()),
        Packed.list(demand.provenance().notes(), Packed::of),
        Packed.list(
            demand.gaps(),
            gap -> Packed.list(Packed.of(gap.from()), Packed.of(gap.to()), Packed.of(gap.hours()))),
        Packed.list(warnings, Packed::of),
        Packed.list(demand.provenance().slips(), Packed::of));
  }

  @Override
  public FleetDemand unpack(Node packed) {
    Iterator<Node> parts = Packed.items(packed).iterator();
    return new FleetDemand(
        Packed.items(
            parts.next(), curve -> new LoadCurve(Packed.items(curve, DemandPacking::band))),
        Packed.entries(parts.next(), means -> Packed.entries(means, Packed::number)),
        new Workloads(numbers(parts.next()), Packed.items(parts.next(), DemandPacking::use)),
        Packed.items(parts.next(), DemandPacking::queueWait),
        new FleetDemand.Provenance(
            Packed.text(parts.next()),
            Packed.number(parts.next()),
            FLAG.unpack(parts.next()),
            Packed.items(parts.next(), Packed::text),
            Packed.items(parts.next(), DemandPacking::gap),
            Packed.items(parts.next(), Packed::text),
            Packed.items(parts.next(), Packed::text)));
  }

  private static QueueWait queueWait(Node packed) {
    List<Node> wait = Packed.items(packed);
    double[] figures = numbers(wait.get(1));
    return new QueueWait(Packed.text(wait.get(0)), figures[0], figures[1], figures[2], figures[3]);
  }

  private static LoadCurve.Band band(Node packed) {
    double[] band = numbers(packed);
    return new LoadCurve.Band((long) band[0], band[1], band[2]);
  }

  private static Workloads.Use use(Node packed) {
    double[] use = numbers(packed);
    return new Workloads.Use((int) use[0], use[1], use[2], use[3]);
  }

  private static FleetDemand.Gap gap(Node packed) {
    List<Node> gap = Packed.items(packed);
    return new FleetDemand.Gap(
        Packed.text(gap.get(0)), Packed.text(gap.get(1)), Packed.number(gap.get(2)));
  }

  private static Node numbers(double... numbers) {
    return Packed.list(Arrays.stream(numbers).boxed().toList(), Packed::of);
  }

  private static double[] numbers(Node packed) {
    return Packed.items(packed).stream().mapToDouble(Packed::number).toArray();
  }
}
