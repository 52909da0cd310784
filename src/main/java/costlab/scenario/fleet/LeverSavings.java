package costlab.scenario.fleet;

import static costlab.scenario.fleet.Fleet.SHEET;

import costlab.formula.Evaluation;
import costlab.formula.Input;
import costlab.formula.Step;
import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Scenario;
import costlab.scenario.Wording;
import costlab.scenario.fleet.Levers.Lever;
import costlab.scenario.fleet.Levers.Placement;
import costlab.sheet.FormulaSheet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The bill after each way of saving in turn. Each starts from the demand that the last one left,
 * and the mix is planned again, so the savings add up and none is counted twice.
 */
final class LeverSavings {
  private static final Input SMALLER = SHEET.input("smaller_gpus");
  private static final Input BEFORE = SHEET.input("before_usd");
  private static final Step WITH_SMALLER = SHEET.step("with_smaller_usd");
  private static final Value.Tags NO_TAGS = new Value.Tags(List.of());

  private final Workloads workloads;
  private final Planner planner;
  private final double smallerPrice;
  private final boolean hasRivals;
  private final List<List<Value>> rows = new ArrayList<>();
  private double[] gpus;
  private Placement[] placements;
  private Evaluation bill;

  LeverSavings(Scenario scenario, Workloads workloads, Planner planner, Levers levers) {
    this.workloads = workloads;
    this.planner = planner;
    this.smallerPrice = levers.smallerPrice();
    hasRivals = levers.inTurn().stream().filter(Lever::places).count() > 1;
    gpus = workloads.uses().stream().mapToDouble(Workloads.Use::gpus).toArray();
    placements = new Placement[gpus.length];
    Arrays.fill(placements, Placement.UNCHANGED);

    Planner steady = planner.withoutSpot();
    bill = steady.evaluate(Mix.NONE);
    add("All on demand", Text.of("Nothing is committed."), NO_TAGS, bill);
    add(
        "Committing",
        Text.of("Demand stays as it is for the length of the commitment."),
        NO_TAGS,
        steady.evaluate(steady.cheapest()));
    if (scenario.values().isStated(FleetKeys.SPOT)) {
      add("Spot", Fleet.say(bill, "spot_assumes"), NO_TAGS, planner.evaluate(planner.cheapest()));
    }
    levers.inTurn().forEach(this::pull);
  }

  /** The cost of a month after every lever. */
  Figure remaining() {
    return Figure.of(WITH_SMALLER, bill);
  }

  /** The figure may need another commitment than the answer's, which is then said. */
  Text caveat(Evaluation answer) {
    Step committed = SHEET.step("committed_gpus");
    String words =
        "If every saving works as assumed, a month would cost {}{}. Test them before you commit.";
    if (bill.value(committed) == answer.value(committed)) {
      return Text.of(words, remaining(), Text.EMPTY);
    }
    Text fewer =
        Text.of(
            ", with {} committed in place of {}",
            Figure.of(committed, bill),
            Figure.of(committed, answer).bare());
    return Text.of(words, remaining(), fewer).decisive();
  }

  Table table(Text doubtOnPrice) {
    return new Table(
        "levers",
        "Savings, one change at a time",
        Text.of(
                "Each row is an assumption, applied to what the row above left, with the mix planned again. So the savings add up, and their order decides which gets the credit.")
            .then(
                hasRivals
                    ? Text.of(
                        "Work that one lever moves or shares is not offered to a later one, which might save more: try each alone.")
                    : Text.EMPTY)
            .then(doubtOnPrice),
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
    boolean places = lever.places();
    for (int row = 0; row < needed.length; row++) {
      double factor =
          places && placed[row] != Placement.UNCHANGED
              ? Double.NaN
              : lever.factor(workloads.uses().get(row));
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
            .with(SMALLER, new Coverage(moved.bands(), 1, 0).holding(0).rented())
            .with(Levers.SMALLER_PRICE, smallerPrice)
            .with(Levers.LEVER, Levers.LEVER.valueOf(lever.id()))
            .with(BEFORE, remaining().value());
    Value.Tags tags = Wording.tags(FormulaSheet.named("fleet/levers").tags(), after);
    if (after.holds(SHEET.step("costs_more"))) {
      add(lever.name(), lever.assumption(), tags, bill);
    } else {
      gpus = needed;
      placements = placed;
      add(lever.name(), lever.assumption(), tags, after);
    }
  }

  private void add(String name, Text assumption, Value.Tags tags, Evaluation after) {
    rows.add(
        List.of(
            new Value.Words(name),
            Figure.of(SHEET.step("lever_saving_usd"), after.with(BEFORE, remaining().value())),
            Figure.of(WITH_SMALLER, after),
            Figure.of(SHEET.input("mean_gpus"), after),
            Figure.of(SHEET.step("committed_gpus"), after),
            Figure.of(SMALLER, after),
            assumption,
            tags));
    bill = after;
  }
}
