package costlab.report;

import costlab.formula.Money;
import costlab.formula.Units;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Puts a report's amounts in another currency. A figure keeps its value in dollars, which JSON and
 * CSV give, and changes only how it prints.
 */
public record Redenomination(Money money) {
  public Report of(Report report) {
    if (money.isDollars()) {
      return report;
    }
    Map<String, Value> results = new LinkedHashMap<>();
    report.results().forEach((id, value) -> results.put(id, of(value)));
    return new Report(
        report.heading(),
        of(report.answer()),
        Collections.unmodifiableMap(results),
        new Working(
            of(report.working().intro()), report.working().sections(), report.working().chain()),
        each(report.exhibits(), this::of),
        each(report.questions(), asked -> new Question(asked.question(), of(asked.answer()))),
        each(report.notes(), this::of),
        report.sources(),
        report.related(),
        report.providers(),
        report.disclosure(),
        report.drivers(),
        report.calculation());
  }

  public Text of(Text text) {
    return new Text(each(text.spans(), this::of), text.gravity());
  }

  public Exhibit of(Exhibit exhibit) {
    if (money.isDollars()) {
      return exhibit;
    }
    if (exhibit instanceof Table table) {
      return new Table(
          table.id(),
          table.title(),
          of(table.intro()),
          each(table.columns(), column -> new Column(column.id(), money.reword(column.heading()))),
          each(table.rows(), row -> each(row, this::of)),
          table.place(),
          table.statesTies());
    }
    return new Chart(
        exhibit.id(),
        money.reword(exhibit.title()),
        of(exhibit.intro()),
        of(((Chart) exhibit).plot()),
        exhibit.place());
  }

  private Answer of(Answer answer) {
    return new Answer(
            of(answer.figure()),
            answer.resultId(),
            money.reword(answer.caption()),
            answer.verdict(),
            of(answer.sentence()),
            answer.saysNotAQuote(),
            each(answer.caveats(), this::of),
            answer.pricedOn())
        .with(List.of(Text.of("Amounts are shown in {}.", money.words())));
  }

  private Value of(Value value) {
    return value instanceof Figure figure
        ? of(figure)
        : value instanceof Text text ? of(text) : value;
  }

  private Figure of(Figure figure) {
    return new Figure(figure.value(), figure.unit().shownIn(money), figure.isStated());
  }

  /** A chart's values are converted outright, so that its ticks fall on round amounts. */
  private Plot of(Plot plot) {
    if (plot instanceof Plot.Bars bars) {
      Plot.Axis axis = bars.axis();
      return new Plot.Bars(
          of(axis),
          each(
              bars.bars(),
              bar ->
                  new Plot.Bar(
                      of(bar.label()),
                      on(axis, bar.value()),
                      on(axis, bar.low()),
                      on(axis, bar.high()),
                      bar.highlighted())));
    } else if (plot instanceof Plot.Tornado tornado) {
      Plot.Axis axis = tornado.axis();
      return new Plot.Tornado(
          of(axis),
          on(axis, tornado.base()),
          each(
              tornado.swings(),
              swing ->
                  new Plot.Swing(
                      swing.input(),
                      of(swing.lowered()),
                      on(axis, swing.atLowered()),
                      of(swing.raised()),
                      on(axis, swing.atRaised()))),
          tornado.subject());
    } else if (plot instanceof Plot.Stack stack) {
      Function<Plot.Slab, Plot.Slab> part =
          each -> new Plot.Slab(each.label(), on(stack.axis(), each.value()));
      return new Plot.Stack(of(stack.axis()), each(stack.parts(), part), part.apply(stack.limit()));
    } else if (plot instanceof Plot.Graph graph) {
      return new Plot.Graph(
          of(graph.x()), of(graph.y()), lines(graph.series(), graph.x(), graph.y()));
    } else if (plot instanceof Plot.Timeline timeline) {
      return new Plot.Timeline(
          of(timeline.y()),
          lines(timeline.series(), Plot.Axis.linear("", Units.DAYS), timeline.y()));
    }
    Plot.Heat heat = (Plot.Heat) plot;
    return new Plot.Heat(
        of(heat.x()),
        each(heat.columns(), x -> on(heat.x(), x)),
        of(heat.y()),
        each(heat.rows(), y -> on(heat.y(), y)),
        heat.unit().shownIn(money),
        heat.cells());
  }

  private List<Plot.Series> lines(List<Plot.Series> all, Plot.Axis x, Plot.Axis y) {
    return each(
        all,
        line ->
            new Plot.Series(
                of(line.label()),
                line.mark(),
                each(
                    line.points(),
                    point ->
                        new Plot.Point(on(x, point.x()), on(y, point.y()), of(point.label())))));
  }

  private Plot.Axis of(Plot.Axis axis) {
    return new Plot.Axis(
        money.reword(axis.title()),
        axis.unit().shownIn(new Money(money.code(), 1, money.ratedOn())),
        axis.logarithmic());
  }

  private double on(Plot.Axis axis, double value) {
    return axis.unit().shownIn(money).shown(value);
  }

  private static <T> List<T> each(List<T> items, Function<T, T> change) {
    return items.stream().map(change).toList();
  }
}
