package costlab.scenario;

import costlab.catalog.Offer;
import costlab.catalog.OfferFlag;
import costlab.catalog.Provider;
import costlab.formula.Facts;
import costlab.formula.Input;
import costlab.ranking.TagRule;
import costlab.sheet.FormulaSheet;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;

/** Fills in the inputs of price.sheet from an offer and its provider's terms. */
public final class Price {
  private static final FormulaSheet SHEET = FormulaSheet.named("price");

  public static final Input PRICING = SHEET.input("pricing");
  public static final List<String> PRICINGS = PRICING.choices();
  public static final Input LISTED = SHEET.input("listed_usd_per_hour");
  public static final Input LISTED_GPUS = SHEET.input("listed_gpus");
  public static final Input AGE = SHEET.input("price_age_days");
  public static final Input MAX_AGE = SHEET.input("max_price_age_days");
  public static final Input DISCOUNT = SHEET.input("discount");
  public static final Input INCREMENT = SHEET.input("billing_increment_seconds");
  public static final Input MINIMUM = SHEET.input("minimum_billed_seconds");
  public static final Input EGRESS = SHEET.input("egress_usd_per_gb");
  public static final Input FREE_EGRESS = SHEET.input("egress_free_gb");
  public static final Input STORAGE = SHEET.input("storage_usd_per_gb_month");
  private static final Input FAMILY = SHEET.input("is_family");

  public static final List<TagRule> TAGS = SHEET.tags();

  private Price() {}

  public static Facts of(Offer offer, Provider terms, Policy policy, boolean namesFamily) {
    Facts.Builder facts =
        Facts.builder()
            .put(PRICING, offer.pricing().id())
            .put(LISTED, offer.usdPerHour())
            .put(LISTED_GPUS, offer.gpuCount())
            .put(AGE, (double) ChronoUnit.DAYS.between(offer.observedOn(), policy.asOf()))
            .put(MAX_AGE, policy.maxPriceAgeDays())
            .putAll(termsOf(terms));
    offer.flags().forEach(flag -> facts.put(flag(flag), true));
    return (namesFamily ? facts.put(FAMILY, true) : facts).build();
  }

  public static Facts termsOf(Provider terms) {
    return Facts.builder()
        .put(INCREMENT, terms.billingIncrementSeconds())
        .put(MINIMUM, terms.minimumBilledSeconds())
        .put(EGRESS, terms.egressUsdPerGb())
        .put(FREE_EGRESS, terms.egressFreeGbPerMonth())
        .put(STORAGE, terms.storageUsdPerGbMonth())
        .build();
  }

  private static Input flag(OfferFlag flag) {
    return SHEET.input(flag.name().toLowerCase(Locale.ROOT));
  }
}
