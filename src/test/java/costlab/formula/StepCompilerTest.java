package costlab.formula;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class StepCompilerTest {
  private static final Input A = Formulas.input("a", "a", Units.NUMBER);
  private static final Input B = Formulas.input("b", "b", Units.NUMBER);
  private static final Step HALF =
      Formulas.step("half", "half", Units.NUMBER, A.over(Formulas.number(2)));
  private static final double[] VALUES = {Double.NaN, -2.5, -0.0, 0, 1, 2, 3.0000000001, 7.5};

  private static Expr formula(Operator operator) {
    Expr aIsSmall = A.below(Formulas.number(2));
    Expr bIsKnown = Formulas.known(B);
    return switch (operator) {
      case CEIL, FLOOR, ROOT, COUNT, KNOWN -> Operation.of(operator, HALF);
      case NOT -> Formulas.not(aIsSmall);
      case AND, OR -> Operation.of(operator, aIsSmall, bIsKnown);
      case IF -> Formulas.when(aIsSmall, HALF, B);
      case POWER -> HALF.toThe(Formulas.number(3));
      default -> Operation.of(operator, HALF, B);
    };
  }

  @ParameterizedTest
  @EnumSource(Operator.class)
  void aCompiledStepGivesWhatItsFormulaDoesToTheLastBit(Operator operator) {
    assertCompiledAlike(formula(operator));
  }

  /**
   * A condition becomes jumps, and "not" turns each round: an unknown must still go the same way.
   */
  @ParameterizedTest
  @MethodSource("conditions")
  void aCompiledChoiceTakesTheBranchThatItsFormulaDoes(Expr condition) {
    assertCompiledAlike(Formulas.when(condition, Formulas.number(10), Formulas.number(20)));
  }

  static Stream<Expr> conditions() {
    Expr below = Operation.of(Operator.BELOW, A, B);
    Expr atMost = Operation.of(Operator.AT_MOST, HALF, B);
    Expr equal = Operation.of(Operator.EQUAL, A, B);
    Expr either = Operation.of(Operator.OR, below, Formulas.not(atMost));
    Expr both = Operation.of(Operator.AND, Formulas.known(A), Formulas.not(equal));
    return Stream.of(
            below,
            atMost,
            equal,
            either,
            both,
            Operation.of(Operator.AND, either, both),
            Operation.of(Operator.OR, both, either))
        .flatMap(condition -> Stream.of(condition, Formulas.not(condition)));
  }

  private static void assertCompiledAlike(Expr formula) {
    Step step =
        Formulas.step(
            "result", "result", new Unit(formula.dimension(), "", "", Unit.Style.PLAIN), formula);
    Worksheet worksheet = new Worksheet(List.of(), List.of(step, A, B));
    for (int walk = 0; walk < FormulaWalk.WALKS_BEFORE_COMPILING; walk++) {
      worksheet.evaluate().value(step);
    }
    assertThat(worksheet.routine()).isNotInstanceOf(FormulaWalk.class);

    for (double a : VALUES) {
      for (double b : VALUES) {
        Evaluation evaluation = worksheet.evaluate(Facts.of(A, a), Facts.of(B, b));
        // A formula with no name is always walked.
        assertThat((Double) evaluation.value(step))
            .as("with %s and %s", a, b)
            .isEqualTo((Double) evaluation.value(formula));
      }
    }
  }
}
