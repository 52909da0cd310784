package costlab.scenario.ownership;

import static costlab.formula.Units.GPUS;
import static costlab.formula.Units.HOURS;
import static costlab.formula.Units.NUMBER;
import static costlab.formula.Units.SHARE;
import static costlab.formula.Units.USD;
import static costlab.formula.Units.USD_PER_HOUR;
import static costlab.formula.Units.YEARS;

import costlab.formula.Range;
import costlab.formula.Unit;
import costlab.keys.ChoiceType;
import costlab.keys.GroupType;
import costlab.keys.Key;
import costlab.keys.ListType;
import costlab.keys.MapType;
import costlab.keys.NameType;
import costlab.keys.NumberType;
import costlab.keys.PlainType;
import costlab.keys.Values;
import costlab.scenario.Billing;
import costlab.scenario.Market;
import costlab.scenario.Price;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The keys of an {@code ownership} scenario. */
final class OwnershipKeys {
  static final Unit KW = Unit.base("kW", "kW");
  static final Unit USD_PER_YEAR = USD.per(YEARS);

  /** The search for the payback month tries each month, and a search has at most 200 tries. */
  private static final int LONGEST_YEARS = 15;

  static final Key<String> GPU = Key.of("gpu", NameType.GPU, "The GPU to buy or rent.").required();
  static final Key<Double> GPU_COUNT =
      Key.number("gpu_count", "GPUs", GPUS, Range.COUNT, "How many GPUs the costs are for.")
          .required();
  static final Key<Double> TERM =
      Key.number(
              "years",
              "term",
              YEARS,
              Range.POSITIVE.upTo(LONGEST_YEARS),
              "How long the hardware is kept.")
          .required();
  static final Key<Double> UTILIZATION =
      Key.number(
              "utilization",
              "utilisation",
              SHARE,
              Range.SHARE_OR_ZERO,
              "The share of all hours in which the GPUs have work.")
          .required();
  static final Key<Map<String, Double>> UPFRONT =
      Key.of(
              "upfront_usd",
              new MapType<>(PlainType.TEXT, new NumberType(USD, Range.NOT_NEGATIVE)),
              "What is paid once, at the start, under names of your choice.")
          .required();
  static final Key<Map<String, Double>> YEARLY =
      Key.of(
          "yearly_usd",
          new MapType<>(PlainType.TEXT, new NumberType(USD_PER_YEAR, Range.NOT_NEGATIVE)),
          "What is paid each year, under names of your choice.");

  static final Key<Double> BUSY_KW =
      Key.number(
              "kw", "draw when busy", KW, Range.POSITIVE, "What all the hardware draws when busy.")
          .required();
  static final Key<Double> IDLE_KW =
      Key.number(
          "idle_kw",
          "draw when idle",
          KW,
          Range.NOT_NEGATIVE,
          "What it draws when idle; the same as kw if not given.");
  static final Key<Double> ELECTRICITY =
      Key.number(
              "usd_per_kwh",
              "price of electricity",
              USD.per(KW.times(HOURS).called("kWh")),
              Range.NOT_NEGATIVE,
              "The price of electricity.")
          .required();
  static final Key<Double> PUE =
      Key.number(
              "pue",
              "PUE",
              NUMBER,
              Range.POSITIVE.from(1).upTo(5),
              "The building's total draw over that of the hardware; 1 leaves cooling out.")
          .byDefault("1");
  static final Key<Values> POWER =
      Key.of(
          "power",
          GroupType.of(BUSY_KW, IDLE_KW, ELECTRICITY, PUE),
          "Works out the electricity bill.");

  static final Key<Double> SALARY =
      Key.number(
              "usd_per_year",
              "cost of a person",
              USD_PER_YEAR,
              Range.NOT_NEGATIVE,
              "The full yearly cost of one person.")
          .required();
  static final Key<Double> GPUS_PER_PERSON =
      Key.number(
              "gpus_per_person",
              "GPUs that one person runs",
              GPUS,
              Range.POSITIVE,
              "How many GPUs take up one person's time.")
          .required();
  static final Key<Values> STAFF =
      Key.of(
          "staff",
          GroupType.of(SALARY, GPUS_PER_PERSON),
          "Works out staff in proportion to the GPUs.");

  static final Key<Double> RESALE =
      Key.number(
              "resale_usd",
              "resale value",
              USD,
              Range.NOT_NEGATIVE,
              "What the hardware sells for at the end of the term.")
          .byDefault("0");
  static final Key<Double> DISCOUNT_RATE =
      Key.number(
              "discount_rate",
              "discount rate",
              SHARE,
              Range.SHARE_OR_ZERO,
              "The yearly cost of capital. Above 0%, every total is a present value.")
          .byDefault("0%");
  static final Key<Double> PRICE_FALL =
      Key.number(
              "rental_price_fall",
              "yearly fall in rental prices",
              SHARE,
              Range.SHARE_OR_ZERO.upTo(0.99),
              "How much rental prices fall each year. A reservation keeps its price until it is renewed.")
          .byDefault("0%");

  static final Key<String> RENT_NAME = Key.text("name", "What the ranking calls it.").required();
  static final Key<String> RENT_PROVIDER =
      Key.of("provider", NameType.PROVIDER, "Who quotes the price, so that any tie is shown.");
  static final Key<String> RENT_PRICING =
      Key.of(
              "pricing",
              new ChoiceType(Price.PRICINGS),
              "How it is sold. Write a savings plan as reserved-1y or reserved-3y.")
          .byDefault("on-demand");
  static final Key<Double> RENT_PRICE =
      Key.number(
              "usd_per_hour",
              "listed price",
              USD_PER_HOUR,
              Range.POSITIVE,
              "The price of all the GPUs together or, with gpu_count, of one instance.")
          .required();
  static final Key<Double> RENT_GPUS =
      Key.number(
          "gpu_count",
          "GPUs at that price",
          GPUS,
          Range.COUNT,
          "The GPUs in one instance, where the price is for an instance.");
  static final Key<List<Values>> RENT =
      Key.of(
          "rent",
          new ListType<>(
              GroupType.of(RENT_NAME, RENT_PROVIDER, RENT_PRICING, RENT_PRICE, RENT_GPUS)),
          "Your own rental quotes. They replace the catalog's offers unless pricing, providers or regions is given too.");

  static final List<Key<?>> ALL =
      Stream.<Key<?>>concat(
              Stream.of(
                  GPU,
                  GPU_COUNT,
                  TERM,
                  UTILIZATION,
                  UPFRONT,
                  YEARLY,
                  POWER,
                  STAFF,
                  RESALE,
                  DISCOUNT_RATE,
                  PRICE_FALL,
                  RENT,
                  Billing.MODE,
                  Market.OWN_PRICE),
              Market.OFFER_KEYS.stream())
          .toList();

  private OwnershipKeys() {}
}
