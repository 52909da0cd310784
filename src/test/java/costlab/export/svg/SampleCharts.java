package costlab.export.svg;

import static costlab.formula.Units.GB;
import static costlab.formula.Units.GPUS;
import static costlab.formula.Units.HOURS;
import static costlab.formula.Units.SECONDS;
import static costlab.formula.Units.SHARE;
import static costlab.formula.Units.TOKENS;
import static costlab.formula.Units.USD;
import static costlab.formula.Units.USD_PER_GPU_HOUR;

import costlab.formula.Unit;
import costlab.report.Chart;
import costlab.report.Figure;
import costlab.report.Plot;
import costlab.report.Plot.Axis;
import costlab.report.Plot.Bar;
import costlab.report.Plot.Mark;
import costlab.report.Plot.Point;
import costlab.report.Plot.Series;
import costlab.report.Plot.Slab;
import costlab.report.Plot.Swing;
import costlab.report.Text;
import costlab.report.Tie;
import costlab.report.Value;
import costlab.report.Vendor;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Charts of made-up figures: one of each sort, and the awkward cases. */
final class SampleCharts {
  static final double UNKNOWN = Double.NaN;
  static final Axis COST = Axis.linear("Cost", USD);
  static final Axis TIME = Axis.linear("Time", HOURS);
  static final Vendor TIED = new Vendor("Example Cloud", Tie.AFFILIATE, "", "");

  private SampleCharts() {}

  static Chart chart(Plot plot) {
    return new Chart("sample", "A sample", Text.of("What it shows."), plot);
  }

  static Bar bar(String label, double value) {
    return new Bar(new Value.Words(label), value, UNKNOWN, UNKNOWN, false);
  }

  static Series series(String label, Mark mark, double... xAndY) {
    return new Series(
        new Value.Words(label),
        mark,
        IntStream.range(0, xAndY.length / 2)
            .mapToObj(i -> Point.at(xAndY[2 * i], xAndY[2 * i + 1]))
            .toList());
  }

  static Plot graph(Series... series) {
    return new Plot.Graph(TIME, COST, List.of(series));
  }

  static Plot scatter(int count) {
    Random random = new Random(1);
    List<Point> points = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      double measured = Math.exp(4 + 7 * random.nextDouble());
      points.add(Point.at(measured, measured * Math.exp(0.3 * random.nextGaussian())));
    }
    Unit rate = TOKENS.per(SECONDS);
    return new Plot.Graph(
        Axis.log("Measured", rate),
        Axis.log("Predicted", rate),
        List.of(
            new Series(new Value.Words("Runs"), Mark.DOTS, points),
            series("Predicted equals measured", Mark.GUIDE, 50, 50, 6e4, 6e4)));
  }

  static Plot yearOfHours() {
    List<Point> hours =
        IntStream.range(0, 8760).mapToObj(h -> Point.at(h, 90 * Math.exp(-h / 4e3))).toList();
    return new Plot.Graph(
        TIME,
        Axis.linear("GPUs in use", GPUS),
        List.of(
            new Series(new Value.Words("Demand"), Mark.LINE, hours),
            series("Reserved: 24 GPUs", Mark.GUIDE, 0, 24, 8759, 24)));
  }

  static Plot heat() {
    return new Plot.Heat(
        Axis.linear("Utilisation", SHARE),
        List.of(0.2, 0.35, 0.5),
        Axis.linear("Training data", TOKENS),
        List.of(5e8, 2e9),
        USD,
        List.of(List.of(140.0, 80.0, 56.0), List.of(560.0, 320.0, UNKNOWN)));
  }

  static Plot stack(double limit) {
    return new Plot.Stack(
        Axis.linear("Memory", GB),
        List.of(
            new Slab("Weights", 68),
            new Slab("Gradients", 0.02),
            new Slab("Optimiser state", 1.6),
            new Slab("Activations and logits", 21)),
        new Slab("Capacity of one H100 SXM", limit));
  }

  static List<Plot> all() {
    return List.of(
        new Plot.Bars(
            COST,
            List.of(
                new Bar(new Value.Words("MI355X"), 112, 112, 371, true),
                new Bar(new Value.Words("RTX PRO 6000 Blackwell"), 458, 164, 1043, false),
                bar("A100 80GB PCIe", 610),
                bar("L4", UNKNOWN),
                new Bar(TIED, 720, UNKNOWN, UNKNOWN, false))),
        new Plot.Bars(COST, List.of(bar("Saving", -1.2e6), bar("Spend", 3e6), bar("Fee", 0.01))),
        new Plot.Bars(Axis.log("Cost", USD), List.of(bar("Tiny", 1e-9), bar("Vast", 1e21))),
        new Plot.Tornado(
            COST,
            164,
            List.of(
                new Swing("Training data", tokens(5e8), 82, tokens(2e9), 328),
                new Swing("Model FLOPs utilisation", share(0.2), 287, share(0.5), 115),
                new Swing("Reserved share", share(0.2), 190, share(0.9), 178),
                new Swing("Sequence length", tokens(1024), 160, tokens(8192), UNKNOWN)),
            Text.EMPTY),
        stack(80),
        stack(288),
        graph(
            series("Rent", Mark.LINE, 0, 0, 36, 610_000),
            series("Buy", Mark.STEP, 0, 280_000, 12, 330_000, 24, 380_000, 36, 430_000),
            new Series(TIED, Mark.LINE, List.of(Point.at(0, 0), Point.at(36, 450_000))),
            series("Break-even", Mark.GUIDE, 19, 0, 19, 610_000)),
        labelledDots(),
        yearOfHours(),
        scatter(1300),
        prices(3),
        prices(17),
        graph(series("Alone", Mark.LINE, 5, 5)),
        graph(series("Flat", Mark.LINE, 1, 0, 2, 0, 3, UNKNOWN, 4, 0)),
        graph(series("Balance", Mark.LINE, -3, -0.004, 2, 0.002, 9, 0.0005)),
        new Plot.Timeline(COST, List.of(series("Once", Mark.STEP, 20_700, 2.5))),
        heat());
  }

  private static Plot labelledDots() {
    Random random = new Random(2);
    List<Point> points =
        Stream.of("B200,B300,MI355X,H100 SXM,H200,L40S,A100 80GB,RTX 4090,L4,A10,A40".split(","))
            .map(
                gpu -> {
                  double hours = Math.exp(3.5 + 3.5 * random.nextDouble());
                  return new Point(hours, 110 + 300 * random.nextDouble(), new Value.Words(gpu));
                })
            .toList();
    return new Plot.Graph(
        Axis.log("Time", HOURS), COST, List.of(new Series(Value.BLANK, Mark.DOTS, points)));
  }

  private static Plot prices(int providers) {
    List<Series> series = new ArrayList<>();
    for (int i = 0; i < providers; i++) {
      double price = 2 + 0.1 * i;
      series.add(
          series("Provider " + i, Mark.STEP, 20_650, price, 20_700, price + 0.5, 20_780, price));
    }
    return new Plot.Timeline(Axis.linear("Price", USD_PER_GPU_HOUR), series);
  }

  private static Figure tokens(double count) {
    return new Figure(count, TOKENS);
  }

  private static Figure share(double share) {
    return Figure.share(share);
  }
}
