package costlab.report;

import costlab.formula.Unit;
import java.util.List;
import java.util.stream.Stream;

/** The data of a chart. Unknown values are NaN, and are not drawn. */
public sealed interface Plot {
  /** The labels that could name a provider. */
  Stream<Value> labels();

  record Axis(String title, Unit unit, boolean logarithmic) {
    public static Axis linear(String title, Unit unit) {
      return new Axis(title, unit, false);
    }

    public static Axis log(String title, Unit unit) {
      return new Axis(title, unit, true);
    }
  }

  /** A bar, with a whisker from {@code low} to {@code high} where those are known. */
  record Bar(Value label, double value, double low, double high, boolean highlighted) {}

  /** Horizontal bars. */
  record Bars(Axis axis, List<Bar> bars) implements Plot {
    @Override
    public Stream<Value> labels() {
      return bars.stream().map(Bar::label);
    }
  }

  /** The result with one input lowered and raised, and those two values of the input. */
  record Swing(String input, Figure lowered, double atLowered, Figure raised, double atRaised) {
    /** A result as a sentence gives it. */
    public static Value said(Figure result) {
      return result.isKnown() ? result : new Value.Words("no answer");
    }
  }

  /**
   * The inputs that matter most, widest swing first.
   *
   * @param subject the one row whose result they move; empty where there is no other
   */
  record Tornado(Axis axis, double base, List<Swing> swings, Text subject) implements Plot {
    @Override
    public Stream<Value> labels() {
      return Stream.empty();
    }
  }

  record Slab(String label, double value) {}

  /** Parts end to end, against a limit such as a GPU's memory. */
  record Stack(Axis axis, List<Slab> parts, Slab limit) implements Plot {
    @Override
    public Stream<Value> labels() {
      return Stream.empty();
    }
  }

  /** A point, with a blank label where it needs none. */
  record Point(double x, double y, Value label) {
    public static Point at(double x, double y) {
      return new Point(x, y, Value.BLANK);
    }
  }

  /** How a series is drawn. A step holds each value until the next point. */
  enum Mark {
    LINE,
    STEP,
    DOTS,
    /** A thin line to read the others against, such as "predicted equals measured". */
    GUIDE
  }

  record Series(Value label, Mark mark, List<Point> points) {}

  /** Lines and dots on two axes. */
  record Graph(Axis x, Axis y, List<Series> series) implements Plot {
    @Override
    public Stream<Value> labels() {
      return series.stream()
          .flatMap(
              each ->
                  Stream.concat(Stream.of(each.label()), each.points().stream().map(Point::label)));
    }
  }

  /** Lines over time: each point's x is a day since 1970. */
  record Timeline(Axis y, List<Series> series) implements Plot {
    @Override
    public Stream<Value> labels() {
      return series.stream().map(Series::label);
    }
  }

  /** A result for each pair of two inputs: {@code cells.get(row).get(column)}. */
  record Heat(
      Axis x, List<Double> columns, Axis y, List<Double> rows, Unit unit, List<List<Double>> cells)
      implements Plot {
    @Override
    public Stream<Value> labels() {
      return Stream.empty();
    }
  }
}
