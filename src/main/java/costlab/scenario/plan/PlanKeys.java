package costlab.scenario.plan;

import static costlab.formula.Units.GB;
import static costlab.formula.Units.GPUS;
import static costlab.formula.Units.HOURS;
import static costlab.formula.Units.SHARE;
import static costlab.formula.Units.TOKENS;
import static costlab.formula.Units.USD;
import static costlab.formula.Units.USD_PER_GPU_HOUR;

import costlab.formula.Range;
import costlab.formula.Unit;
import costlab.keys.ChoiceType;
import costlab.keys.EitherType;
import costlab.keys.GroupType;
import costlab.keys.Key;
import costlab.keys.ListType;
import costlab.keys.NameType;
import costlab.keys.Values;
import costlab.scenario.Market;
import costlab.scenario.Price;
import java.util.List;
import java.util.stream.Stream;

/** The keys of a plan file. */
final class PlanKeys {
  static final Key<Double> BUDGET =
      Key.number("budget_usd", "budget", USD, Range.POSITIVE, "What the month may cost.");
  static final Key<Double> CONTINGENCY =
      Key.number(
              "contingency",
              "contingency rate",
              SHARE,
              Range.SHARE_OR_ZERO,
              "A share added to the items for the unforeseen.")
          .byDefault("0%");
  static final Key<Double> MONTH =
      Key.number(
          "hours_per_month",
          "length of the month",
          HOURS,
          Range.POSITIVE.upTo(744),
          "The hours of an item that is always on; the lab's if not given.");

  static final Key<String> NAME = Key.text("name", "What to call the item.");
  static final Key<String> NOTE =
      Key.text("note", "A few words shown beside the item, such as what its quantity assumes.");
  static final Key<String> PROVIDER =
      Key.of(
          "provider",
          NameType.PROVIDER,
          "Who sells it: brings its tie, its terms and, where the item has no price, its price.");
  static final Key<String> COVERS =
      Key.of(
          "covers",
          new ChoiceType(Stream.of(HiddenCost.values()).map(HiddenCost::id).toList()),
          "The hidden cost that the item is; taken from its name if not given.");

  static final Key<Double> HOURS_USED =
      Key.number("hours", "hours", HOURS, Range.NOT_NEGATIVE, "Hours on the clock in the month.");
  static final Key<Object> HOURS_OR_ALWAYS =
      Key.of(
          HOURS_USED.name(),
          new EitherType(HOURS_USED.type(), new ChoiceType(List.of("always"))),
          "GPU time: hours on the clock in the month (not GPU-hours), or always.");
  static final Key<Double> GPU_COUNT =
      Key.number("gpu_count", "GPUs", GPUS, Range.COUNT.upTo(1e6), "GPU time: GPUs at once.")
          .byDefault("1");
  static final Key<String> GPU =
      Key.of(
          "gpu",
          NameType.GPU,
          "GPU time: with no usd_per_gpu_hour, it takes the lowest hourly price of this GPU.");
  static final Key<String> PRICING =
      Key.of(
              "pricing",
              new ChoiceType(Price.PRICINGS),
              "GPU time: the kind of price. A reserved one is paid all month.")
          .byDefault("on-demand");
  static final Key<Double> GPU_PRICE =
      Key.number(
          "usd_per_gpu_hour",
          "price",
          USD_PER_GPU_HOUR,
          Range.NOT_NEGATIVE,
          "GPU time: the item's own price.");

  static final Key<Double> TOKENS_USED =
      Key.number("tokens", "tokens", TOKENS, Range.NOT_NEGATIVE, "Tokens bought in the month.");
  static final Key<Double> TOKEN_PRICE =
      Key.number(
          "usd_per_million_tokens",
          "price of a million",
          USD,
          Range.NOT_NEGATIVE,
          "The price of those tokens. Give input and output an item each where they differ.");

  static final Key<Double> GIGABYTES =
      Key.number(
          "gb",
          "data in GB",
          GB,
          Range.NOT_NEGATIVE,
          "Gigabytes moved in the month, or kept all month.");
  static final Key<Double> GB_PRICE =
      Key.number(
          "usd_per_gb",
          "price",
          USD.per(GB),
          Range.NOT_NEGATIVE,
          "The price of those gigabytes; the provider's for egress or storage if not given.");

  static final Key<Double> FEE =
      Key.number("usd", "flat fee", USD, Range.NOT_NEGATIVE, "A flat fee for the month.");

  static final Key<String> SCENARIO =
      Key.text("scenario", "The id of a scenario whose cost is the item's.");
  static final Key<Double> RUNS =
      Key.number(
              "runs",
              "runs in the month",
              Unit.count("run", "runs"),
              Range.NOT_NEGATIVE,
              "How often a job runs in the month; for a service or owned hardware, how many"
                  + " copies run all month.")
          .byDefault("1");

  static final Key<List<Values>> ITEMS =
      Key.of(
              "items",
              new ListType<>(
                  GroupType.of(
                      NAME,
                      NOTE,
                      PROVIDER,
                      COVERS,
                      HOURS_OR_ALWAYS,
                      GPU_COUNT,
                      GPU,
                      PRICING,
                      GPU_PRICE,
                      TOKENS_USED,
                      TOKEN_PRICE,
                      GIGABYTES,
                      GB_PRICE,
                      FEE,
                      SCENARIO,
                      RUNS)),
              "What the month pays for: GPU time, tokens, gigabytes, flat fees and scenarios.")
          .required();

  static final List<Key<?>> ALL =
      List.of(ITEMS, BUDGET, CONTINGENCY, MONTH, Market.REGIONS, Market.DISCOUNT);

  private PlanKeys() {}
}
