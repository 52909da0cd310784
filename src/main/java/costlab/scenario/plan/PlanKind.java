package costlab.scenario.plan;

import costlab.formula.Facts;
import costlab.formula.Field;
import costlab.formula.Section;
import costlab.formula.Step;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.keys.Key;
import costlab.keys.Values;
import costlab.ranking.Calculation;
import costlab.ranking.CostModel;
import costlab.ranking.Option;
import costlab.ranking.Output;
import costlab.report.CostPeriod;
import costlab.report.Exhibit;
import costlab.report.Report;
import costlab.report.Value;
import costlab.scenario.Comparison;
import costlab.scenario.Kind;
import costlab.scenario.NamedFiles;
import costlab.scenario.Scenario;
import costlab.scenario.Sensitivity;
import costlab.scenario.Supplied;
import costlab.scenario.Titles;
import costlab.scenario.WhatIfCharts;
import costlab.sheet.Chapter;
import costlab.sheet.FormulaSheet;
import costlab.sheet.ModelFrame;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The {@code plan} kind. */
public final class PlanKind implements Kind {
  /** The dearest items get a what-if table each. */
  private static final int USUAL_WHAT_IFS = 3;

  @Override
  public String id() {
    return "plan";
  }

  @Override
  public String name() {
    return "Plan";
  }

  @Override
  public String question() {
    return "What will a month or a quarter cost?";
  }

  @Override
  public CostPeriod period() {
    return CostPeriod.MONTH;
  }

  @Override
  public List<Key<?>> keys() {
    return PlanKeys.ALL;
  }

  @Override
  public String title(Values values) {
    int months = values.get(PlanKeys.MONTHS).intValue();
    return (months == 1 ? "A monthly plan of " : "A plan for " + months + " months, of ")
        + Titles.count(values.list(PlanKeys.ITEMS), "item");
  }

  /** An item has one form, and takes no key of another. */
  @Override
  public boolean isEditable(String path, Values values) {
    for (Values item : values.list(PlanKeys.ITEMS)) {
      if (Schedule.KEYS.stream().anyMatch(key -> path.equals(item.path(key)))) {
        return values.get(PlanKeys.MONTHS) > 1;
      }
      if (path.equals(item.path(PlanKeys.RUNS))) {
        return item.isStated(PlanKeys.SCENARIO);
      }
      if (path.equals(item.path(PlanKeys.GPU_COUNT)) || path.equals(item.path(PlanKeys.PRICING))) {
        return item.isStated(PlanKeys.HOURS_OR_ALWAYS);
      }
    }
    return true;
  }

  /** A note often says what its item's numbers assume. */
  @Override
  public Supplied changedFrom(Supplied written, Supplied changed) {
    Supplied plan = changed;
    for (String item : NamedFiles.items(changed, PlanKeys.ITEMS)) {
      String note = item + "." + PlanKeys.NOTE.name();
      if (changed.at(note).isPresent()
          && changed.differsAt(item, written)
          && !changed.differsAt(note, written)) {
        plan = plan.without(note);
      }
    }
    return plan;
  }

  @Override
  public List<Chapter> formulas() {
    return PlanSheets.chapters();
  }

  @Override
  public Report report(Scenario stated) {
    Field month = month(stated);
    List<Item> items = Items.read(stated, month.value());
    Months months = new Months(stated, items);
    FormulaSheet totals = PlanSheets.totals(items, months);
    Calculation calculation = calculation(stated.values(), month, items, months, totals);

    List<Report> used =
        items.stream()
            .filter(UsedScenario.class::isInstance)
            .map(item -> ((UsedScenario) item).report())
            .toList();
    Scenario scenario =
        used.stream().anyMatch(each -> each.heading().illustrative())
            ? stated.asIllustrative()
            : stated;

    Comparison comparison = new Comparison(scenario, calculation);
    Plan plan = new Plan(items, months, totals, calculation.evaluation(), comparison);
    warnOfUnknownCosts(plan, scenario.problems());

    Breakdown breakdown = new Breakdown(plan);
    HiddenCosts hidden = new HiddenCosts(plan);
    Report.Builder report =
        comparison
            .report(plan.caption(), new PlanCaveats(plan, hidden).all())
            .result("within_budget", againstBudget(plan, "headroom_usd", "within_budget"))
            .result(
                "high_end_within_budget",
                againstBudget(plan, "high_headroom_usd", "high_end_within_budget"))
            .result("signs_past_budget", againstBudget(plan, "headroom_usd", "signs_past_budget"))
            .result(
                "tags",
                new Value.Tags(
                    items.stream()
                        .filter(plan.months()::include)
                        .flatMap(item -> item.tags().stream())
                        .distinct()
                        .toList()));
    report.result(Report.KNOWN, plan.figure(Report.KNOWN));
    report.result(Report.SIGNED, plan.figure(Report.SIGNED));
    new ByMonth(plan).addTo(report);
    breakdown.chart().ifPresent(report::exhibit);
    report.exhibit(breakdown.items()).exhibit(hidden.table());
    breakdown.offers().ifPresent(report::exhibit);
    report.exhibits(whatIfs(plan, comparison));
    new WhatIfCharts(comparison).tornado().ifPresent(report::exhibit);
    report.exhibit(comparison.inputsTable());
    new PlanQuestions(plan).addTo(report);
    items.forEach(item -> report.sources(item.sources()));
    for (Report each : used) {
      report.related(List.of(each.heading().id())).disclose(each.disclosure().vendors());
    }
    return report
        .drivers(drivers(plan))
        .providers(plan.providers())
        .sources(hidden.sources())
        .build();
  }

