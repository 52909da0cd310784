package costlab.scenario.plan;

import static costlab.formula.Formulas.NOTHING;
import static costlab.formula.Formulas.constant;
import static costlab.formula.Formulas.input;
import static costlab.formula.Formulas.max;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.sum;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.GB;
import static costlab.formula.Units.TOKENS;
import static costlab.formula.Units.TRUTH;
import static costlab.formula.Units.USD;

import costlab.catalog.Provider;
import costlab.formula.Constant;
import costlab.formula.Expr;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.keys.Key;
import costlab.keys.Values;
import costlab.report.Figure;
import costlab.report.Source;
import costlab.report.Text;
import costlab.report.Vendor;
import costlab.scenario.Context;
import costlab.scenario.Price;
import costlab.scenario.Sources;
import java.util.List;

/** An item that is a quantity at a rate: tokens, gigabytes, or one flat fee. */
record Metered(Line line, Step cost, Text basis, List<Source> sources) implements Item {
  private static final Input DATA = PlanKeys.GIGABYTES.input();
  private static final Input GB_PRICE = PlanKeys.GB_PRICE.input();
  private static final Input MOVED_BEFORE = input("moved_before", "earlier items' egress", GB);
  private static final Input SHARES_ALLOWANCE =
      input("shares_allowance", "an earlier item uses the allowance", TRUTH);
  private static final Constant NO_DATA = constant(0, GB);

  private static final Step TOKEN_COST =
      cost(
          PlanKeys.TOKENS_USED
              .input()
              .over(constant(1e6, TOKENS))
              .times(PlanKeys.TOKEN_PRICE.input()));
  private static final Step FEE_COST = cost(PlanKeys.FEE.input());
  private static final Step DATA_COST = cost(DATA.times(GB_PRICE));

  private static final Step ALLOWANCE =
      step(
          "allowance_gb",
          "free allowance",
          GB,
          when(
              SHARES_ALLOWANCE,
              max(Price.FREE_EGRESS.minus(MOVED_BEFORE), NO_DATA),
              Price.FREE_EGRESS));
  private static final Step EGRESS_COST =
      cost(when(Price.FREE_EGRESS.above(NOTHING), max(DATA.minus(ALLOWANCE), NO_DATA), DATA)
              .times(Price.EGRESS))
          .noteWhen(
              Price.FREE_EGRESS.above(NOTHING),
              "Assumes that nothing outside these items uses the month's free allowance.");

  static Metered tokens(Line line) {
    line.offering(PlanKeys.TOKENS_USED).offering(PlanKeys.TOKEN_PRICE);
    Text basis =
        Text.of(
            "{}, at a stated {} per million.",
            stated(line, PlanKeys.TOKENS_USED),
            stated(line, PlanKeys.TOKEN_PRICE));
    return new Metered(line, line.outcome(TOKEN_COST, ""), basis, List.of());
  }

  static Metered fee(Line line) {
    line.offering(PlanKeys.FEE);
    return new Metered(line, line.outcome(FEE_COST, ""), Text.of("A stated flat fee."), List.of());
  }

  /** Earlier items matter since a provider gives its free egress once, not once an item. */
  static Metered gigabytes(Line line, Context context, List<Item> earlier) {
    line.offering(PlanKeys.GIGABYTES);
    Figure data = stated(line, PlanKeys.GIGABYTES);
    if (line.keys().isStated(PlanKeys.GB_PRICE)) {
      line.offering(PlanKeys.GB_PRICE);
      Text basis = Text.of("{}, at a stated {}.", data, stated(line, PlanKeys.GB_PRICE));
      return new Metered(line, line.outcome(DATA_COST, ""), basis, List.of());
    }
    HiddenCost charge = HiddenCost.listedFor(line.keys()).orElseThrow();
    Provider provider = context.catalog().provider(line.keys().text(PlanKeys.PROVIDER));
    Vendor vendor = context.vendor(provider.name());
    Text basis =
        Double.isNaN(charge.usdPerGb(provider))
            ? Text.of(
                "The catalog has no {} price for {}; give the item a usd_per_gb.",
                charge.id(),
                vendor)
            : Text.of("{}, at the catalog's {}.", data, rate(charge, provider));
    if (charge == HiddenCost.STORAGE) {
      line.given(GB_PRICE, provider.storageUsdPerGbMonth());
      return new Metered(
          line, line.outcome(DATA_COST, ""), basis, rateSources(charge, provider, vendor));
    }
    List<Input> before =
        earlier.stream()
            .filter(item -> isListedEgress(item) && item.provider().equals(provider.name()))
            .map(item -> item.line().own(DATA))
            .toList();
    line.sharing(MOVED_BEFORE, sum(before))
        .given(SHARES_ALLOWANCE, before.isEmpty() ? 0 : 1)
        .given(Price.EGRESS, provider.egressUsdPerGb())
        .given(Price.FREE_EGRESS, provider.egressFreeGbPerMonth());
    return new Metered(
        line, line.outcome(EGRESS_COST, ""), basis, rateSources(charge, provider, vendor));
  }

  /** A provider's known price for egress or storage, with what qualifies it. */
  static Text rate(HiddenCost charge, Provider provider) {
    Figure price = new Figure(charge.usdPerGb(provider), GB_PRICE.unit());
    if (charge == HiddenCost.STORAGE) {
      return Text.of("{} a month", price)
          .then(
              provider.storageKind().isEmpty()
                  ? Text.EMPTY
                  : Text.of("({})", provider.storageKind()));
    }
    return provider.egressFreeGbPerMonth() > 0
        ? Text.of("{} after {} free", price, new Figure(provider.egressFreeGbPerMonth(), GB))
        : Text.of("{}", price);
  }

  static List<Source> rateSources(HiddenCost charge, Provider provider, Vendor vendor) {
    return charge == HiddenCost.STORAGE
        ? terms("Storage price", vendor, provider.storageSource())
        : terms("Egress price", vendor, provider.egressSource());
  }

  /** None where the catalog gives no source. */
  static List<Source> terms(String subject, Vendor vendor, String source) {
    return source.isEmpty()
        ? List.of()
        : List.of(
            new Source(
                subject, Text.of("{}: {}", vendor, Sources.cite(subject, source).citation())));
  }

  private static boolean isListedEgress(Item item) {
    Values keys = item.line().keys();
    return keys.isStated(PlanKeys.GIGABYTES)
        && !keys.isStated(PlanKeys.GB_PRICE)
        && item.covers().contains(HiddenCost.EGRESS);
  }

  private static Figure stated(Line line, Key<Double> key) {
    return new Figure(line.keys().get(key), key.input().unit());
  }

  private static Step cost(Expr formula) {
    return step("cost_usd", "cost", USD, formula);
  }
}
