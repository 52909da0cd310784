package costlab.scenario.fleet;

import static costlab.scenario.fleet.FleetModel.COMMITTED;
import static costlab.scenario.fleet.FleetModel.MEAN;
import static costlab.scenario.fleet.FleetModel.SMALLER;
import static costlab.scenario.fleet.FleetModel.SMALLER_PRICE;
import static costlab.scenario.fleet.FleetModel.WITH_SMALLER;

import costlab.formula.Evaluation;
import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Table;
import costlab.report.Tag;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Scenario;
import costlab.scenario.fleet.Lever.Placement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The bill after each way of saving in turn. Each starts from the demand that the last one left,
 * and the mix is planned again, so the savings add up and none is counted twice.
 */
final class Savings {
  private static final Tag COSTS_MORE =
      new Tag(
          "not-applied",
          "would cost more, so not applied",
          "The work that it moves is already served more cheaply by committed GPUs.",
          false);

  private final Workloads workloads;
  private final Planner planner;
  private final double smallerPrice;
  private final List<List<Value>> rows = new ArrayList<>();
  private double[] gpus;
  private Placement[] placements;
  private Evaluation bill;

  Savings(Scenario scenario, Workloads workloads, Planner planner, Levers levers) {
    this.workloads = workloads;
    this.planner = planner;
    this.smallerPrice = levers.smallerPrice();
    gpus = workloads.uses().stream().mapToDouble(Workloads.Use::gpus).toArray();
    placements = new Placement[gpus.length];
    Arrays.fill(placements, Placement.UNCHANGED);

    Planner steady = planner.withoutSpot();
    bill = steady.evaluate(Mix.NONE);
    add("All on demand", Text.of("Nothing is committed."), List.of(), bill);
    add(
        "Committing",
        Text.of("Demand stays as it is for the length of the commitment."),
        List.of(),
        steady.evaluate(steady.cheapest()));
    scenario
        .values()
        .find(FleetKeys.SPOT)
        .ifPresent(
            spot ->
                add(
                    "Spot",
                    Text.of(
                        "Up to {} of the demand tolerates interruption, at {} more GPU time for checkpoints, lost work and restarts.",
                        Figure.share(spot.get(FleetKeys.SPOT_SHARE)),
                        Figure.share(spot.get(FleetKeys.SPOT_OVERHEAD))),
                    List.of(),
                    planner.evaluate(planner.cheapest())));
    levers.inTurn().forEach(this::pull);
  }

  /** The cost of a month after every lever. */
  Figure remaining() {
    return Figure.of(WITH_SMALLER, bill);
  }

  Table table() {
    return new Table(
        "levers",
        "Savings, one lever at a time",
        Text.of(
            "Each row is an assumption, applied to what the row above left, with the mix planned again. So the savings add up, and their order decides which gets the credit."),
        List.of(
            new Column("name", "Lever"),
            new Column("saving_usd", "Saves a month"),
            new Column("cost_usd", "Cost after it"),
            new Column("mean_gpus", "Mean demand (GPUs)"),
            new Column("committed_gpus", "GPUs committed"),
            Column.data("smaller_gpus"),
            new Column("assumption", "Assumption"),
            new Column("tags", "Notes")),
        rows);
  }

  private void pull(Lever lever) {
    double[] needed = gpus.clone();
    Placement[] placed = placements.clone();
    boolean places = lever.placement() != Placement.UNCHANGED;
    for (int row = 0; row < needed.length; row++) {
      double factor =
          places && placed[row] != Placement.UNCHANGED
              ? Double.NaN
              : lever.factor().applyAsDouble(workloads.uses().get(row));
      if (!Double.isNaN(factor)) {
        needed[row] *= factor;
        placed[row] = places ? lever.placement() : placed[row];
      }
    }
    Planner rest =
        planner.against(
            workloads.curve(row -> placed[row] == Placement.SMALLER_GPU ? 0 : needed[row]));
    LoadCurve moved =
        workloads.curve(row -> placed[row] == Placement.SMALLER_GPU ? needed[row] : 0);
    Evaluation after =
        rest.evaluate(rest.cheapest())
            .with(SMALLER, moved.cover(0, 1, 0).rented())
            .with(SMALLER_PRICE, smallerPrice);
    if (lever.placement() == Placement.SMALLER_GPU
        && after.value(WITH_SMALLER) > bill.value(WITH_SMALLER)) {
      add(lever.name(), lever.assumption(), List.of(COSTS_MORE), bill);
    } else {
      gpus = needed;
      placements = placed;
      add(lever.name(), lever.assumption(), lever.tags(), after);
    }
  }

  private void add(String name, Text assumption, List<Tag> tags, Evaluation after) {
    Figure cost = Figure.of(WITH_SMALLER, after);
    rows.add(
        List.of(
            new Value.Words(name),
            Planner.excess(remaining().value(), cost.value()),
            cost,
            Figure.of(MEAN, after),
            Figure.of(COMMITTED, after),
            Figure.of(SMALLER, after),
            assumption,
            new Value.Tags(tags)));
    bill = after;
  }
}
