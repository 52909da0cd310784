package costlab.scenario;

import static costlab.formula.Formulas.NOTHING;
import static costlab.formula.Formulas.ONE;
import static costlab.formula.Formulas.condition;
import static costlab.formula.Formulas.input;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.DAYS;
import static costlab.formula.Units.GB;
import static costlab.formula.Units.GPUS;
import static costlab.formula.Units.MONTHS;
import static costlab.formula.Units.NUMBER;
import static costlab.formula.Units.SECONDS;
import static costlab.formula.Units.SHARE;
import static costlab.formula.Units.TRUTH;
import static costlab.formula.Units.USD;
import static costlab.formula.Units.USD_PER_GPU_HOUR;
import static costlab.formula.Units.USD_PER_HOUR;

import costlab.catalog.Offer;
import costlab.catalog.OfferFlag;
import costlab.catalog.Pricing;
import costlab.catalog.Provider;
import costlab.formula.Expr;
import costlab.formula.Facts;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.ranking.Option;
import costlab.ranking.Output;
import costlab.ranking.TagRule;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** An offer and its provider's terms as a worksheet's inputs, with the tags that they earn. */
public final class Price {
  public static final List<String> PRICINGS = Stream.of(Pricing.values()).map(Pricing::id).toList();

  public static final Input PRICING = new Input("pricing", "pricing", NUMBER, PRICINGS);
  public static final Input LISTED = input("listed_usd_per_hour", "listed price", USD_PER_HOUR);
  public static final Input LISTED_GPUS = input("listed_gpus", "GPUs at that price", GPUS);
  public static final Input AGE = input("price_age_days", "age of the price", DAYS);
  public static final Input INCREMENT =
      input("billing_increment_seconds", "billing increment", SECONDS);
  public static final Input MINIMUM = input("minimum_billed_seconds", "minimum billed", SECONDS);
  public static final Input EGRESS = input("egress_usd_per_gb", "egress price", USD.per(GB));
  public static final Input FREE_EGRESS = input("egress_free_gb", "free egress", GB);
  public static final Input STORAGE =
      input("storage_usd_per_gb_month", "storage price", USD.per(GB.times(MONTHS)));
  public static final Input DISCOUNT = input("discount", "negotiated discount", SHARE);

  public static final Input MAX_AGE =
      input("max_price_age_days", "oldest price for a headline", DAYS);
  static final Input FAMILY = input("is_family", "the price names only a family", TRUTH);

  public static final Input PER_GPU_RATE = flag(OfferFlag.PER_GPU_RATE);
  public static final Step IS_SPOT = sold(Pricing.SPOT);

  static final Step IS_RESERVED =
      condition(
          "is_reserved", "it is reserved", sold(Pricing.RESERVED_1Y).or(sold(Pricing.RESERVED_3Y)));

  public static final Step LIST_PER_GPU_HOUR =
      step(
          "list_usd_per_gpu_hour",
          "list price per GPU-hour",
          USD_PER_GPU_HOUR,
          LISTED.over(LISTED_GPUS));
  private static final Step DISCOUNTED =
      condition("is_discounted", "it is discounted", DISCOUNT.above(NOTHING));

  /** What is left of a list price. */
  public static final Expr SHARE_PAID = when(DISCOUNTED, ONE.minus(DISCOUNT), ONE);

  public static final Step PER_GPU_HOUR =
      step(
          "usd_per_gpu_hour",
          "price per GPU-hour",
          USD_PER_GPU_HOUR,
          LIST_PER_GPU_HOUR.times(SHARE_PAID));

  public static final List<TagRule> TAGS = tags();

  /** Where the price came from, as the last columns of a ranking. */
  public static final List<Output> PROVENANCE =
      List.of(
          Output.shown(Option.OBSERVED_ON, "Price date"),
          Output.shown(Option.SOURCE, "Source"),
          Output.data(Option.VIA),
          Output.data(Option.PRICING),
          Output.data(Option.INSTANCE),
          Output.data(Option.REGION),
          Output.data(Option.ESTIMATED_AS),
          Output.data(LIST_PER_GPU_HOUR));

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

  private static List<TagRule> tags() {
    List<TagRule> tags = new ArrayList<>();
    tags.add(
        TagRule.of("spot", IS_SPOT, "spot", "The provider may take the machine back at any time."));
    tags.add(
        TagRule.of(
            "community",
            sold(Pricing.COMMUNITY),
            "community",
            "A third party's machine, rented through the provider; reliability and security"
                + " vary."));
    tags.add(
        TagRule.of(
            "serverless",
            sold(Pricing.SERVERLESS),
            "serverless",
            "Billed while code runs on the provider's own platform, which may limit how long and on"
                + " how many GPUs."));
    tags.add(
        TagRule.of(
            "reserved",
            IS_RESERVED,
            "reserved",
            "This rate needs a commitment of a year or more, paid whether or not it is used."));
    for (OfferFlag flag : OfferFlag.values()) {
      TagRule tag = TagRule.of(flag.id(), flag(flag), words(flag), flag(flag).heading() + ".");
      tags.add(flag.isPassedOver() ? tag.passedOver() : tag);
    }
    tags.add(
        TagRule.of(
                "stale",
                condition("is_stale", "the price is stale", AGE.above(MAX_AGE)),
                "",
                "Older than this lab allows for a headline. Check the price before you rely on it.")
            .saying("price over {} old", MAX_AGE)
            .passedOver());
    tags.add(
        TagRule.of(
            "slowest-variant",
            FAMILY,
            "slowest variant assumed",
            "The price names a family of GPUs, so the estimate uses its slowest member."));
    tags.add(
        TagRule.of(
                "discount",
                DISCOUNTED,
                "",
                "A negotiated price, which other customers may not get.")
            .saying("{} off the list price of {}", DISCOUNT, LIST_PER_GPU_HOUR));
    tags.add(Specs.OTHER_STACK);
    return List.copyOf(tags);
  }

  private static String words(OfferFlag flag) {
    return switch (flag) {
      case PER_GPU_RATE -> "priced per GPU";
      case RATE_X_SHAPE -> "machine size from a second source";
      case VARIANT_UNSTATED -> "variant not stated";
      case GPU_ONLY -> "CPU and RAM cost extra";
      case OUT_OF_STOCK -> "out of stock";
      case MARKETPLACE_LOW -> "lowest marketplace offer";
      case FROM_PRICE -> "“starting at” price";
      case CONVERTED_FROM_EUR -> "converted from euros";
      case IMPLAUSIBLE -> "implausible price";
    };
  }

  private static Input flag(OfferFlag flag) {
    return input(flag.name().toLowerCase(Locale.ROOT), flag.meaning(), TRUTH);
  }

  private static Step sold(Pricing pricing) {
    return condition(
        "is_" + pricing.name().toLowerCase(Locale.ROOT),
        "it is " + pricing.id(),
        PRICING.is(pricing.id()));
  }
}
