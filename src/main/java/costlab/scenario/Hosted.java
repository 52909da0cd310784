package costlab.scenario;

import costlab.catalog.ApiPlausibility;
import costlab.catalog.ApiPrice;
import costlab.formula.Facts;
import costlab.formula.Slot;
import costlab.keys.GroupType;
import costlab.keys.Key;
import costlab.keys.Values;
import costlab.ranking.Calculation;
import costlab.ranking.Option;
import costlab.sheet.FormulaSheet;
import java.util.List;

/** Fills in the inputs of hosted.sheet from the catalog's offers of a scenario's model. */
public final class Hosted {
  private static final FormulaSheet SHEET = FormulaSheet.named("hosted");

  public static final Key<Values> API_PRICE =
      Key.of(
          "api_price",
          new GroupType(
              SHEET.keys(
                  "input_usd_per_million",
                  "cached_input_usd_per_million",
                  "output_usd_per_million")),
          "A per-token price to compare renting with, in place of the catalog's cheapest. The page calls it an assumption.");

  private Hosted() {}

  /** A kind's sheet that uses hosted.sheet. */
  public static TokenOffers.Tariff sheet(String name) {
    return TokenOffers.Tariff.of(name, "Paying by the token", "what_is_bought", "what_is_cached");
  }

  public static TokenOffers offers(
      TokenOffers.Tariff sheet, Scenario scenario, Calculation rented) {
    Context context = scenario.context();
    List<Option> options =
        context.catalog().tokenPrices().hosting(scenario.values().text(Shape.MODEL)).stream()
            .map(price -> option(context, price))
            .toList();
    return new TokenOffers(sheet, context, rented, options, scenario.values().isStated(API_PRICE));
  }

  private static Option option(Context context, ApiPrice price) {
    ApiPrice.Hosting hosting = price.hosting();
    return TokenOffers.option(context, price.identity(), price)
        .with(new Slot.Label("their_model_id"), hosting.id())
        .with(new Slot.Label("variant"), (hosting.variant() + " " + hosting.precision()).strip())
        .with(
            Facts.builder()
                .put(SHEET.input("listed_input_price"), price.usdPerMillionInput())
                .put(SHEET.input("listed_cached_price"), price.usdPerMillionCachedInput())
                .put(SHEET.input("listed_output_price"), price.usdPerMillionOutput())
                .put(SHEET.input("api_context_tokens"), hosting.contextTokens())
                .put(
                    SHEET.input("has_one_source"),
                    price.flags().contains(ApiPrice.Caution.SINGLE_SOURCE))
                .put(
                    SHEET.input("may_be_a_slip"),
                    ApiPlausibility.slip(price, context.catalog()).isPresent())
                .put(SHEET.input("is_reasoning_variant"), hosting.isReasoning())
                .put(SHEET.input("is_routed"), price.flags().contains(ApiPrice.Caution.HF_ROUTER))
                .build());
  }
}
