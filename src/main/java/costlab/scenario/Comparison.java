package costlab.scenario;

import costlab.formula.Evaluation;
import costlab.formula.Quantity;
import costlab.formula.WorkedSection;
import costlab.ranking.Calculation;
import costlab.ranking.CostModel;
import costlab.ranking.Exclusion;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.ranking.Output;
import costlab.ranking.Ranker;
import costlab.ranking.Ranking;
import costlab.report.Column;
import costlab.report.Disclosure;
import costlab.report.Figure;
import costlab.report.Place;
import costlab.report.Report;
import costlab.report.Table;
import costlab.report.Tag;
import costlab.report.Text;
import costlab.report.Value;
import costlab.report.Working;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A scenario's calculation, ranked, and the parts of its report that follow from that alone. */
public final class Comparison {
  /** An answer names another way only where it costs less than this share of its own. */
  public static final double CLEARLY_CHEAPER = 0.95;

  private final Scenario scenario;
  private final Calculation calculation;
  private final CostModel model;
  private final Ranker ranker;
  private final Ranking ranking;
  private final Wording wording;

  /** Ranks, unless the scenario has errors: then it throws them. */
  public Comparison(Scenario scenario, Calculation calculation) {
    scenario.problems().throwIfErrors();
    this.scenario = scenario;
    this.calculation = calculation;
    this.model = calculation.model();
    this.ranker = new Ranker(model);
    this.ranking = ranker.rank(calculation);
    this.wording = new Wording(scenario.context(), model);
  }

  public Scenario scenario() {
    return scenario;
  }

  public Calculation calculation() {
    return calculation;
  }

  public Ranking ranking() {
    return ranking;
  }

  /** For what-ifs and other variants of the calculation. */
  public Ranker ranker() {
    return ranker;
  }

  public Wording wording() {
    return wording;
  }

  public Optional<Outcome> headline() {
    return ranking.headline();
  }

  /** The row that the steps and what-ifs are for: the featured GPU's best, or else the headline. */
  public Optional<Outcome> featured() {
    String gpu = calculation.featuredGpu();
    return gpu.isEmpty()
        ? headline()
        : ranking.best(row -> row.label(Option.GPU).equals(gpu)).or(this::headline);
  }

  /** The row that what-ifs vary; none in a brief report. */
  public Optional<Outcome> whatIfBase() {
    return scenario.context().isBrief() ? Optional.empty() : featured();
  }

  /** Where nothing can do the job, the try that came nearest; of equals, that with most memory. */
  public Optional<Exclusion> nearestMiss() {
    boolean hasMemory = model.worksheet().has(Specs.MEMORY);
    return ranking.exclusions().stream()
        .max(
            Exclusion.BY_REQUIREMENTS
                .thenComparingDouble(miss -> hasMemory ? miss.evaluation().value(Specs.MEMORY) : 0)
                .thenComparing(model.nearness()));
  }

  /**
   * Starts the report with its answer, results and working.
   *
   * @param caption what the answer's figure is: "Estimated cost"
   * @param caveats further lines of the answer
   */
  public Report.Builder report(String caption, List<Text> caveats) {
    Optional<TypicalCost> typical = TypicalCost.of(scenario, model, ranking);
    Report.Builder report =
        Report.builder(
            scenario.heading(),
            new AnswerWriter(this)
                .answer(caption, typical)
                .after(scenario.supplied().caveats())
                .with(caveats));
    Evaluation own = calculation.evaluation();
    model.results().forEach(result -> report.result(result.name(), Wording.value(result, own)));
    for (Output output : model.outputs()) {
      Value absent =
          output.slot() instanceof Quantity quantity
              ? new Figure(Double.NaN, quantity.unit())
              : Value.BLANK;
      report.result(
          output.id(), headline().map(row -> wording.value(output.slot(), row)).orElse(absent));
    }
    typical.ifPresent(cost -> report.result("typical_usd", cost.median()));
    headline().ifPresent(row -> addDurations(report, row));
    String gpu = calculation.featuredGpu();
    if (!gpu.isEmpty() && featured().filter(row -> row.label(Option.GPU).equals(gpu)).isEmpty()) {
      report.note(
          Text.of(
              "The scenario features the {}, which has no row in the ranking, so the steps are for"
                  + " another GPU.",
              gpu));
    }
    if (model.worksheet().has(Price.LISTED)
        && headline().filter(row -> !row.label(Option.OBSERVED_ON).isEmpty()).isPresent()) {
      report.note(
          Text.of(
              "Catalog prices are list prices before tax, on the dates shown, and are given in {}. A listed"
                  + " machine may not be in stock.",
              scenario.context().policy().money().words()));
    }
    return report
        .result("tags", headline().map(wording::tags).orElse(new Value.Tags(List.of())))
        .working(working())
        .related(scenario.values().list(CommonKeys.RELATED))
        .calculation(calculation)
        .drivers(whatIfBase().map(row -> Drivers.of(calculation, row)).orElse(List.of()));
  }

