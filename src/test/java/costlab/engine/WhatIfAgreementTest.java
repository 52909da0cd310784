package costlab.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import costlab.Labs;
import costlab.formula.Field;
import costlab.input.Location;
import costlab.input.Node;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.ranking.Calculation;
import costlab.ranking.Outcome;
import costlab.report.Report;
import java.math.BigDecimal;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** A what-if changes one field, and must come to what typing that value would. */
class WhatIfAgreementTest {
  private final Lab lab = Lab.open(Labs.reference().folder(), null, new Problems());

  @Test
  void forEveryNumberOfTheReferenceLab() {
    int compared = 0;
    for (Definition definition : lab.definitions(new Problems())) {
      Report report = lab.report(definition, new Problems()).orElseThrow();
      // Their what-ifs hold the commitment that was chosen, and say so.
      if (!report.heading().kind().matches("fleet|ownership")) {
        for (Field field : report.calculation().allFields()) {
          compared += agrees(definition, report.calculation(), field) ? 1 : 0;
        }
      }
    }
    assertThat(compared).isGreaterThan(50);
  }

  /** False where there is nothing to compare. */
  private boolean agrees(Definition definition, Calculation calculation, Field field) {
    double value = field.value() == 0 ? 1 : 2 * field.value();
    if (!field.isNumeric() || !field.range().contains(value)) {
      return false;
    }
    Node typed = new Node.Scalar(BigDecimal.valueOf(value).toPlainString(), Location.of("--set"));
    Optional<Double> expected =
        lab.report(definition.changing(field.key(), typed), new Problems())
            .flatMap(report -> best(report.calculation()));
    expected.ifPresent(
        cost ->
            assertThat(best(calculation.with(field.key(), value)).orElse(Double.NaN))
                .as("%s with %s at %s", definition.id(), field.key(), value)
                .isCloseTo(cost, withinPercentage(1e-6)));
    return expected.isPresent();
  }

  private static Optional<Double> best(Calculation calculation) {
    return calculation.rank().headline().map(Outcome::objective);
  }
}
