package costlab.scenario.plan;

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
  static final Key<Double> MONTHS = PlanSheets.TOTALS.number("months");
  static final Key<Double> BUDGET = PlanSheets.TOTALS.number("budget_usd");
  static final Key<Double> CONTINGENCY = PlanSheets.TOTALS.number("contingency");
  static final Key<Double> MONTH = PlanSheets.GPU_TIME.number("hours_per_month");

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

  static final Key<Double> HOURS_USED = PlanSheets.GPU_TIME.number("hours");
  static final Key<Object> HOURS_OR_ALWAYS =
      Key.of(
          HOURS_USED.name(),
          new EitherType(HOURS_USED.type(), new ChoiceType(List.of("always"))),
          "GPU time: hours on the clock in the month (not GPU-hours), or always.");
  static final Key<Double> GPU_COUNT = PlanSheets.GPU_TIME.number("gpu_count");
  static final Key<String> GPU =
      Key.of(
          "gpu",
          NameType.GPU,
          "GPU time: with no usd_per_gpu_hour, it takes the lowest hourly price of this GPU.");
  static final Key<String> PRICING =
      Key.of(
              "pricing",
              Price.PRICING_TYPE,
              "GPU time: the kind of price. A reserved one is paid all month.")
          .byDefault("on-demand");
  static final Key<Double> GPU_PRICE =
      PlanSheets.GPU_TIME.number("own_price").named("usd_per_gpu_hour");

  static final Key<Double> TOKENS_USED = PlanSheets.TOKENS.number("tokens");
  static final Key<Double> TOKEN_PRICE = PlanSheets.TOKENS.number("usd_per_million_tokens");

  static final Key<Double> GIGABYTES = PlanSheets.DATA.number("gb");
  static final Key<Double> GB_PRICE = PlanSheets.DATA.number("usd_per_gb");

  static final Key<Double> FEE = PlanSheets.FEE.number("usd");

  static final Key<String> SCENARIO =
      Key.text("scenario", "The id of a scenario whose cost is the item's.");
  static final Key<Double> RUNS = PlanSheets.SCENARIO.number("runs");

  static final Key<Double> FROM_MONTH = PlanSheets.SCHEDULE.number("from_month");
  static final Key<Double> TO_MONTH = PlanSheets.SCHEDULE.number("to_month");
  static final Key<Double> GROWTH = PlanSheets.SCHEDULE.number("growth");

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
                      RUNS,
                      FROM_MONTH,
                      TO_MONTH,
                      GROWTH)),
              "What a month pays for: GPU time, tokens, gigabytes, flat fees and scenarios.")
          .required();

  static final List<Key<?>> ALL =
      List.of(ITEMS, MONTHS, BUDGET, CONTINGENCY, MONTH, Market.REGIONS, Market.DISCOUNT);

  private PlanKeys() {}
}