  /** For a plan, which shares a term among runs, and a review, which watches the deadline. */
  private void addDurations(Report.Builder report, Outcome row) {
    if (model.worksheet().has(Price.TERM_PAID) && row.value(Price.TERM_PAID) > 0) {
      report.result(Report.TERM_PAID, Figure.of(Price.TERM_PAID, row.evaluation()));
    }
    model.worksheet().quantities().stream()
        .filter(step -> step.name().equals(Report.FAST_END) || step.name().equals(Report.SLOW_END))
        .forEach(step -> report.result(step.name(), Figure.of(step, row.evaluation())));
  }

  /**
   * Every row in order, under a sentence on how it is sorted that names any ties.
   *
   * @param sortedBy completes "Sorted by ... alone": "cost"
   * @param remark further words for above the table, or empty
   */
  public Table rankingTable(String title, String sortedBy, Text remark) {
    List<Column> columns = new ArrayList<>(List.of(new Column("rank", "Rank")));
    columns.addAll(Wording.columns(model.outputs()));
    columns.addAll(List.of(new Column("tags", "Notes"), Column.data(Table.HEADLINE)));
    List<List<Value>> rows = new ArrayList<>();
    List<Value> providers = new ArrayList<>();
    for (Ranking.Row row : ranking.rows()) {
      providers.add(wording.value(Option.PROVIDER, row.outcome()));
      List<Value> cells = new ArrayList<>(columns.size());
      cells.add(Figure.number(row.rank()));
      cells.addAll(wording.cells(model.outputs(), row.outcome()));
      cells.add(wording.tags(row.outcome()));
      cells.add(new Value.Flag(row.headline()));
      rows.add(cells);
    }
    Text intro =
        Text.of(
                "Sorted by {} alone, {} first.",
                sortedBy,
                model.highestFirst() ? "highest" : "lowest")
            .then(remark);
    return new Table(Report.RANKING, title, intro, columns, rows, Place.CHOICE)
        .stating(Disclosure.of(providers.stream()).reminder());
  }

  public Table inputsTable() {
    return InputsTable.of(
        scenario, calculation, workedEvaluation().orElseGet(calculation::evaluation));
  }

  /** What counts against a row that is named beside the headline; empty where nothing does. */
  public Text warning(Outcome row) {
    List<Tag> own = headline().map(best -> wording.tags(best).tags()).orElse(List.of());
    List<Tag> doubts =
        wording.tags(row).tags().stream()
            .filter(tag -> tag.isDoubt() || (tag.id().equals(Tag.NOT_CUDA) && !own.contains(tag)))
            .toList();
    return doubts.isEmpty() ? Text.EMPTY : Text.of("But note: {}.", new Value.Tags(doubts));
  }

  private Optional<Evaluation> workedEvaluation() {
    return featured().map(Outcome::evaluation).or(() -> nearestMiss().map(Exclusion::evaluation));
  }

  private Working working() {
    if (scenario.context().isBrief()) {
      return Working.NONE;
    }
    Text intro =
        featured()
            .map(wording::name)
            .map(name -> name.isEmpty() ? name : Text.of("Calculated for {}.", name))
            .map(words -> words.then(conditions()))
            .or(
                () ->
                    nearestMiss()
                        .map(
                            miss ->
                                Text.of(
                                    "Calculated for {}, which comes nearest.",
                                    miss.option()
                                        .label(
                                            miss.option().label(Option.NAME).isEmpty()
                                                ? Option.GPU
                                                : Option.NAME))))
            .orElse(Text.EMPTY);
    return workedEvaluation()
        .map(
            worked ->
                new Working(
                    intro,
                    WorkedSection.of(
                        worked, model.objective(), scenario.context().policy().money()),
                    model.chain()))
        .orElse(Working.NONE);
  }

  private Text conditions() {
    return featured()
        .map(row -> row.label(Price.CONDITIONS))
        .filter(words -> !words.isEmpty())
        .map(words -> Text.of("{}", words))
        .orElse(Text.EMPTY);
  }
}
