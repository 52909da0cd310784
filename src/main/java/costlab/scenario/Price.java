package costlab.scenario;

import costlab.catalog.ForeignPrice;
import costlab.catalog.Offer;
import costlab.catalog.OfferFlag;
import costlab.catalog.Pricing;
import costlab.catalog.Provider;
import costlab.formula.Expr;
import costlab.formula.Facts;
import costlab.formula.Input;
import costlab.formula.Numbers;
import costlab.formula.Slot;
import costlab.formula.Step;
import costlab.formula.Units;
import costlab.formula.Worksheet;
import costlab.keys.ChoiceType;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.ranking.TagRule;
import costlab.report.Report;
import costlab.report.Value;
import costlab.sheet.FormulaSheet;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;

/** Fills in the inputs of price.sheet from an offer and its provider's terms. */
public final class Price {
  private static final FormulaSheet SHEET = FormulaSheet.named("price");

  public static final Input PRICING = SHEET.input("pricing");
  public static final List<String> PRICINGS = Pricing.NAMED.stream().map(Pricing::id).toList();

  /** Those, and a reservation of any term. */
  public static final ChoiceType PRICING_TYPE = new ChoiceType(PRICINGS, Pricing.ANY_TERM);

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
  private static final Input FOR_ONE_JOB = SHEET.input("is_for_one_job");
  private static final Input TERM = SHEET.input("reserved_months");
  private static final Input DAYS_LEFT = SHEET.input("days_still_valid");
  private static final Input FOREIGN = SHEET.input("foreign_price_per_hour");
  private static final Input RATE = SHEET.input("exchange_rate");
  private static final Input FAMILY = SHEET.input("is_family");

  static final Step TERM_PAID = SHEET.step(Report.TERM_PAID);

  /** Holds {@link #conditions}. */
  public static final Slot.Label CONDITIONS = new Slot.Label("price_conditions");

  /** The id of the tag on a price that is too old. */
  public static final String STALE = "stale";

  public static final List<TagRule> TAGS = SHEET.tags();

  private static final Expr IS_OLD = SHEET.formula("is_old");
  private static final Expr HAS_LAPSED = SHEET.formula("has_lapsed");
  private static final Worksheet AGEING = new Worksheet(List.of(), List.of(IS_OLD, HAS_LAPSED));

  private Price() {}

  /** Whether its age rules it out on that day. */
  public static boolean isOld(Offer offer, LocalDate day, double maxAgeDays) {
    return AGEING.evaluate(age(offer, day, maxAgeDays)).holds(IS_OLD);
  }

  /** Whether its last day has passed on that day. */
  public static boolean hasLapsed(Offer offer, LocalDate day) {
    return AGEING.evaluate(age(offer, day, Double.NaN)).holds(HAS_LAPSED);
  }

  /** One job bears the whole of a term, where a month of use bears a month of it. */
  public static Facts of(
      Offer offer, Provider terms, Policy policy, boolean namesFamily, boolean forOneJob) {
    Facts.Builder facts =
        Facts.builder()
            .putAll(of(offer.pricing()))
            .put(LISTED, offer.usdPerHour())
            .put(LISTED_GPUS, offer.gpuCount())
            .putAll(age(offer, policy.asOf(), policy.maxPriceAgeDays()))
            .put(FOR_ONE_JOB, forOneJob)
            .putAll(termsOf(terms));
    if (offer.foreign() != null) {
      facts.put(FOREIGN, offer.foreign().perHour()).put(RATE, offer.foreign().rate().usd());
    }
    offer.flags().forEach(flag -> facts.put(flag(flag), true));
    return (namesFamily ? facts.put(FAMILY, true) : facts).build();
  }

  public static Facts of(Pricing pricing) {
    return Facts.builder()
        .put(PRICING, Pricing.NAMED.contains(pricing) ? pricing.id() : "reserved-other")
        .put(TERM, pricing.months() > 0 ? pricing.months() : Double.NaN)
        .build();
  }

  static boolean isQuote(Option option) {
    String flag = flag(OfferFlag.QUOTE).name();
    return option.facts().stream().anyMatch(facts -> facts.values().containsKey(flag));
  }

  /** A what-if on a row's price, in whichever currency it is listed. */
  public static Facts times(double factor, Outcome row) {
    return Facts.builder()
        .put(LISTED, factor * row.value(LISTED))
        .put(FOREIGN, factor * row.value(FOREIGN))
        .build();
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

  private static Facts age(Offer offer, LocalDate day, double maxAgeDays) {
    Facts.Builder facts =
        Facts.builder()
            .put(AGE, (double) ChronoUnit.DAYS.between(offer.observedOn(), day))
            .put(MAX_AGE, maxAgeDays);
    if (offer.validUntil() != null) {
      facts.put(DAYS_LEFT, (double) ChronoUnit.DAYS.between(day, offer.validUntil()));
    }
    return facts.build();
  }

  private static Input flag(OfferFlag flag) {
    return SHEET.input(
        flag == OfferFlag.QUOTE ? "vendors_quote" : flag.name().toLowerCase(Locale.ROOT));
  }

  /** What is said of a price that is converted or has a last day; empty for any other. */
  static String conditions(Offer offer, LocalDate asOf) {
    ForeignPrice foreign = offer.foreign();
    String converted =
        foreign == null
            ? ""
            : "The price is "
                + Numbers.bare(foreign.perHour(), Units.NUMBER, Numbers.OPERAND)
                + " "
                + foreign.rate().currency()
                + " an hour for "
                + Numbers.withUnit(offer.gpuCount(), Units.GPUS, Numbers.OPERAND)
                + ", converted at the rate of "
                + new Value.Day(foreign.rate().observedOn()).plain()
                + ". ";
    return (converted
            + (offer.validUntil() == null
                ? ""
                : (hasLapsed(offer, asOf) ? "The price lapsed after " : "The price holds until ")
                    + new Value.Day(offer.validUntil()).plain()
                    + "."))
        .strip();
  }
}
