package costlab.scenario.fleet;

import static costlab.formula.Units.GPUS;
import static costlab.formula.Units.HOURS;
import static costlab.formula.Units.SHARE;
import static costlab.formula.Units.USD;
import static costlab.scenario.fleet.Fleet.COST;
import static costlab.scenario.fleet.Fleet.SHEET;

import costlab.formula.Evaluation;
import costlab.report.Chart;
import costlab.report.Column;
import costlab.report.Exhibit;
import costlab.report.Figure;
import costlab.report.Listing;
import costlab.report.Plot;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The tables and charts that show why a mix is the cheapest, and what it risks. */
final class FleetExhibits {
  /** A longer table or line shows nothing more, and weighs down the page. */
  private static final int MOST_POINTS = 200;

  private final FleetDemand demand;
  private final Planner planner;
  private final LoadCurve load;
  private final Mix best;

  FleetExhibits(FleetDemand demand, Planner planner, Mix best) {
    this.demand = demand;
    this.planner = planner;
    this.load = planner.load();
    this.best = best;
  }

  Chart loadDuration() {
    List<Plot.Point> points = new ArrayList<>();
    double share = 0;
    for (int i = load.bands().size() - 1; i >= 0; i--) {
      LoadCurve.Band band = load.bands().get(i);
      if (points.isEmpty()
          || load.bands().size() <= MOST_POINTS
          || share - points.get(points.size() - 1).x() >= 1.0 / MOST_POINTS) {
        points.add(Plot.Point.at(share, (double) band.gpus()));
      }
      share += band.share();
    }
    points.add(Plot.Point.at(1, (double) load.bands().get(0).gpus()));
    List<Plot.Series> series =
        new ArrayList<>(
            List.of(new Plot.Series(new Value.Words("Demand"), Plot.Mark.STEP, points)));
    if (best.owned() > 0) {
      series.add(level("Owned", best.owned()));
    }
    if (best.reserved() > 0) {
      series.add(level(best.owned() > 0 ? "Owned and reserved" : "Reserved", best.committed()));
    }
    return new Chart(
        "load_duration",
        "The load-duration curve",
        Text.of(
            "Demand from its busiest hour to its quietest: {} at the peak, {} at the median and {} at the least. What lies above {} is rented by the hour.",
            gpus(load.peak()),
            gpus(load.percentile(0.5)),
            gpus(load.bands().get(0).gpus()),
            gpus(best.committed())),
        new Plot.Graph(
            Plot.Axis.linear("Share of the time", SHARE),
            Plot.Axis.linear("GPUs needed", GPUS),
            series));
  }

  /** A chart and a table; neither where nothing can be committed. */
  List<Exhibit> levels() {
    List<Mix> frontier = planner.frontier();
    if (frontier.size() < 2) {
      return List.of();
    }
    int stride = (frontier.size() + MOST_POINTS - 1) / MOST_POINTS;
    int at = position();
    List<Mix> shown =
        IntStream.range(0, frontier.size())
            .filter(i -> i % stride == 0 || Math.abs(i - at) <= 1)
            .mapToObj(frontier::get)
            .toList();
    List<Plot.Series> series = new ArrayList<>();
    series.add(
        new Plot.Series(
            new Value.Words("Cost a month"),
            Plot.Mark.LINE,
            shown.stream().map(mix -> point(mix, "")).toList()));
    Mix rule = planner.reserving(Planner.RULE_SHARE);
    series.add(
        new Plot.Series(
            new Value.Words("Strategies"),
            Plot.Mark.DOTS,
            !planner.terms().mayReserve() || rule.equals(best)
                ? List.of(point(best, "Cheapest"))
                : List.of(point(best, "Cheapest"), point(rule, "40th percentile"))));
    Text thinned =
        stride == 1
            ? Text.EMPTY
            : Text.of("Every level was considered; one in {} is shown.", Figure.number(stride));
    return List.of(
        new Chart(
            "cost_by_level",
            "Cost at each level of commitment",
            why(),
            new Plot.Graph(
                Plot.Axis.linear("GPUs committed", GPUS),
                Plot.Axis.linear("Cost a month", USD),
                series)),
        new Table(
            "levels",
            "Every level of commitment",
            Text.of(
                    "Each level has its cheapest split between reserving and owning, and the rest is rented by the hour.")
                .then(thinned),
            List.of(
                new Column("committed_gpus", "GPUs committed"),
                new Column("cost_usd", "Cost a month"),
                new Column("extra_usd", "Above the cheapest"),
                new Column("needed_share", "Time that all are needed"),
                new Column("reserved_gpus", "Reserved"),
                new Column("owned_gpus", planner.terms().mostOwned() > 0 ? "Owned" : ""),
                new Column("idle_usd", "Spent on idle GPUs"),
                Column.data(Table.HEADLINE)),
            shown.stream().map(this::levelRow).toList()));
  }

