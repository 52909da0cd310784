package costlab.scenario.plan;

import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.report.Cautions;
import costlab.report.Figure;
import costlab.report.Report;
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

/** What readers ask of a plan, and what its answer must add. */
record PlanQuestions(Plan plan, HiddenCosts hidden) {
  List<Text> caveats() {
    List<UsedScenario> used = plan.itemsOf(UsedScenario.class);
    List<Text> caveats = new ArrayList<>(List.of(new ByMonth(plan).overrun()));
    List<BeyondItsCost> beyond =
        used.stream()
            .filter(item -> plan.figure(plan.months().of(item).total()).value() != 0)
            .map(item -> BeyondItsCost.of(item, plan))
            .toList();
    // As one line, so that no sum that is owed is folded away behind another.
    caveats.add(beyond.stream().map(BeyondItsCost::owed).reduce(Text.EMPTY, Text::then));
    beyond.forEach(each -> caveats.addAll(each.others()));
    for (GpuTime item : plan.itemsOf(GpuTime.class)) {
      if (item.chosen().filter(UnconfirmedPrice::isIn).isPresent()) {
        caveats.add(
            UnconfirmedPrice.caveat(Text.of("{}", item.name()))
                .then(item.bestConfirmed().map(row -> instead(item, row)).orElse(Text.EMPTY)));
      }
      for (OlderPrice older : item.olderPrices()) {
        caveats.add(
            Text.of("{}: {}", older.reason().opening(), instead(item, older.row())).asDoubt());
      }
    }
    caveats.add(Reservation.caveat(plan));
    caveats.addAll(reservedApart(used));
    Set<String> seen = new HashSet<>();
    used.stream()
        .filter(item -> seen.add(item.report().heading().id()))
        .forEach(item -> caveats.addAll(item.doubts()));
    for (Item item : plan.items()) {
      List<Tag> warnings = item.tags().stream().filter(Cautions::setsApart).toList();
      if (!plan.cost(item).isKnown()) {
        caveats.add(
            Text.of("The cost of {} is unknown.", item.name()).then(item.basis()).asDoubt());
      } else if (!warnings.isEmpty()) {
        caveats.add(Text.of("Note on {}: {}.", item.name(), new Value.Tags(warnings)).decisive());
      }
    }
    for (GpuTime item : plan.itemsOf(GpuTime.class)) {
      item.chosen()
          .map(row -> row.label(Price.CONDITIONS))
          .filter(words -> !words.isEmpty())
          .ifPresent(words -> caveats.add(Text.of("For {}: {}", item.name(), words).decisive()));
      item.cheaperApart()
          .map(
              apart ->
                  Text.of(
                      "{} To keep its GPUs in one machine, the plan pays for idle ones.",
                      instead(item, apart)))
          .or(() -> item.idleGpus(plan.comparison().wording()))
          .ifPresent(caveat -> caveats.add(caveat.decisive()));
    }
    for (Item item : plan.items()) {
      if (item.isReserved() && Math.abs(item.line().keys.number(PlanKeys.GROWTH)) > 0) {
        caveats.add(
            Text.of(
                    "Growth changes the number of GPUs reserved for {}, and not their hours. A reservation cannot shrink within its term, so it is paid in full until it is renewed.",
                    item.name())
                .decisive());
      }
    }
    caveats.addAll(heldThroughout(used));
    caveats.addAll(startingTooLate());
    caveats.add(notDiscounted());
    caveats.addAll(onRegions());
    List<Vendor> vendors = plan.providers().stream().map(plan.context()::vendor).toList();
    if (!vendors.isEmpty()) {
      caveats.add(Text.of("Providers behind these prices: {}.", Text.list(vendors)));
    }
    caveats.add(hidden.leftOut());
    return caveats.stream().filter(caveat -> !caveat.isEmpty()).toList();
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
        .filter(item -> Schedule.monthsRunning(item.line().keys, plan.months().count) == 0)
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
        lines.add(Text.of("For {}, only the regions of its own scenario count.", item.name()));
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

  void addTo(Report.Builder report) {
    if (plan.figure("cost_usd").value() > 0) {
      Item dearest = plan.byCost().get(0);
      report.question(
          "What costs the most?", plan.say(dearest, "dearest_item").then(dearest.basis()));
      if (plan.figure("budget_usd").isKnown()) {
        report.question(
            "How much room does the budget leave?",
            plan.say(dearest, "room_left", "cut_in_all", "cut_in_part"));
      }
      report
          .question("How wrong may the total be?", range())
          .question(
              "What would a year cost?", plan.say(dearest, "a_year", "a_mean_year", "no_year"));
    }
    Text cheaper = cheaperElsewhere();
    if (!cheaper.isEmpty()) {
      report.question("Is the GPU time cheaper elsewhere?", cheaper);
    }
    report.note(
        Text.of(
            "Quantities are as the plan states them. Tax, support plans, failed runs and people's"
                + " time are left out unless they are items."));
    if (plan.items().stream()
        .anyMatch(item -> item.line().keys.isStated(PlanKeys.GROWTH) && !item.sharesATerm())) {
      report.note(
          Text.of("Growth raises an item's cost in proportion, though machines are rented whole."));
    }
    if (!plan.itemsOf(GpuTime.class).isEmpty()) {
      report.note(
          Text.of(
              "An item's hours are billed as one rental. Many short ones cost more where the"
                  + " provider rounds each up, and on spot, lost work is not allowed for."));
    }
  }

  private Text range() {
    List<Item> ranged = plan.items().stream().filter(item -> item.span().isPresent()).toList();
    List<UsedScenario> bare =
        plan.itemsOf(UsedScenario.class).stream().filter(item -> item.span().isEmpty()).toList();
    Text known =
        ranged.isEmpty()
            ? Text.of("No item has a range, so the total is as right as its quantities and prices.")
            : Text.of(
                "From {} to {}, by the range of {}. The other items are taken as exact.",
                plan.figure("total_low_usd"),
                plan.figure("total_high_usd"),
                Plan.names(ranged));
    return known.then(
        bare.isEmpty()
            ? Text.EMPTY
            : Text.of(
                "No range comes with the scenario behind {}, which does not make it exact.",
                Plan.names(bare)));
  }

  private Text cheaperElsewhere() {
    Text answer = Text.EMPTY;
    for (GpuTime item : plan.itemsOf(GpuTime.class)) {
      Optional<Outcome> better =
          item.offers()
              .headline()
              .filter(best -> best.value(GpuTime.COST) < plan.figure(item.cost()).value());
      if (better.isPresent()) {
        answer = answer.then(instead(item, better.get()));
      }
    }
    return answer.isEmpty()
        ? answer
        : answer.then(Text.of("Moving data between providers may cost some of that saving."));
  }

  private Text instead(GpuTime item, Outcome offer) {
    Value.Tags tags = item.tagsOf(offer);
    return Text.of(
        "{} would cost {} {} on the {} at {}{}, against {}.",
        item.name(),
        Figure.of(GpuTime.COST, offer.evaluation()),
        item.line().keys.isStated(PlanKeys.GROWTH) ? "in its first month" : "a month",
        offer.label(Option.GPU),
        plan.context().vendor(offer.label(Option.PROVIDER)),
        tags.tags().isEmpty() ? Text.EMPTY : Text.of(" ({})", tags),
        plan.figure(item.cost()));
  }
}
