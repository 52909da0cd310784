package costlab.scenario.training;

import static costlab.scenario.training.Training.SHEET;

import costlab.catalog.Pricing;
import costlab.formula.Units;
import costlab.ranking.Calculation;
import costlab.ranking.Exclusion;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.ranking.Output;
import costlab.ranking.Ranking;
import costlab.report.Chart;
import costlab.report.Exhibit;
import costlab.report.Figure;
import costlab.report.Place;
import costlab.report.Plot;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Comparison;
import costlab.scenario.Market;
import costlab.scenario.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The headline against other ways to run the same job: faster, on spot, or with no GPU idle. */
final class Alternatives {
  private static final String GPU_COUNT = TrainingKeys.GPU_COUNT.name();

  /** The share of the cost that spot must save before it could change a decision. */
  private static final double WORTH_INTERRUPTIONS = 0.25;

  private final Comparison comparison;
  private final Calculation calculation;
  private final Wording wording;

  /** The ways that no other beats on both cost and time, from the cheapest to the fastest. */
  private final List<Outcome> frontier;

  private final MoreTime moreTime;
  private final Ranking atAnyCount;
  private final Optional<OtherWays.Hurry> hurry;
  private final Optional<Outcome> spot;

  Alternatives(Comparison comparison, Market market, MoreTime moreTime) {
    this.moreTime = moreTime;
    this.comparison = comparison;
    this.calculation = comparison.calculation();
    this.wording = comparison.wording();
    Optional<Outcome> base = comparison.whatIfBase().flatMap(unused -> comparison.headline());
    this.atAnyCount =
        base.map(headline -> OtherWays.atAnyCount(comparison, headline))
            .orElse(comparison.ranking());
    this.hurry = base.flatMap(headline -> OtherWays.hurry(comparison, headline, atAnyCount));
    this.frontier = base.map(this::frontier).orElse(List.of());
    this.spot =
        market.pricing().contains(Pricing.SPOT.id()) || comparison.headline().isEmpty()
            ? Optional.empty()
            : comparison.ranker().headline(calculation.among(market.options(Pricing.SPOT)));
  }

  /** Lines for the answer: what idle GPUs cost and what spot would save, or why there is none. */
  List<Text> caveats() {
    if (comparison.headline().isEmpty()) {
      return comparison.nearestMiss().map(this::waysOut).orElse(List.of());
    }
    Outcome headline = comparison.headline().orElseThrow();
    List<Text> lines = new ArrayList<>(List.of(moreTime.caveat()));
    lines.addAll(CheaperSettings.of(comparison, headline));
    lines.addAll(List.of(idle(headline), spot(headline)));
    lines.removeIf(Text::isEmpty);
    return lines;
  }

  private List<Text> waysOut(Exclusion miss) {
    Text nearest =
        Text.of(
            "The {} comes nearest. {}",
            miss.option().label(Option.GPU),
            (miss.reason() + " " + Fitting.wayOut(miss)).strip());
    return Stream.of(
            Optional.of(nearest),
            moreTime.inTwoWeeks(miss),
            CheaperSettings.largerEngine(comparison, miss))
        .flatMap(Optional::stream)
        .toList();
  }

  Optional<Outcome> fastest() {
    return frontier.stream().reduce((cheaper, faster) -> faster);
  }

  List<Exhibit> tradeOff() {
    if (frontier.isEmpty()) {
      return List.of();
    }
    Outcome cheapest = frontier.get(0);
    Outcome fastest = fastest().orElseThrow();
    String scope =
        comparison.scenario().values().isStated(TrainingKeys.GPU_COUNT)
            ? " All are at the scenario's number of GPUs."
            : " Offers are tried at their cheapest count and at 8 GPUs, and the best few in about half the time; a deadline may find a faster way.";
    Text intro =
        frontier.size() == 1
            ? Text.of(
                "{} is both the cheapest and the fastest of the offers {}.{}",
                wording.name(cheapest),
                eligible(cheapest),
                scope)
            : Text.of(
                "The cheapest takes {} for {}, and the fastest tried {} for {}. Nothing else that was tried beats one of these on both cost and time, unless a warning rules it out.{}",
                wording.value(Training.WALL_TIME, cheapest),
                wording.value(Training.COST, cheapest),
                wording.value(Training.WALL_TIME, fastest),
                wording.value(Training.COST, fastest),
                scope);
    List<Output> columns = SHEET.columns("trade_off");
    Table table =
        wording
            .table("trade_off", "Cheapest, fastest and in between", intro, columns, frontier)
            .at(Place.MINOR_WHAT_IF);
    Table ways =
        OtherWays.table(
            comparison, comparison.headline().orElseThrow(), atAnyCount, hurry, frontier, spot);
    return comparison.ranking().rows().size() < 3
        ? List.of(ways, table)
        : List.of(ways, table, chart(cheapest, fastest));
  }

