package costlab.scenario.ownership;

import static costlab.scenario.ownership.OwnershipKeys.BUSY_KW;
import static costlab.scenario.ownership.OwnershipKeys.ELECTRICITY;
import static costlab.scenario.ownership.OwnershipKeys.GPU;
import static costlab.scenario.ownership.OwnershipKeys.GPU_COUNT;
import static costlab.scenario.ownership.OwnershipKeys.IDLE_KW;
import static costlab.scenario.ownership.OwnershipKeys.POWER;
import static costlab.scenario.ownership.OwnershipKeys.RENT;
import static costlab.scenario.ownership.OwnershipKeys.RENT_GPUS;
import static costlab.scenario.ownership.OwnershipKeys.RENT_NAME;
import static costlab.scenario.ownership.OwnershipKeys.RENT_PRICE;
import static costlab.scenario.ownership.OwnershipKeys.RESALE;
import static costlab.scenario.ownership.OwnershipKeys.STAFF;
import static costlab.scenario.ownership.OwnershipKeys.UPFRONT;
import static costlab.scenario.ownership.OwnershipKeys.YEARLY;

import costlab.catalog.UsualPrice;
import costlab.input.Limits;
import costlab.input.Names;
import costlab.input.Problem;
import costlab.keys.Key;
import costlab.keys.Values;
import costlab.scenario.Scenario;
import java.util.List;
import java.util.Map;

/** Finds figures that are each in range, but are unlikely to be what was meant. */
record Slips(Scenario scenario) {
  /** Each cost is a term of one printed sum. */
  private static final int MOST_COSTS = 100;

  /** Several times what any GPU draws with its share of a server. */
  private static final double MOST_KW_PER_GPU = 20;

  private static final double MOST_USD_PER_KWH = 2;
  private static final double LEAST_USD_PER_GPU = 50;

  void check() {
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
    warnIfCountedTwice(POWER, "power|electricity");
    warnIfCountedTwice(STAFF, "staff");
    values.find(POWER).ifPresent(this::warnOfPower);
    values.list(RENT).forEach(this::warnIfForOneGpu);
    double upfront = values.map(UPFRONT).values().stream().mapToDouble(Double::doubleValue).sum();
    double least = LEAST_USD_PER_GPU * values.get(GPU_COUNT);
    if (upfront > 0 && upfront < least) {
      warn(
          values,
          UPFRONT,
          "upfront_usd is under $50 for each GPU; if it is in thousands, add a k",
          "The purchase is under $50 for each GPU, and may be a slip.");
    } else {
      warnOfCheapHardware(least);
    }
    if (values.get(RESALE) > upfront) {
      warn(
          values,
          RESALE,
          "resale_usd is more than all of upfront_usd; check both",
          "The resale value is more than the purchase, and may be a slip.");
    }
  }

  /** Other costs may hide the slip in the sum. */
  private void warnOfCheapHardware(double least) {
    Values values = scenario.values();
    values
        .map(UPFRONT)
        .forEach(
            (name, usd) -> {
              if (usd > 0 && usd < least && Names.key(name).matches("hardware|servers?|gpus?")) {
                warn(
                    values,
                    UPFRONT,
                    Problem.quote(name)
                        + " is under $50 for each GPU; if it is in thousands, add a k",
                    "The purchase is under $50 for each GPU, and may be a slip.");
              }
            });
  }

  private void warnIfCountedTwice(Key<Values> workedOut, String names) {
    Values values = scenario.values();
    for (String name : values.map(YEARLY).keySet()) {
      if (values.isStated(workedOut) && Names.key(name).matches(names)) {
        warn(
            values,
            workedOut,
            "yearly_usd has "
                + Problem.quote(name)
                + " and "
                + workedOut.name()
                + " works that out again; remove one, or it is counted twice",
            "A yearly cost seems to be counted twice: once as stated, and once as worked out.");
      }
    }
  }

  private void warnOfPower(Values power) {
    if (power.number(IDLE_KW) > power.get(BUSY_KW)) {
      warn(
          power,
          IDLE_KW,
          "power.idle_kw is more than power.kw; check that they are not swapped",
          "The hardware is said to draw more when idle than when busy, which may be a slip.");
    }
    if (power.get(BUSY_KW) > MOST_KW_PER_GPU * scenario.values().get(GPU_COUNT)) {
      warn(
          power,
          BUSY_KW,
          "power.kw is far more than these GPUs draw; if it is in watts, divide it by 1,000",
          "The power drawn is far more than these GPUs use, and may be in watts.");
    }
    if (power.get(ELECTRICITY) > MOST_USD_PER_KWH) {
      warn(
          power,
          ELECTRICITY,
          "power.usd_per_kwh is far above any tariff; if it is in cents, divide it by 100",
          "The price of electricity is far above any tariff, and may be in cents.");
    }
  }

  private void warnIfForOneGpu(Values quote) {
    double gpus = scenario.values().get(GPU_COUNT);
    if (gpus > 1
        && !quote.isStated(RENT_GPUS)
        && UsualPrice.of(scenario.values().get(GPU), scenario.catalog())
            .isFarAbove(quote.get(RENT_PRICE) / gpus)) {
      warn(
          quote,
          RENT_PRICE,
          quote.path(RENT_PRICE)
              + " is read as the price of all the GPUs, and so is under a quarter of the catalog's"
              + " usual rate; add gpu_count to the quote to say how many it pays for",
          "The quote “"
              + quote.get(RENT_NAME)
              + "” is taken to be for all the GPUs, but looks like the price of one.");
    }
  }

  private void warn(Values keys, Key<?> key, String message, String toReaders) {
    scenario.problems().slip(keys.location(key), message, toReaders);
  }
}
