package costlab.scenario;

import costlab.formula.Field;
import costlab.formula.Input;
import costlab.formula.Quantity;
import costlab.formula.Step;
import costlab.ranking.Calculation;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.report.Chart;
import costlab.report.Figure;
import costlab.report.Place;
import costlab.report.Plot;
import costlab.report.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;

/** Pictures of how the featured row's result moves with its inputs. */
public final class WhatIfCharts {
  private static final double SWING = 0.25;
  private static final int MOST_SWINGS = 6;

  /** A smaller movement than this share of the result is not worth a bar. */
  private static final double LEAST_SWING = 0.005;

  private final Comparison comparison;
  private final Calculation calculation;
  private final Step objective;

  public WhatIfCharts(Comparison comparison) {
    this.comparison = comparison;
    this.calculation = comparison.calculation();
    this.objective = calculation.model().objective();
  }

  /** What matters most, of the scenario's fields and the price. Absent where fewer than two do. */
  public Optional<Chart> tornado() {
    return comparison.whatIfBase().flatMap(this::tornado);
  }

  /** The result over a grid of two keys. Absent where either has nothing to vary. */
  public Optional<Chart> heat(String rowKey, String columnKey) {
    Sensitivity sensitivity = new Sensitivity(comparison);
    return sensitivity
        .field(rowKey)
        .flatMap(
            rows ->
                sensitivity
                    .field(columnKey)
                    .flatMap(
                        columns ->
                            heat(
                                rows,
                                Sensitivity.scaled(rows, 0.25, 0.5, 1, 2, 4),
                                columns,
                                Sensitivity.scaled(columns, 0.25, 0.5, 1, 2, 4))));
  }

  /** The same, over the values given. */
  public Optional<Chart> heat(
      Field rows, List<Double> rowValues, Field columns, List<Double> columnValues) {
    if (rowValues.size() < 2 || columnValues.size() < 2) {
      return Optional.empty();
    }
    return comparison
        .whatIfBase()
        .map(
            base -> {
              List<List<Double>> cells = new ArrayList<>();
              rowValues.forEach(unused -> cells.add(new ArrayList<>()));
              // Down each column, since the rows vary the amount of work, which few steps rest on.
              for (double columnValue : columnValues) {
                Calculation column = calculation.with(columns.key(), columnValue);
                for (int row = 0; row < rowValues.size(); row++) {
                  cells
                      .get(row)
                      .add(result(column.with(rows.key(), rowValues.get(row)), base.option()));
                }
              }
              return new Chart(
                  "two_way",
                  "What if: " + rows.input().words() + " and " + columns.input().words(),
                  Text.of(
                      "{} with two inputs changed at once{}. A cell with no figure cannot be done.",
                      objective.heading(),
                      subject(base)),
                  new Plot.Heat(
                      axis(columns.input()),
                      columnValues,
                      axis(rows.input()),
                      rowValues,
                      objective.unit(),
                      cells),
                  Place.MINOR_WHAT_IF);
            });
  }

  private Optional<Chart> tornado(Outcome base) {
    Set<String> bearing = base.evaluation().namesBehind(List.of(objective));
    List<Plot.Swing> swings = new ArrayList<>();
    for (Field field : calculation.allFields()) {
      if (field.isNumeric() && field.value() > 0 && bearing.contains(field.input().name())) {
        List<Double> ends = Sensitivity.scaled(field, 1 - SWING, 1, 1 + SWING);
        // An assumption that has no room to rise, such as a month's hours, is all but a constant.
        if (!field.stated() && ends.get(ends.size() - 1) < field.value() * (1 + SWING / 5)) {
          continue;
        }
        swings.add(
            swing(
                field.input(),
                ends.get(0),
                ends.get(ends.size() - 1),
                value -> result(calculation.with(field.key(), value), base.option())));
      }
    }
    if (calculation.model().worksheet().has(Price.LISTED) && base.value(Price.LISTED) > 0) {
      double now = base.value(Price.LISTED);
      swings.add(
          swing(
              Price.LISTED,
              now * (1 - SWING),
              now * (1 + SWING),
              price -> result(calculation, base.option().with(Price.times(price / now, base)))));
    }
    List<Plot.Swing> widest =
        swings.stream()
            .filter(swing -> width(swing, base) > LEAST_SWING * Math.abs(base.objective()))
            .sorted(Comparator.comparingDouble((Plot.Swing swing) -> width(swing, base)).reversed())
            .limit(MOST_SWINGS)
            .toList();
    if (widest.size() < 2) {
      return Optional.empty();
    }
    Plot.Swing first = widest.get(0);
    Figure now = Figure.of(objective, base.evaluation());
    Text intro =
        Text.of(
            "Each input is lowered and raised by about {}{}. {} matters most: {} gives {}, and {}"
                + " gives {}.",
            Figure.share(SWING),
            subject(base),
            first.input(),
            first.lowered(),
            Plot.Swing.said(now.at(first.atLowered())),
            first.raised(),
            Plot.Swing.said(now.at(first.atRaised())));
    return Optional.of(
        new Chart(
            "tornado",
            "The inputs that matter most",
            intro,
            new Plot.Tornado(
                axis(objective), base.objective(), widest, comparison.wording().name(base)),
            Place.WHAT_IF));
  }

  private Text subject(Outcome base) {
    Text name = comparison.wording().name(base);
    return name.isEmpty() ? name : Text.of(" for {}", name);
  }

  private static Plot.Swing swing(
      Input input, double lowered, double raised, DoubleUnaryOperator result) {
    return new Plot.Swing(
        input.heading(),
        new Figure(lowered, input.unit()),
        result.applyAsDouble(lowered),
        new Figure(raised, input.unit()),
        result.applyAsDouble(raised));
  }

  /** An end that cannot be done is taken to lie as far out as the other. */
  private static double width(Plot.Swing swing, Outcome base) {
    double known = Double.isNaN(swing.atRaised()) ? swing.atLowered() : swing.atRaised();
    double both = Math.abs(swing.atRaised() - swing.atLowered());
    return Double.isNaN(both) ? 2 * Math.abs(known - base.objective()) : both;
  }

  private double result(Calculation whatIf, Option option) {
    return comparison
        .ranker()
        .rank(whatIf, option)
        .headline()
        .map(Outcome::objective)
        .orElse(Double.NaN);
  }

  private static Plot.Axis axis(Quantity quantity) {
    return Plot.Axis.linear(quantity.heading(), quantity.unit());
  }
}
