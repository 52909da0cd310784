package costlab.scenario.ownership;

import static costlab.formula.Units.GPUS;
import static costlab.formula.Units.USD;
import static costlab.formula.Units.USD_PER_HOUR;
import static costlab.formula.Units.YEARS;
import static costlab.scenario.ownership.Ownership.SHEET;

import costlab.formula.Range;
import costlab.keys.GroupType;
import costlab.keys.Key;
import costlab.keys.ListType;
import costlab.keys.MapType;
import costlab.keys.NameType;
import costlab.keys.NumberType;
import costlab.keys.PlainType;
import costlab.keys.Values;
import costlab.scenario.Market;
import costlab.scenario.Price;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The keys of an {@code ownership} scenario. Those that are inputs are declared in its sheets. */
final class OwnershipKeys {
  static final Key<String> GPU = Key.of("gpu", NameType.GPU, "The GPU to buy or rent.").required();
  static final Key<Double> GPU_COUNT = SHEET.number("gpu_count");
  static final Key<Double> TERM = SHEET.number("years");
  static final Key<Double> UTILIZATION = SHEET.number("utilization");
  static final Key<Map<String, Double>> UPFRONT =
      Key.of(
              "upfront_usd",
              new MapType<>(PlainType.TEXT, new NumberType(USD, Range.NOT_NEGATIVE)),
              "What is paid once, at the start, under names of your choice.")
          .required();
  static final Key<Map<String, Double>> YEARLY =
      Key.of(
          "yearly_usd",
          new MapType<>(PlainType.TEXT, new NumberType(USD.per(YEARS), Range.NOT_NEGATIVE)),
          "What is paid each year, under names of your choice.");

  static final Key<Double> BUSY_KW = SHEET.number("kw");
  static final Key<Double> IDLE_KW = SHEET.number("idle_kw");
  static final Key<Double> ELECTRICITY = SHEET.number("usd_per_kwh");
  static final Key<Values> POWER =
      Key.of(
          "power",
          GroupType.of(BUSY_KW, IDLE_KW, ELECTRICITY, SHEET.number("pue")),
          "Works out the electricity bill.");

  static final Key<Values> STAFF =
      Key.of(
          "staff",
          GroupType.of(SHEET.number("usd_per_year"), SHEET.number("gpus_per_person")),
          "Works out staff in proportion to the GPUs.");

  static final Key<Double> RESALE = SHEET.number("resale_usd");
  static final Key<Double> PRICE_FALL = SHEET.number("rental_price_fall");

  static final Key<String> RENT_NAME = Key.text("name", "What the ranking calls it.").required();
  static final Key<String> RENT_PROVIDER =
      Key.of("provider", NameType.PROVIDER, "Who quotes the price, so that any tie is shown.");
  static final Key<String> RENT_PRICING =
      Key.of(
              "pricing",
              Price.PRICING_TYPE,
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
                  SHEET.number("discount_rate"),
                  PRICE_FALL,
                  RENT,
                  SHEET.choice("billing"),
                  Market.OWN_PRICE),
              Market.OFFER_KEYS.stream())
          .toList();

  private OwnershipKeys() {}
}
