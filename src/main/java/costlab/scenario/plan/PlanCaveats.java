package costlab.scenario.plan;

import costlab.ranking.Option;
import costlab.report.Tag;
import costlab.report.Text;
import costlab.report.Value;
import costlab.report.Vendor;
import costlab.scenario.Market;
import costlab.scenario.OlderPrice;
import costlab.scenario.Price;
import costlab.scenario.UnconfirmedPrice;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a plan's answer must add to its total, in the order that a reader needs it. */
record PlanCaveats(Plan plan, HiddenCosts hidden) {
  /** Tags on the terms of a deal, which a plan gives with their sums and need not note again. */
  private static final Set<String> TERMS = Set.of("reserved", "owned", "discount");

  List<Text> all() {
    List<UsedScenario> used = plan.itemsOf(UsedScenario.class);
    List<GpuTime> gpuTime = plan.itemsOf(GpuTime.class);
    List<Text> lines = new ArrayList<>(List.of(new ByMonth(plan).overrun()));
    lines.addAll(beyondTheirCosts(used));
    gpuTime.forEach(item -> lines.addAll(onItsPrice(item)));
    lines.addAll(reservedApart(used));
    Set<String> seen = new HashSet<>();
    used.stream()
        .filter(item -> seen.add(item.report().heading().id()))
        .forEach(item -> lines.addAll(item.doubts()));
    plan.items().forEach(item -> lines.add(onItsCost(item)));
    gpuTime.forEach(item -> lines.addAll(onItsOffer(item)));
    plan.items().forEach(item -> lines.add(onItsGrowth(item)));
    lines.addAll(heldThroughout(used));
    lines.addAll(startingTooLate());
    lines.add(notDiscounted());
    lines.addAll(onRegions());
    lines.add(providers());
    lines.add(hidden.leftOut());
    lines.removeIf(Text::isEmpty);
    return lines;
  }

  private List<Text> beyondTheirCosts(List<UsedScenario> used) {
    List<BeyondItsCost> beyond =
        used.stream()
            .filter(item -> plan.figure(plan.months().of(item).total()).value() != 0)
            .map(item -> BeyondItsCost.of(item, plan))
            .toList();
    List<Text> lines = new ArrayList<>();
    // As one line, so that no sum that is owed is folded away behind another.
    lines.add(
        beyond.stream()
            .map(BeyondItsCost::owed)
            .reduce(Text.EMPTY, Text::then)
            .then(Reservation.caveat(plan)));
    beyond.forEach(each -> lines.addAll(each.others()));
    return lines;
  }

  private List<Text> onItsPrice(GpuTime item) {
    List<Text> lines = new ArrayList<>();
    if (item.chosen().filter(UnconfirmedPrice::isIn).isPresent()) {
      lines.add(
          UnconfirmedPrice.caveat(Text.of("{}", item.name()))
              .then(item.bestConfirmed().map(row -> plan.instead(item, row)).orElse(Text.EMPTY)));
    }
    item.cheaperQuote()
        .map(
            row ->
                Text.of(
                    "A quote of {} is left out: {} To use it, give the item pricing: {}.",
                    plan.comparison().wording().value(Option.OBSERVED_ON, row),
                    plan.instead(item, row),
                    row.label(Option.PRICING)))
        .ifPresent(line -> lines.add(line.asDoubt()));
    for (OlderPrice older : item.olderPrices()) {
      lines.add(
          Text.of("{}: {}", older.reason().opening(), plan.instead(item, older.row())).asDoubt());
    }
    return lines;
  }

  private Text onItsCost(Item item) {
    if (!plan.cost(item).isKnown()) {
      return Text.of("The cost of {} is unknown.", item.name()).then(item.basis()).asDoubt();
    }
    List<Tag> warnings =
        item.tags().stream().filter(tag -> tag.setsApart() && !TERMS.contains(tag.id())).toList();
    return warnings.isEmpty()
        ? Text.EMPTY
        : Text.of("Note on {}: {}.", item.name(), new Value.Tags(warnings)).decisive();
  }

