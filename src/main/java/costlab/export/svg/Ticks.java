package costlab.export.svg;

import costlab.export.svg.Scale.Tick;
import costlab.formula.Numbers;
import costlab.formula.Unit;
import costlab.report.Plot;
import costlab.report.Value;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/** Finds round values and dates for an axis, and names them briefly. */
final class Ticks {
  /** Lets a value that is a rounding error short of a tick count as reaching it. */
  static final double SLACK = 1e-9;

  private static final int INTERVALS = 5;
  private static final int MOST_DIGITS = 9;
  private static final String SUFFIXES = "MBT";

  private Ticks() {}

  /** One, two or five times a power of ten. */
  static double step(double low, double high) {
    double rough = (high - low) / INTERVALS;
    double power = StrictMath.pow(10, Math.floor(StrictMath.log10(rough)));
    double times = rough / power - SLACK;
    return power * (times <= 1 ? 1 : times <= 2.4 ? 2 : times <= 6 ? 5 : 10);
  }

  static List<Tick> multiples(double step, double low, double high, Unit unit) {
    List<Double> values = new ArrayList<>();
    for (long i = (long) Math.ceil(low / step - SLACK); i <= high / step + SLACK; i++) {
      values.add(i * step);
    }
    return labelled(values, unit);
  }

  /** Powers of ten, with twos and fives where those are few. */
  static List<Tick> logarithmic(double low, double high, Unit unit) {
    int first = (int) Math.floor(StrictMath.log10(low));
    double decades = StrictMath.log10(high) - StrictMath.log10(low);
    List<Integer> leads = decades > 2.2 ? List.of(1) : List.of(1, 2, 5);
    int stride = (int) Math.ceil(decades / (INTERVALS + 1));
    List<Double> values = new ArrayList<>();
    for (int exponent = first; exponent <= first + decades + 1; exponent += Math.max(1, stride)) {
      for (int lead : leads) {
        double value = lead * StrictMath.pow(10, exponent);
        if (value >= low * (1 - SLACK) && value <= high * (1 + SLACK)) {
          values.add(value);
        }
      }
    }
    return values.size() < 3 && decades < 1
        ? multiples(step(low, high), low, high, unit)
        : labelled(values, unit);
  }

  /** Days, months or years, by the length of the period. */
  static List<Tick> dates(long first, long last) {
    long days = last - first;
    List<Tick> ticks = new ArrayList<>();
    for (long day = first; day <= last; day++) {
      LocalDate date = LocalDate.ofEpochDay(day);
      if (days <= 62 || date.getDayOfMonth() == 1) {
        String month = new Value.Day(date).month();
        if (days <= 62) {
          ticks.add(new Tick(day, date.getDayOfMonth() + " " + month));
        } else if (days <= 3 * 365) {
          ticks.add(new Tick(day, days < 365 ? month : month + " " + date.getYear()));
        } else if (date.getMonthValue() == 1) {
          ticks.add(new Tick(day, Integer.toString(date.getYear())));
        }
      }
    }
    return ticks;
  }

  /** The axis's title, with its unit unless the title names it already. */
  static String title(Plot.Axis axis) {
    return axis.unit().in(axis.title());
  }

  /** Whole dollars lose their cents, unless a neighbour needs them. */
  private static List<Tick> labelled(List<Double> values, Unit unit) {
    boolean whole = values.stream().allMatch(value -> Math.abs(value - Math.rint(value)) < 1e-6);
    return values.stream().map(value -> new Tick(value, label(value, unit, whole))).toList();
  }

  private static String label(double value, Unit unit, boolean whole) {
    double size = Math.abs(value);
    if (size >= 1e6 && size < 1e15 && unit.style() != Unit.Style.PERCENT) {
      int thousands = size >= 1e12 ? 4 : size >= 1e9 ? 3 : 2;
      double scaled = value / StrictMath.pow(1000, thousands);
      return label(scaled, unit, true) + SUFFIXES.charAt(thousands - 2);
    }
    String text = Numbers.bare(value, unit, MOST_DIGITS);
    return whole && text.endsWith(".00") ? text.substring(0, text.length() - 3) : text;
  }
}
