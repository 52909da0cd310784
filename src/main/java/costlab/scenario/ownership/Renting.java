package costlab.scenario.ownership;

import static costlab.formula.Formulas.ONE;
import static costlab.formula.Formulas.ceil;
import static costlab.formula.Formulas.constant;
import static costlab.formula.Formulas.known;
import static costlab.formula.Formulas.not;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.HOURS_PER_YEAR;
import static costlab.formula.Units.USD;
import static costlab.formula.Units.USD_PER_GPU_HOUR;
import static costlab.formula.Units.USD_PER_HOUR;
import static costlab.formula.Units.YEARS;

import costlab.catalog.Pricing;
import costlab.formula.Expr;
import costlab.formula.Step;
import costlab.scenario.Billing;
import costlab.scenario.Price;

/** What renting the same GPUs costs over the same term. */
final class Renting {
  static final Billing BILLING = new Billing(Owning.COUNT);

  private static final Expr FOR_3_YEARS = Price.PRICING.is(Pricing.RESERVED_3Y.id());

  static final Step COMMITTED = Price.IS_RESERVED;

  private static final Step PRICE_PERIOD =
      step(
          "price_period_years",
          "time for which a price holds",
          YEARS,
          when(FOR_3_YEARS, constant(3, YEARS), constant(1, YEARS)));

  static final Step YEARS_PAID =
      step(
              "years_paid",
              "years paid for",
              YEARS,
              when(
                  COMMITTED,
                  ceil(Owning.YEARS_KEPT.over(PRICE_PERIOD)).times(PRICE_PERIOD),
                  Owning.YEARS_KEPT))
          .noteWhen(
              COMMITTED,
              "A reservation is paid for every hour, used or not, and is renewed in whole periods.");

  static final Step HOURLY =
      step(
          "rent_usd_per_hour",
          "rent for all the GPUs",
          USD_PER_HOUR,
          when(
              known(Price.LISTED_GPUS),
              when(
                  Billing.AS_BILLED,
                  BILLING.instances.times(BILLING.instancePrice),
                  Owning.COUNT.times(Price.PER_GPU_HOUR)),
              Price.LISTED.times(Price.SHARE_PAID)));

  static final Step PER_GPU_HOUR =
      step(
          "rent_usd_per_gpu_hour",
          "rent per GPU-hour",
          USD_PER_GPU_HOUR,
          HOURLY.over(Owning.COUNT));

  private static final Step YEARS_COUNTED =
      step(
              "rent_years",
              "years at today's rent",
              YEARS,
              TimeValue.falling("term", YEARS_PAID, PRICE_PERIOD))
          .noteWhen(
              TimeValue.PRICES_FALL,
              "The price falls by {} a year, which is an assumption. A reservation gains from it only when renewed.",
              OwnershipKeys.PRICE_FALL.input());

  static final Step EVERY_HOUR =
      step(
          "rent_every_hour_usd",
          "rent for every hour",
          USD,
          HOURLY.times(HOURS_PER_YEAR).times(YEARS_COUNTED));

  private static final Expr HOURS_PAID = when(COMMITTED, ONE, Owning.USE);

  static final Step TOTAL =
      step("rent_usd", "cost of renting", USD, EVERY_HOUR.times(HOURS_PAID))
          .noteWhen(
              not(COMMITTED),
              "Only the hours used are paid for, so machines must be released whenever they are idle.")
          .noteWhen(Price.IS_SPOT, "Work lost to interruptions is not counted.");

  private Renting() {}

  /** The rent paid in the first so many years. */
  static Expr paidIn(Expr years) {
    Step counted =
        step(
            "rent_years_so_far",
            "years of rent so far",
            YEARS,
            TimeValue.falling("so_far", years, PRICE_PERIOD));
    return HOURLY.times(HOURS_PER_YEAR).times(counted).times(HOURS_PAID);
  }
}
