package costlab.scenario.plan;

import costlab.formula.Quantity;
import costlab.formula.Slot;
import costlab.formula.Step;
import costlab.formula.Substitution.Naming;
import costlab.formula.Unit;
import costlab.formula.Units;
import costlab.input.Location;
import costlab.keys.Values;
import costlab.ranking.Calculation;
import costlab.ranking.Option;
import costlab.report.CostPeriod;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Source;
import costlab.report.Tag;
import costlab.report.Text;
import costlab.report.Value;
import costlab.report.Vendor;
import costlab.scenario.Scenario;
import costlab.sheet.FormulaSheet;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Another scenario's answer as an item, with all that qualifies that answer. */
record UsedScenario(
    Line line, Optional<Bounds> span, Report report, Period period, double monthHours)
    implements Item {
  private static final String COST = "cost_usd";
  private static final String LOW = "cost_low_usd";
  private static final String HIGH = "cost_high_usd";

  /** Plans within plans would otherwise multiply them. */
  private static final int MOST_DOUBTS = 4;

  private static final Tag ILLUSTRATIVE =
      new Tag("illustrative", "illustrative", "The scenario rests on made-up figures.", false);

  /** What the scenario's cost pays for, and the sheet in the words for that. */
  private record Period(String id, String afterCost, FormulaSheet sheet) {
    static final Period JOB = of("job", "cost of the job", "for the job");
    static final Period MONTH = of("month", "cost of a month", "a month");
    static final Period TERM = of("term", "cost of the whole term", "over the whole term");

    private static Period of(String id, String cost, String afterCost) {
      Function<Quantity, Naming> naming =
          each ->
              switch (each.name()) {
                case "its_" + COST -> new Naming(each.name(), cost, each.unit());
                case "its_" + LOW -> new Naming(each.name(), cost + ", low end", each.unit());
                case "its_" + HIGH -> new Naming(each.name(), cost + ", high end", each.unit());
                case "runs" ->
                    id.equals("job")
                        ? Naming.of(each)
                        : new Naming(
                            each.name(), "copies running all month", Unit.count("copy", "copies"));
                default -> Naming.of(each);
              };
      return new Period(id, afterCost, PlanSheets.SCENARIO.with(Map.of(), naming));
    }
  }

  /** Empty where the scenario cannot be used, which is then an error. */
  static Optional<Item> of(int number, Values entry, Scenario scenario, double monthHours) {
    Location at = entry.location(PlanKeys.SCENARIO);
    Optional<Report> found = scenario.others().report(entry.get(PlanKeys.SCENARIO), at);
    if (found.isEmpty()) {
      return Optional.empty();
    }
    Report report = found.get();
    Period period =
        switch (Objects.requireNonNull(report.heading().period())) {
          case JOB -> Period.JOB;
          case MONTH -> Period.MONTH;
          case TERM -> Period.TERM;
        };
    String name = entry.text(PlanKeys.NAME);
    Line line =
        new Line(
            number,
            name.isBlank() ? report.heading().title() : name,
            entry,
            QuieterTerms.of(period.sheet(), entry, report.number(Report.TERM_PAID), scenario),
            Map.of(),
            scenario.context());
    line.offering(PlanKeys.RUNS).given("years", report.number("years"));
    line.given("its_term_months", report.number(Report.TERM_PAID))
        .given("its_hours", report.number("wall_hours"))
        .given("its_hours_low", report.number(Report.FAST_END))
        .given("its_hours_high", report.number(Report.SLOW_END))
        .given("its_storage_usd", report.number("storage_usd"))
        .given("its_egress_usd", report.number("egress_usd"));
    line.given("months", scenario.values().get(PlanKeys.MONTHS))
        .given("from_month", entry.get(PlanKeys.FROM_MONTH));
    line.facts.put(line.sheet.input("period"), period.id());
    for (String result : List.of(COST, LOW, HIGH, Report.UNPRICED, Report.SIGNED, "reserved_usd")) {
      line.given("its_" + result, report.number(result));
    }
    Optional<Bounds> span =
        Double.isNaN(report.number(LOW) + report.number(HIGH))
            ? Optional.empty()
            : Optional.of(
                new Bounds(line.outcome(LOW, ", low end"), line.outcome(HIGH, ", high end")));
    return Optional.of(new UsedScenario(line, span, report, period, monthHours));
  }

  @Override
  public Text basis() {
    Value link = new Value.ScenarioLink(report.heading().title(), report.heading().id());
    Figure its = Figure.usd(report.number(COST));
    if (!its.isKnown()) {
      return Text.of("The scenario “{}” gives no cost for a job, a month or a term.", link);
    }
    Figure times = new Figure(line.keys.get(PlanKeys.RUNS), line.sheet.input("runs").unit());
    String gpu = result(Option.GPU);
    return Text.of(
            "{} of “{}”, at {} {}{}.",
            times,
            link,
            its,
            period.afterCost(),
            gpu.isEmpty() ? "" : " on the " + gpu)
        .then(sharedTerm())
        .then(choice())
        .then(otherMonth());
  }

  @Override
  public Optional<Step> unpriced() {
    return report.results().get(Report.UNPRICED) instanceof Figure left && left.value() != 0
        ? Optional.of(line.outcome(Report.UNPRICED, ", charges of unknown price"))
        : Optional.empty();
  }

  @Override
  public String provider() {
    return report.results().get(Option.PROVIDER.name()) instanceof Vendor vendor
        ? vendor.name()
        : "";
  }

  /** A scenario with no one provider, such as another plan, lists its own. */
  @Override
  public List<String> providers() {
    return provider().isEmpty()
        ? report.providers().stream().sorted().toList()
        : List.of(provider());
  }

  @Override
  public List<Tag> tags() {
    List<Tag> tags = new ArrayList<>();
    if (report.heading().illustrative()) {
      tags.add(ILLUSTRATIVE);
    }
    if (report.results().get("tags") instanceof Value.Tags own) {
      tags.addAll(own.tags());
    }
    return tags.stream().distinct().toList();
  }

  @Override
  public Optional<LocalDate> pricedOn() {
    return Optional.ofNullable(report.answer().pricedOn());
  }

  @Override
  public List<Source> sources() {
    return report.sources();
  }

  @Override
  public List<HiddenCost> covers() {
    return Stream.concat(Item.super.covers().stream(), HiddenCosts.includedIn(report).stream())
        .distinct()
        .toList();
  }

  @Override
  public boolean sharesATerm() {
    return report.number(Report.TERM_PAID) > 0;
  }

  /** Empty where the scenario reserves nothing, or signs over months that are not this plan's. */
  Optional<Step> signed() {
    return sharesATerm() || (report.number(Report.SIGNED) > 0 && !(report.number("months") > 1))
        ? Optional.of(line.outcome("signed_usd", ", signed for"))
        : Optional.empty();
  }

  /** Of the scenario's headline; empty where it has none. */
  String result(Slot.Label label) {
    return report.results().getOrDefault(label.name(), Value.BLANK).plain();
  }

  /** The term of a reservation that its cost holds whole; a year for a plan that holds one. */
  double monthsPaidAtOnce() {
    boolean hasNoYear =
        report.results().get("usd_per_year") instanceof Figure year && !year.isKnown();
    return sharesATerm() ? report.number(Report.TERM_PAID) : hasNoYear ? 12 : 0;
  }

  /** Where its own answer doubts its figure. */
  List<Text> doubts() {
    List<Text> all = report.answer().doubts();
    // A sum in such a line would otherwise be read as the plan's own.
    String each = period.equals(Period.JOB) ? ", for each run" : ", for each copy";
    List<Text> lines = new ArrayList<>();
    all.stream()
        .limit(MOST_DOUBTS)
        .forEach(line -> lines.add(Text.of("From the scenario of {}{}: {}", name(), each, line)));
    if (all.size() > MOST_DOUBTS) {
      lines.add(Text.of("The scenario of {} has more such caveats.", name()).asDoubt());
    }
    return lines;
  }

  private Text sharedTerm() {
    return sharesATerm()
        ? Text.of("That pays for a whole reservation, which its runs share.")
        : Text.EMPTY;
  }

  /** The row that the scenario chose, where it has a name: owning or renting, or one result. */
  private Text choice() {
    Value name = report.results().getOrDefault(Option.NAME.name(), Value.BLANK);
    return name.plain().isEmpty() ? Text.EMPTY : Text.of("That is its row “{}”.", name);
  }

  /** Says so where a monthly scenario's month is not the plan's. */
  private Text otherMonth() {
    Calculation its = report.calculation();
    if (report.heading().period() != CostPeriod.MONTH || its == null) {
      return Text.EMPTY;
    }
    return its.model().worksheet().quantities().stream()
        .filter(quantity -> quantity.name().equals(PlanKeys.MONTH.name()))
        .map(month -> new Figure(its.evaluation().value(month), Units.HOURS))
        .filter(month -> month.isKnown() && month.value() != monthHours)
        .findFirst()
        .map(month -> Text.of("Its month has {}, which is not this plan's.", month))
        .orElse(Text.EMPTY);
  }
}
