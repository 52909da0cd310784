package costlab.scenario.plan;

import static costlab.formula.Units.GB;

import costlab.catalog.Provider;
import costlab.formula.Expr;
import costlab.keys.Key;
import costlab.keys.Values;
import costlab.report.Figure;
import costlab.report.Source;
import costlab.report.Text;
import costlab.report.Vendor;
import costlab.scenario.Context;
import costlab.scenario.Scenario;
import costlab.scenario.Sources;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** An item that is a quantity at a rate: tokens, gigabytes, or one flat fee. */
record Metered(Line line, Text basis, List<Source> sources) implements Item {
  private static final Pattern INBOUND =
      Pattern.compile(
          "^(?!.*(egress|out)).*\\b(ingress|inbound|incoming|in$)", Pattern.CASE_INSENSITIVE);

  static Metered tokens(Line line) {
    line.offering(PlanKeys.TOKENS_USED).offering(PlanKeys.TOKEN_PRICE);
    Text basis =
        Text.of(
            "{}, at a stated {} per million.",
            stated(line, PlanKeys.TOKENS_USED),
            stated(line, PlanKeys.TOKEN_PRICE));
    return new Metered(line, basis, List.of());
  }

  static Metered fee(Line line) {
    line.offering(PlanKeys.FEE);
    return new Metered(line, Text.of("A stated flat fee."), List.of());
  }

  /** A provider gives its free egress once, so an item must know what earlier ones have used. */
  static Map<String, Expr> movedBefore(Values entry, List<Item> earlier) {
    List<Item> before = earlier.stream().filter(item -> usesAllowanceOf(entry, item)).toList();
    return before.isEmpty()
        ? Map.of()
        : Map.of("moved_before", PlanSheets.sum(before, item -> item.line().sheet.input("gb")));
  }

  static boolean usesAllowanceOf(Values entry, Item other) {
    return isListedEgress(other.line().keys)
        && other.provider().equals(entry.text(PlanKeys.PROVIDER));
  }

  static Metered gigabytes(Line line, Scenario scenario) {
    Context context = scenario.context();
    line.offering(PlanKeys.GIGABYTES).offering(PlanKeys.GB_PRICE);
    Figure data = stated(line, PlanKeys.GIGABYTES);
    if (line.keys.isStated(PlanKeys.GB_PRICE)) {
      Text basis = Text.of("{}, at a stated {}.", data, stated(line, PlanKeys.GB_PRICE));
      return new Metered(line, basis, List.of());
    }
    HiddenCost charge = HiddenCost.listedFor(line.keys).orElseThrow();
    Provider provider = context.catalog().provider(line.keys.text(PlanKeys.PROVIDER));
    Vendor vendor = context.vendor(provider.name());
    Text basis =
        Double.isNaN(charge.usdPerGb(provider))
            ? Text.of(
                "The catalog has no {} price for {}; give the item a usd_per_gb.",
                charge.id(),
                vendor)
            : Text.of("{}, at the catalog's {}.", data, rate(charge, provider));
    if (charge == HiddenCost.STORAGE) {
      line.given("listed_usd_per_gb", provider.storageUsdPerGbMonth());
    } else {
      questionInbound(line, scenario);
      line.given("is_listed_egress", 1)
          .given("egress_usd_per_gb", provider.egressUsdPerGb())
          .given("egress_free_gb", provider.egressFreeGbPerMonth());
    }
    return new Metered(line, basis, rateSources(charge, provider, vendor));
  }

  private static void questionInbound(Line line, Scenario scenario) {
    if (!line.keys.isStated(PlanKeys.COVERS) && INBOUND.matcher(line.name).find()) {
      scenario
          .problems()
          .slip(
              line.keys.location(PlanKeys.GIGABYTES),
              "this item's name suggests inbound data, but it is priced as egress; give it a usd_per_gb, or add covers: egress",
              line.name + " is priced as egress. If it is inbound data, that is usually free.");
    }
  }

  /** A provider's known price for egress or storage, with what qualifies it. */
  static Text rate(HiddenCost charge, Provider provider) {
    Figure price = new Figure(charge.usdPerGb(provider), PlanKeys.GB_PRICE.input().unit());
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

  static boolean isListedEgress(Values keys) {
    return keys.isStated(PlanKeys.GIGABYTES)
        && !keys.isStated(PlanKeys.GB_PRICE)
        && HiddenCost.coveredBy(keys).contains(HiddenCost.EGRESS);
  }

  private static Figure stated(Line line, Key<Double> key) {
    return new Figure(line.keys.get(key), key.input().unit());
  }
}