  /** Why the optimum lies where it does: what a step down and a step up would cost. */
  Text why() {
    List<Mix> frontier = planner.frontier();
    int at = position();
    Text why = Text.of("The cost is lowest with {} committed.", gpus(best.committed()));
    if (at > 0) {
      Mix fewer = frontier.get(at - 1);
      why =
          why.then(
              Text.of(
                  "The last of them is needed {} of the time, and committing only {} costs {} more a month.",
                  Figure.share(load.shareNeeding(best.committed())),
                  gpus(fewer.committed()),
                  extra(fewer)));
    }
    if (at + 1 < frontier.size()) {
      Mix more = frontier.get(at + 1);
      why =
          why.then(
              Text.of(
                  "The next would be needed {} of the time, and committing {} costs {} more.",
                  Figure.share(load.shareNeeding(best.committed() + 1)),
                  gpus(more.committed()),
                  extra(more)));
    }
    return why;
  }

  /** What it costs to have committed to this mix if the demand turns out otherwise. */
  Table demandRisk() {
    List<List<Value>> rows = new ArrayList<>();
    for (double factor : FleetDemand.FACTORS) {
      Planner then = planner.against(demand.scaled(factor));
      Mix ideal = then.cheapest();
      rows.add(
          List.of(
              Figure.share(factor),
              Figure.usd(then.cost(best)),
              then.extra(best, ideal),
              Figure.usd(then.cost(ideal)),
              gpus(ideal.committed()),
              Figure.of(SHEET.step("all_on_demand_usd"), then.evaluate(best))));
    }
    return new Table(
        "sensitivity_demand",
        "What if: demand",
        Text.of(
            "Every row of the demand scaled, after you have committed to {}.",
            gpus(best.committed())),
        List.of(
            new Column("demand", "Demand, against today's"),
            new Column("cost_usd", "Cost with this mix"),
            new Column("extra_usd", "Above the cheapest"),
            new Column("cheapest_usd", "Cheapest with hindsight"),
            new Column("committed_gpus", "GPUs committed with hindsight"),
            new Column("all_on_demand_usd", "All on demand")),
        rows);
  }

  Table gaps() {
    return new Listing<FleetDemand.Gap>()
        .words("from", "From", FleetDemand.Gap::from)
        .words("to", "To", FleetDemand.Gap::to)
        .figure("hours", "Hours", HOURS, FleetDemand.Gap::hours)
        .table(
            "gaps",
            "Gaps in the demand",
            Text.of(
                "Times with no data, in UTC. They are left out of the mean, and not read as zero demand."),
            demand.gaps());
  }

  /** How much more than the cheapest a mix costs. */
  Figure extra(Mix mix) {
    return planner.extra(mix, best);
  }

  private int position() {
    return planner.frontier().stream().map(Mix::committed).toList().indexOf(best.committed());
  }

  private List<Value> levelRow(Mix mix) {
    Evaluation bill = planner.evaluate(mix);
    return List.of(
        gpus(mix.committed()),
        Figure.of(COST, bill),
        extra(mix),
        mix.committed() == 0 ? Value.BLANK : Figure.share(load.shareNeeding(mix.committed())),
        gpus(mix.reserved()),
        gpus(mix.owned()),
        Figure.of(SHEET.step("idle_usd"), bill),
        new Value.Flag(mix.committed() == best.committed()));
  }

  private Plot.Point point(Mix mix, String label) {
    return new Plot.Point((double) mix.committed(), planner.cost(mix), new Value.Words(label));
  }

  private static Plot.Series level(String label, long gpus) {
    return new Plot.Series(
        new Value.Words(label),
        Plot.Mark.GUIDE,
        List.of(Plot.Point.at(0, (double) gpus), Plot.Point.at(1, (double) gpus)));
  }

  static Figure gpus(long count) {
    return new Figure((double) count, GPUS);
  }
}