  private static String eligible(Outcome best) {
    return best.penalty() == 0 ? "that no warning rules out" : "with the fewest warnings";
  }

  private Chart chart(Outcome cheapest, Outcome fastest) {
    List<Plot.Point> others =
        comparison.ranking().outcomes().stream()
            .filter(row -> row.penalty() <= cheapest.penalty())
            .map(row -> Plot.Point.at(row.value(Training.WALL_TIME), row.objective()))
            .toList();
    List<Plot.Point> best =
        frontier.stream()
            .map(
                row ->
                    new Plot.Point(
                        row.value(Training.WALL_TIME),
                        row.objective(),
                        row.equals(cheapest) || row.equals(fastest)
                            ? wording.value(Option.GPU, row)
                            : Value.BLANK))
            .toList();
    return new Chart(
        "cost_against_time",
        "Cost against time",
        Text.of(
            "The dots are the offers {}. Lower is cheaper, and further left is faster; the line joins the best trade-offs.",
            eligible(cheapest)),
        new Plot.Graph(
            Plot.Axis.log("Wall-clock time", Units.HOURS),
            Plot.Axis.log("Cost", Units.USD),
            List.of(
                new Plot.Series(new Value.Words("Offers"), Plot.Mark.DOTS, others),
                new Plot.Series(new Value.Words("Best trade-offs"), Plot.Mark.LINE, best))),
        Place.MINOR_WHAT_IF);
  }

  private List<Outcome> frontier(Outcome headline) {
    List<Outcome> ways = new ArrayList<>(List.of(headline));
    ways.addAll(comparison.ranking().outcomes());
    Predicate<Outcome> isRuledOut = way -> way.penalty() > headline.penalty();
    ways.removeIf(isRuledOut);
    if (!comparison.scenario().values().isStated(TrainingKeys.GPU_COUNT)) {
      Set<String> groups =
          ways.stream().map(way -> way.option().group()).collect(Collectors.toSet());
      ways.addAll(
          comparison.ranker().rank(calculation.amongGroups(groups).with(GPU_COUNT, 8)).outcomes());
      hurry.flatMap(each -> each.ranking().headline()).ifPresent(ways::add);
      ways.removeIf(isRuledOut);
    }
    ways.sort(Comparator.comparingDouble(way -> Math.max(way.objective(), headline.objective())));
    List<Outcome> frontier = new ArrayList<>();
    double quickest = Double.POSITIVE_INFINITY;
    for (Outcome way : ways) {
      if (way.value(Training.WALL_TIME) < quickest) {
        quickest = way.value(Training.WALL_TIME);
        frontier.add(way);
      }
    }
    return frontier;
  }

  /** What it would save to use the GPUs that a row pays for and leaves idle; empty for none. */
  Text idle(Outcome row) {
    if (row.value(Training.IDLE_GPUS) == 0) {
      return Text.EMPTY;
    }
    return comparison
        .ranker()
        .rank(calculation.with(GPU_COUNT, row.value(SHEET.step("rented_gpus"))), row.option())
        .headline()
        .filter(full -> full.objective() < row.objective())
        .map(
            full ->
                Text.of(
                    "{} leaves {} idle. Using all {} would cost {}, which saves {}.",
                    wording.name(row),
                    wording.value(Training.IDLE_GPUS, row),
                    wording.value(Training.GPUS_USED, full),
                    wording.value(Training.COST, full),
                    Figure.usd(row.objective() - full.objective())))
        .orElse(Text.EMPTY);
  }

  private Text spot(Outcome headline) {
    return spot.map(
            row -> {
              double saving = headline.objective() - row.objective();
              Text best = wording.say(SHEET.phrase("best_spot_offer"), row);
              Text line =
                  (saving > 0
                          ? Text.of(
                              "{}, and would save {}.",
                              best,
                              Figure.share(saving / headline.objective()))
                          : Text.of("{}, which is no cheaper.", best))
                      .then(Wording.say(row.evaluation(), SHEET.phrases("without_unknown_charges")))
                      .then(comparison.warning(row));
              return saving > WORTH_INTERRUPTIONS * headline.objective() ? line.decisive() : line;
            })
        .orElse(Text.EMPTY);
  }
}
