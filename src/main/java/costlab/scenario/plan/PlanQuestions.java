package costlab.scenario.plan;

import costlab.ranking.Outcome;
import costlab.report.Report;
import costlab.report.Text;
import java.util.List;
import java.util.Optional;

/** What readers ask of a plan, and what its sum leaves out. */
record PlanQuestions(Plan plan) {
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
        answer = answer.then(plan.instead(item, better.get()));
      }
    }
    return answer.isEmpty()
        ? answer
        : answer.then(Text.of("Moving data between providers may cost some of that saving."));
  }
}
