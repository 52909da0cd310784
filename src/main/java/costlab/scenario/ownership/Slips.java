package costlab.scenario.ownership;

import static costlab.scenario.ownership.OwnershipKeys.BUSY_KW;
import static costlab.scenario.ownership.OwnershipKeys.ELECTRICITY;
import static costlab.scenario.ownership.OwnershipKeys.GPU;
import static costlab.scenario.ownership.OwnershipKeys.GPU_COUNT;
import static costlab.scenario.ownership.OwnershipKeys.IDLE_KW;
import static costlab.scenario.ownership.OwnershipKeys.POWER;
import static costlab.scenario.ownership.OwnershipKeys.RENT;
import static costlab.scenario.ownership.OwnershipKeys.RENT_GPUS;
import static costlab.scenario.ownership.OwnershipKeys.RENT_PRICE;
import static costlab.scenario.ownership.OwnershipKeys.RESALE;
import static costlab.scenario.ownership.OwnershipKeys.STAFF;
import static costlab.scenario.ownership.OwnershipKeys.UPFRONT;
import static costlab.scenario.ownership.OwnershipKeys.YEARLY;

import costlab.input.Limits;
import costlab.input.Names;
import costlab.input.Problem;
import costlab.keys.Key;
import costlab.keys.Values;
import costlab.scenario.Scenario;
import java.util.List;
import java.util.Map;

/** Finds figures that are each in range, but are unlikely to be what was meant. */
final class Slips {
  /** Each cost is a term of one printed sum. */
  private static final int MOST_COSTS = 100;

  /** Several times what any GPU draws with its share of a server. */
  private static final double MOST_KW_PER_GPU = 20;

  private static final double MOST_USD_PER_KWH = 2;

  private Slips() {}

  static void check(Scenario scenario) {
    Values values = scenario.values();
    for (Key<Map<String, Double>> key : List.of(UPFRONT, YEARLY)) {
      if (values.map(key).size() > MOST_COSTS) {
        scenario.error(
            key,
            key.name()
                + " has "
                + Limits.passed(MOST_COSTS, "costs")
                + "; add some of them together");
      }
    }
    if (values.map(UPFRONT).isEmpty()) {
      scenario.error(UPFRONT, "upfront_usd names no cost; write it like {Hardware: 280000}");
    }
    scenario.problems().throwIfErrors();
    warnIfCountedTwice(scenario, POWER, "power|electricity");
    warnIfCountedTwice(scenario, STAFF, "staff");
    values.find(POWER).ifPresent(power -> warnOfPowerUnits(scenario, power));
    values.list(RENT).forEach(quote -> warnIfForOneGpu(scenario, quote));
    values
        .find(POWER)
        .filter(power -> power.number(IDLE_KW) > power.get(BUSY_KW))
        .ifPresent(
            power ->
                scenario
                    .problems()
                    .warning(
                        power.location(IDLE_KW),
                        "power.idle_kw is more than power.kw; check that they are not swapped"));
    if (values.get(RESALE)
        > values.map(UPFRONT).values().stream().mapToDouble(Double::doubleValue).sum()) {
      scenario
          .problems()
          .warning(
              values.location(RESALE), "resale_usd is more than all of upfront_usd; check both");
    }
  }

  private static void warnIfCountedTwice(Scenario scenario, Key<Values> workedOut, String names) {
    Values values = scenario.values();
    values.map(YEARLY).keySet().stream()
        .filter(name -> values.isStated(workedOut) && Names.key(name).matches(names))
        .forEach(
            name ->
                scenario
                    .problems()
                    .warning(
                        values.location(workedOut),
                        "yearly_usd has "
                            + Problem.quote(name)
                            + " and "
                            + workedOut.name()
                            + " works that out again; remove one, or it is counted twice"));
  }

  private static void warnOfPowerUnits(Scenario scenario, Values power) {
    if (power.get(BUSY_KW) > MOST_KW_PER_GPU * scenario.values().get(GPU_COUNT)) {
      scenario
          .problems()
          .warning(
              power.location(BUSY_KW),
              "power.kw is far more than these GPUs draw; if it is in watts, divide it by 1,000");
    }
    if (power.get(ELECTRICITY) > MOST_USD_PER_KWH) {
      scenario
          .problems()
          .warning(
              power.location(ELECTRICITY),
              "power.usd_per_kwh is far above any tariff; if it is in cents, divide it by 100");
    }
  }

  private static void warnIfForOneGpu(Scenario scenario, Values quote) {
    double gpus = scenario.values().get(GPU_COUNT);
    if (gpus > 1
        && !quote.isStated(RENT_GPUS)
        && quote.get(RENT_PRICE) / gpus
            < scenario.catalog().usualUsdPerGpuHour(scenario.values().get(GPU)) / 4) {
      scenario
          .problems()
          .warning(
              quote.location(RENT_PRICE),
              quote.path(RENT_PRICE)
                  + " is read as the price of all the GPUs, and so is under a quarter of the catalog's usual rate; add gpu_count to the quote to say how many it pays for");
    }
  }
}
