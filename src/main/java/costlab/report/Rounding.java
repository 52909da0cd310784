package costlab.report;

import costlab.formula.Unit;
import costlab.ranking.Calculation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Rounds the estimates in a report's sentences to three significant digits, so that those of one
 * sentence still add up, and likewise the costs that a page compares. Results, the working and
 * tables that are sums keep their digits.
 */
public final class Rounding {
  private static final double NOISE = 1e-9;

  /** How far a figure may be bent to make its sentence add up: in three digits, and in wholes. */
  private static final double MOST_BENT = 0.05;

  private static final double MOST_BENT_IN_WHOLES = 0.1;

  private static final String LIST_PRICES = "alternatives";

  /** Besides the what-ifs, the exhibits whose costs are rivals of the answer's. */
  private static final Set<String> COMPARISONS =
      Set.of(Report.RANKING, LIST_PRICES, "by_gpu", "cost_by_gpu");

  private Rounding() {}

  /** Whether a page gives its costs as the answer does, to three significant digits. */
  public static boolean appliesTo(Exhibit exhibit) {
    Place place = exhibit.place();
    return place == Place.WHAT_IF
        || place == Place.MINOR_WHAT_IF
        || COMPARISONS.contains(exhibit.id());
  }

  /** Not the first column, which is what was tried, and not a seller's prices by the token. */
  public static boolean appliesTo(Table table, String column) {
    return appliesTo(table)
        && !table.columns().get(0).id().equals(column)
        && (!table.id().equals(LIST_PRICES) || column.equals("cost_usd"));
  }

  /** A cell of a column that is rounded. Only money is: a count or a setting is exact. */
  public static Value ofCell(Value cell) {
    if (cell instanceof Text text) {
      return new Text(text.spans().stream().map(Rounding::ofCell).toList(), text.gravity());
    }
    return cell instanceof Figure figure && figure.unit().style() == Unit.Style.MONEY
        ? of(figure)
        : cell;
  }

  /** The report must be in the currency that is shown already. */
  public static Report of(Report report) {
    Calculation calculation = report.calculation();
    Set<Double> typed = new HashSet<>();
    if (calculation != null) {
      calculation.allFields().forEach(field -> typed.add(field.value()));
    }
    return report.reworded(text -> of(marked(text, typed), report.answer().figure()));
  }

  /** A number that the scenario itself gives, such as its budget, is no estimate. */
  private static Text marked(Text text, Set<Double> typed) {
    List<Value> spans = new ArrayList<>(text.spans());
    spans.replaceAll(
        span ->
            span instanceof Figure figure && typed.contains(figure.value())
                ? figure.stated()
                : span);
    return new Text(spans, text.gravity());
  }

  static Figure of(Figure figure) {
    return isEstimate(figure) ? to(figure, lastPlace(figure)) : figure;
  }

  /** {@code headline} is printed alike wherever it stands, and a saving may be taken from it. */
  static Text of(Text text, Figure headline) {
    List<Value> exact = new ArrayList<>(text.spans());
    if (!exact.contains(headline)) {
      exact.add(headline);
    }
    List<Value> spans = new ArrayList<>(exact);
    List<Integer> amounts = new ArrayList<>();
    for (int i = 0; i < spans.size(); i++) {
      if (spans.get(i) instanceof Figure figure) {
        spans.set(i, of(figure));
        if (figure.unit().style() == Unit.Style.MONEY && figure.value() > 0) {
          amounts.add(i);
        }
      }
    }
    for (int whole : amounts) {
      for (int first : amounts) {
        for (int second : amounts) {
          if (first < second) {
            reconcile(exact, spans, List.of(whole, first, second), headline);
          }
        }
      }
    }
    List<Value> said = spans.subList(0, text.spans().size());
    return said.equals(text.spans()) ? text : new Text(said, text.gravity());
  }

  /**
   * Where one amount is the sum of two others, all three end at the same place, and the last
   * estimate among them is what the other two leave. Where that would mislead, as for $1 over a
   * budget of $2,000, they are given to the nearest whole.
   */
  private static void reconcile(
      List<Value> exact, List<Value> spans, List<Integer> at, Figure headline) {
    List<Figure> sum = at.stream().map(i -> (Figure) exact.get(i)).toList();
    if (Math.abs(gap(sum)) > NOISE * sum.get(0).value()) {
      return;
    }
    int last = -1;
    for (int i = 0; i < sum.size(); i++) {
      if (isFree(sum.get(i), headline) && (last < 0 || at.get(i) > at.get(last))) {
        last = i;
      }
    }
    if (last < 0) {
      return;
    }
    double place =
        sum.stream()
            .filter(Rounding::isEstimate)
            .mapToDouble(Rounding::lastPlace)
            .max()
            .orElseThrow();
    List<Figure> printed = new ArrayList<>();
    sum.forEach(each -> printed.add(isFree(each, headline) ? to(each, place) : of(each)));
    close(printed, last);
    if (isBent(sum, printed, MOST_BENT)) {
      printed.clear();
      sum.forEach(each -> printed.add(to(each, Math.min(1, place))));
      close(printed, last);
    }
    List<Figure> chosen = isBent(sum, printed, MOST_BENT_IN_WHOLES) ? sum : printed;
    for (int i = 0; i < at.size(); i++) {
      spans.set(at.get(i), chosen.get(i));
    }
  }

  /** The whole less its two parts. */
  private static double gap(List<Figure> sum) {
    return sum.get(0).value() - sum.get(1).value() - sum.get(2).value();
  }

  private static void close(List<Figure> sum, int by) {
    sum.set(by, sum.get(by).at(sum.get(by).value() + (by == 0 ? -gap(sum) : gap(sum))));
  }

  private static boolean isBent(List<Figure> exact, List<Figure> printed, double most) {
    return IntStream.range(0, exact.size())
        .anyMatch(i -> Math.abs(printed.get(i).value() / exact.get(i).value() - 1) > most);
  }

  private static boolean isFree(Figure figure, Figure headline) {
    return isEstimate(figure) && figure.value() != headline.value();
  }

  /** Money, time, memory and rates. An hourly price is no estimate, and nor is a count. */
  private static boolean isEstimate(Figure figure) {
    if (figure.isStated() || !Double.isFinite(figure.value()) || figure.value() == 0) {
      return false;
    }
    Map<String, Integer> powers = figure.unit().dimension().powers();
    return figure.unit().style() == Unit.Style.MONEY
        ? powers.getOrDefault("hour", 0) >= 0
        : powers.containsKey("hour")
            || powers.containsKey("second")
            || powers.containsKey("GB")
            || powers.containsKey("USD");
  }

  /** What the third significant digit counts: 10 for 1,422. */
  private static double lastPlace(Figure figure) {
    double size = Math.abs(figure.unit().shown(figure.value()));
    double place = 1;
    while (size >= 1000 * place) {
      place *= 10;
    }
    while (size < 100 * place) {
      place /= 10;
    }
    return place;
  }

  private static Figure to(Figure figure, double place) {
    double rate = figure.unit().shown(1);
    return figure.at(Math.floor(figure.value() * rate / place + 0.5) * place / rate);
  }
}
