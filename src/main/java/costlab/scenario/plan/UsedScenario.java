package costlab.scenario.plan;

import costlab.formula.Input;
import costlab.formula.Step;
import costlab.formula.Units;
import costlab.input.Location;
import costlab.keys.Values;
import costlab.ranking.Calculation;
import costlab.ranking.Option;
import costlab.report.Disclosure;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Source;
import costlab.report.Tag;
import costlab.report.Text;
import costlab.report.Value;
import costlab.report.Vendor;
import costlab.scenario.Scenario;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Another scenario's answer as an item, with all that qualifies that answer. */
record UsedScenario(
    Line line, Step cost, Optional<Span> span, Report report, Period period, double monthHours)
    implements Item {
  private static final String COST = "cost_usd";
  private static final String LOW = "cost_low_usd";
  private static final String HIGH = "cost_high_usd";

  private static final Tag ILLUSTRATIVE =
      new Tag("illustrative", "illustrative", "The scenario rests on made-up figures.", false);

  /** Empty where the scenario cannot be used, which is then an error. */
  static Optional<Item> of(int number, Values entry, Scenario scenario, double monthHours) {
    Location at = entry.location(PlanKeys.SCENARIO);
    Optional<Report> found = scenario.others().report(entry.get(PlanKeys.SCENARIO), at);
    if (found.isEmpty()) {
      return Optional.empty();
    }
    Report report = found.get();
    Period period = Period.of(report);
    String name = entry.text(PlanKeys.NAME);
    Line line = new Line(number, name.isBlank() ? report.heading().title() : name, entry);
    line.offering(PlanKeys.RUNS, period.times())
        .given(Period.YEARS_KEPT, report.number(Period.YEARS_KEPT.name()));
    Input given = period.given(COST, "");
    Step cost =
        line.given(given, report.number(COST))
            .outcome(period.explained(period.monthly(COST, given)), "");
    Optional<Span> span =
        Double.isNaN(report.number(LOW) + report.number(HIGH))
            ? Optional.empty()
            : Optional.of(
                new Span(
                    end(line, period, report, LOW, ", low end"),
                    end(line, period, report, HIGH, ", high end")));
    return Optional.of(new UsedScenario(line, cost, span, report, period, monthHours));
  }

  @Override
  public Text basis() {
    Value link = new Value.ScenarioLink(report.heading().title(), report.heading().id());
    Figure its = Figure.usd(report.number(COST));
    if (!its.isKnown()) {
      return Text.of("The scenario “{}” gives no cost for a job, a month or a term.", link);
    }
    Figure times = new Figure(line.keys().get(PlanKeys.RUNS), period.times().unit());
    String gpu = report.results().getOrDefault(Option.GPU.name(), Value.BLANK).plain();
    return Text.of(
            "{} of “{}”, at {} {}{}.",
            times,
            link,
            its,
            period.words,
            gpu.isEmpty() ? "" : " on the " + gpu)
        .then(choice())
        .then(otherMonth());
  }

  @Override
  public String provider() {
    return report.results().get(Option.PROVIDER.name()) instanceof Vendor vendor
        ? vendor.name()
        : "";
  }

  /** A scenario with no one provider, such as another plan, names its own in its answer. */
  @Override
  public List<String> providers() {
    return provider().isEmpty()
        ? Disclosure.of(report.answer().caveats().stream()).vendors().stream()
            .map(Vendor::name)
            .toList()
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

  /** The row that the scenario chose, where it has a name: owning or renting, or one result. */
  private Text choice() {
    Value name = report.results().getOrDefault(Option.NAME.name(), Value.BLANK);
    return name.plain().isEmpty() ? Text.EMPTY : Text.of("That is its row “{}”.", name);
  }

  /** Says so where a monthly scenario's month is not the plan's. */
  private Text otherMonth() {
    Calculation its = report.calculation();
    if (period != Period.MONTH || its == null) {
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

  private static Step end(Line line, Period period, Report report, String result, String words) {
    Input given = period.given(result, words);
    return line.given(given, report.number(result)).outcome(period.monthly(result, given), words);
  }
}
