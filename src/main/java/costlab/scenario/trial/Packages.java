package costlab.scenario.trial;

import static costlab.scenario.trial.TrialKeys.GPU;
import static costlab.scenario.trial.TrialKeys.GPUS_PER_LOT;
import static costlab.scenario.trial.TrialKeys.PROVIDER;
import static java.util.Comparator.comparing;
import static java.util.function.BinaryOperator.maxBy;

import costlab.catalog.Catalog;
import costlab.catalog.FlatPackage;
import costlab.input.Problems;
import costlab.keys.Values;
import costlab.scenario.Scenario;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The catalog's packages for a variant's provider, GPU and size of lot. */
final class Packages {
  private Packages() {}

  /** The newest price of each length, shortest first; none, with an error, where none fits. */
  static List<FlatPackage> of(Scenario scenario, Values keys) {
    Problems problems = scenario.problems();
    String provider = keys.get(PROVIDER);
    String gpu = keys.get(GPU);
    List<FlatPackage> sold =
        scenario.catalog().packages().stream()
            .filter(lot -> lot.provider().equals(provider) && lot.gpu().equals(gpu))
            .toList();
    List<FlatPackage> sized =
        sold.stream()
            .filter(
                lot -> !keys.isStated(GPUS_PER_LOT) || lot.gpusPerLot() == keys.get(GPUS_PER_LOT))
            .toList();
    if (sold.isEmpty()) {
      problems.error(
          keys.location(GPU),
          Catalog.PACKAGES
              + " has no package of the "
              + gpu
              + " at "
              + provider
              + "; add one, or add pricing: on-demand to pay by the hour");
    } else if (sized.stream().map(FlatPackage::gpusPerLot).distinct().count() != 1) {
      problems.error(
          keys.location(GPUS_PER_LOT),
          provider
              + " sells the "
              + gpu
              + " in lots of "
              + sold.stream()
                  .map(lot -> Integer.toString(lot.gpusPerLot()))
                  .distinct()
                  .collect(Collectors.joining(" or "))
              + "; set gpus_per_lot to the size that was rented");
      return List.of();
    }
    Map<Double, FlatPackage> newest = new TreeMap<>();
    sized.forEach(lot -> newest.merge(lot.days(), lot, maxBy(comparing(FlatPackage::observedOn))));
    return List.copyOf(newest.values());
  }
}