  /** The dearest item first. GPU time at a catalog price has keys to change that are no fields. */
  private static List<String> drivers(Plan plan) {
    List<String> keys = new ArrayList<>();
    for (Item item : plan.byCost()) {
      Values stated = item.line().keys;
      if (stated.isStated(PlanKeys.HOURS_OR_ALWAYS)) {
        Stream.of(PlanKeys.HOURS_OR_ALWAYS, PlanKeys.GPU_PRICE, PlanKeys.GPU_COUNT)
            .map(stated::path)
            .forEach(keys::add);
      } else {
        item.line().fields.forEach(field -> keys.add(field.key()));
      }
    }
    return keys;
  }

  private static Field month(Scenario scenario) {
    Field field = scenario.values().field(PlanKeys.MONTH, GpuTime.MONTH);
    double hours = field.stated() ? field.value() : scenario.context().policy().hoursPerMonth();
    return new Field(field.key(), field.input(), field.range(), hours, field.stated());
  }

  private static Calculation calculation(
      Values keys, Field month, List<Item> items, Months months, FormulaSheet totals) {
    Facts.Builder facts = Facts.builder().putAll(HiddenCosts.coveredBy(items));
    List<Section> sections = new ArrayList<>();
    List<Field> fields = new ArrayList<>();
    fields.add(keys.field(PlanKeys.BUDGET, totals.input("budget_usd")));
    fields.add(keys.field(PlanKeys.CONTINGENCY, totals.input("contingency")));
    fields.add(month);
    for (Item item : items) {
      // The last step bears the item's name, and a folded section shows it beside the title.
      int number = item.line().number;
      sections.add(
          Section.of(
              item.line().id(), "What does item " + number + " cost?", months.of(item).total()));
      facts.putAll(item.line().facts.build());
      fields.addAll(item.line().fields);
    }
    months.section().ifPresent(sections::add);
    Step objective = totals.step(months.areSeveral() ? "total_usd" : "cost_usd");
    CostModel model =
        totals.model(
            new ModelFrame(
                objective,
                /* highestFirst= */ false,
                sections,
                List.of(),
                months.formulas(totals)));
    Optional<LocalDate> oldestPrice =
        items.stream().flatMap(item -> item.pricedOn().stream()).min(Comparator.naturalOrder());
    Option sole =
        oldestPrice
            .map(date -> Option.SOLE.with(Option.OBSERVED_ON, date.toString()))
            .orElse(Option.SOLE);
    return Calculation.of(model, facts.build(), fields, List.of(sole));
  }

  private static void warnOfUnknownCosts(Plan plan, Problems problems) {
    for (Item item : plan.items()) {
      if (!plan.cost(item).isKnown()) {
        problems.warning(
            item.line().keys.location(),
            "the cost of "
                + Problem.quote(item.name())
                + " is unknown, so the plan has no total. "
                + item.basis().plain());
      }
    }
  }

  /** Blank where there is no budget, or no such total. */
  private static Value againstBudget(Plan plan, String headroom, String condition) {
    return plan.figure(headroom).isKnown()
        ? new Value.Flag(plan.worked().holds(plan.totals().formula(condition)))
        : Value.BLANK;
  }

  /** Doubling an item's first or last month could move it out of the plan. */
  private static boolean isAMonth(Field field, Item item) {
    return Stream.of(PlanKeys.FROM_MONTH, PlanKeys.TO_MONTH)
        .anyMatch(key -> item.line().keys.path(key).equals(field.key()));
  }

  private static List<? extends Exhibit> whatIfs(Plan plan, Comparison comparison) {
    FormulaSheet totals = plan.totals();
    Sensitivity sensitivity = new Sensitivity(comparison);
    String[] keys =
        plan.byCost().stream()
            .filter(item -> plan.figure("cost_usd").isKnown())
            .flatMap(
                item ->
                    item.line().fields.stream().filter(field -> !isAMonth(field, item)).limit(1))
            .limit(USUAL_WHAT_IFS)
            .map(Field::key)
            .toArray(String[]::new);
    return sensitivity.tables(
        sensitivity.usual(keys),
        List.of(
            Output.shown(totals.step("total_usd"), "Total"),
            Output.data(totals.step("cost_usd")),
            Output.data(totals.step("cost_high_usd")),
            Output.shown(
                totals.step("headroom_usd"),
                plan.figure("budget_usd").isKnown() ? "Budget left" : ""),
            Output.shown(
                totals.step("total_high_usd"),
                plan.figure("cost_high_usd").isKnown() ? "High end" : "")));
  }
}