  private List<Text> onItsOffer(GpuTime item) {
    Optional<Text> conditions =
        item.chosen()
            .map(row -> row.label(Price.CONDITIONS))
            .filter(words -> !words.isEmpty())
            .map(words -> Text.of("For {}: {}", item.name(), words));
    Optional<Text> idle =
        item.cheaperApart()
            .map(
                apart ->
                    Text.of(
                        "{} To keep its GPUs in one machine, the plan pays for idle ones.",
                        plan.instead(item, apart)))
            .or(() -> item.idleGpus(plan.comparison().wording()));
    return Stream.concat(conditions.stream(), idle.stream()).map(Text::decisive).toList();
  }

  private static Text onItsGrowth(Item item) {
    return item.isReserved() && Math.abs(item.line().keys.number(PlanKeys.GROWTH)) > 0
        ? Text.of(
                "Growth changes the number of GPUs reserved for {}, and not their hours. A reservation cannot shrink within its term, so it is paid in full until it is renewed.",
                item.name())
            .decisive()
        : Text.EMPTY;
  }

  private List<Text> heldThroughout(List<UsedScenario> used) {
    return used.stream()
        .filter(UsedScenario::sharesATerm)
        .filter(item -> plan.worked().holds(item.line().sheet.formula("holds_spare_terms")))
        .map(
            item ->
                Text.of(
                        "A run of {} outlasts a term, so its busiest month's reservations are held throughout. Fewer may do.",
                        item.name())
                    .decisive())
        .toList();
  }

  private List<Text> startingTooLate() {
    return plan.items().stream()
        .filter(item -> !plan.months().include(item))
        .map(item -> Text.of("{} starts after the plan ends, and is not counted.", item.name()))
        .map(Text::decisive)
        .toList();
  }

  private Text notDiscounted() {
    Set<String> discounted = plan.comparison().scenario().values().map(Market.DISCOUNT).keySet();
    List<Item> items =
        plan.items().stream()
            .filter(item -> !(item instanceof GpuTime time && time.isFromCatalog()))
            .filter(item -> item.providers().stream().anyMatch(discounted::contains))
            .toList();
    return items.isEmpty()
        ? Text.EMPTY
        : Text.of(
                "The plan's discount is not taken off {}, as it is only for GPU time at the catalog's prices.",
                Plan.names(items))
            .decisive();
  }

  /** Runs take turns on a reservation only within one item. */
  private List<Text> reservedApart(List<UsedScenario> used) {
    Map<List<String>, List<Text>> byOffer = new LinkedHashMap<>();
    for (UsedScenario item : used) {
      if (item.sharesATerm() && !item.provider().isEmpty() && plan.cost(item).value() > 0) {
        byOffer
            .computeIfAbsent(
                List.of(item.provider(), item.result(Option.GPU), item.result(Option.PRICING)),
                offer -> new ArrayList<>())
            .add(Text.of("{}", item.name()));
      }
    }
    return byOffer.values().stream()
        .filter(names -> names.size() > 1)
        .map(
            names ->
                Text.of(
                        "{} each pay for a reservation of their own at the same offer. Where their months fall in one term and their runs fit, one would do.",
                        Text.list(names))
                    .decisive())
        .toList();
  }

  /** Another scenario keeps its own choice of offers, which may lie outside the plan's regions. */
  private List<Text> onRegions() {
    List<String> places = plan.comparison().scenario().values().list(Market.REGIONS);
    if (places.isEmpty()) {
      return List.of();
    }
    List<Text> lines = new ArrayList<>();
    for (UsedScenario item : plan.itemsOf(UsedScenario.class)) {
      Value region = item.report().results().get(Option.REGION.name());
      if (region == null) {
        lines.add(
            Text.of(
                    "The plan's regions do not limit {}. Unless its own scenario has the same, it may cost more there.",
                    item.name())
                .decisive());
      } else if (!plan.context().catalog().regions().isInAny(region.plain(), places)) {
        lines.add(
            Text.of(
                    "The plan's regions do not limit {}, which is not known to be in them and may cost more there.",
                    item.name())
                .decisive());
      }
    }
    if (plan.itemsOf(GpuTime.class).stream().anyMatch(GpuTime::isRegional)) {
      lines.add(
          Text.of(
              "GPU time takes only offers known to be in the plan's regions, so others may be cheaper."));
    }
    return lines;
  }

  private Text providers() {
    List<Vendor> vendors = plan.providers().stream().map(plan.context()::vendor).toList();
    return vendors.isEmpty()
        ? Text.EMPTY
        : Text.of("Providers behind these prices: {}.", Text.list(vendors));
  }
}
