package costlab.scenario.fleet;

import static costlab.formula.Units.GPUS;

import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.fleet.Coverage.Cover;
import costlab.scenario.fleet.LoadCurve.Band;
import java.util.ArrayList;
import java.util.List;

/** The bands of load, whose totals are the means that a mix's bill rests on. */
final class BandsTable {
  /** Few enough to add up by hand, and for a page to show them all with their total. */
  private static final int MOST_ROWS = 30;

  private final List<Band> bands;
  private final Mix mix;
  private final boolean usesSpot;
  private final Coverage coverage;

  BandsTable(Planner planner, Mix mix) {
    this.bands = planner.load().bands();
    this.mix = mix;
    this.usesSpot = planner.evaluate(mix).holds(Fleet.SHEET.step("uses_spot"));
    this.coverage =
        new Coverage(bands, planner.terms().instance(), usesSpot ? planner.terms().spotShare() : 0);
  }

  Table table() {
    List<Integer> starts = starts();
    int stride = (starts.size() + MOST_ROWS - 1) / MOST_ROWS;
    List<List<Value>> rows = new ArrayList<>();
    for (int i = 0; i < starts.size(); i += stride) {
      int from = starts.get(i);
      int to = i + stride < starts.size() ? starts.get(i + stride) : bands.size();
      String last = to - from > 1 ? " to " + needed(to - 1).bare() : "";
      rows.add(row(needed(from).bare() + last, from, to));
    }
    rows.add(row("All the time", 0, bands.size()));
    Cover whole = coverage.sum(mix.committed(), 0, bands.size());
    return new Table(
        "bands",
        "Bands of load",
        Text.of(
            "How the demand is met with {} committed. Each row is the time at which so many GPUs are needed, with its mean GPUs in use and rented. The last row adds up share × GPUs, which gives the means in the bill: {} rented, of which {} on spot.",
            FleetExhibits.gpus(mix.committed()),
            new Figure(whole.rented(), GPUS),
            new Figure(whole.tolerant(), GPUS)),
        List.of(
            new Column("name", "GPUs needed"),
            Column.data("least_gpus"),
            Column.data("most_gpus"),
            new Column("share", "Share of the time"),
            new Column(
                "owned_busy_gpus", mix.owned() > 0 && mix.reserved() > 0 ? "Owned, in use" : ""),
            new Column("busy_gpus", mix.committed() > 0 ? "Committed, in use" : ""),
            new Column("rented_gpus", "Rented"),
            new Column("spot_gpus", usesSpot ? "Of which on spot" : ""),
            new Column("adds_to_rented_gpus", "Share × rented"),
            new Column("adds_to_spot_gpus", usesSpot ? "Share × on spot" : ""),
            new Column(
                "adds_to_all_rented_gpus",
                mix.committed() > 0 ? "Share × rented, with no commitment" : "")),
        rows);
  }

  /** Where each row starts. Among many bands, neighbours that rent the same instances share one. */
  private List<Integer> starts() {
    List<Integer> starts = new ArrayList<>();
    for (int i = 0; i < bands.size(); i++) {
      if (i == 0 || bands.size() <= MOST_ROWS || !rentedIn(i).equals(rentedIn(i - 1))) {
        starts.add(i);
      }
    }
    return starts;
  }

  private List<Long> rentedIn(int band) {
    Cover cover = coverage.sum(mix.committed(), band, band + 1);
    double share = bands.get(band).share();
    return List.of(Math.round(cover.rented() / share), Math.round(cover.tolerant() / share));
  }

  private List<Value> row(String name, int from, int to) {
    double share = bands.subList(from, to).stream().mapToDouble(Band::share).sum();
    Cover cover = coverage.sum(mix.committed(), from, to);
    return List.of(
        new Value.Words(name),
        needed(from),
        needed(to - 1),
        Figure.share(share),
        new Figure(coverage.sum(mix.owned(), from, to).busy() / share, GPUS),
        new Figure(cover.busy() / share, GPUS),
        new Figure(cover.rented() / share, GPUS),
        new Figure(cover.tolerant() / share, GPUS),
        new Figure(cover.rented(), GPUS),
        new Figure(cover.tolerant(), GPUS),
        new Figure(coverage.sum(0, from, to).rented(), GPUS));
  }

  private Figure needed(int band) {
    return FleetExhibits.gpus(bands.get(band).gpus());
  }
}
