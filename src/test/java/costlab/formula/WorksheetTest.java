package costlab.formula;

import static costlab.formula.Formulas.ceil;
import static costlab.formula.Formulas.input;
import static costlab.formula.Formulas.known;
import static costlab.formula.Formulas.step;
import static costlab.formula.Units.HOURS;
import static costlab.formula.Units.SECONDS;
import static costlab.formula.Units.SECONDS_PER_HOUR;
import static costlab.formula.Units.TOKENS;
import static costlab.formula.Units.USD;
import static costlab.formula.Units.USD_PER_HOUR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class WorksheetTest {
  private static final Input TIME = input("time", "time", HOURS);
  private static final Input PRICE = input("price", "price", USD_PER_HOUR);
  private static final Input FEE = input("fee", "fee", USD);
  private static final Step BILLED = step("billed", "time billed", HOURS, ceil(TIME));
  private static final Step COST =
      new Step(
          "cost",
          "cost",
          USD,
          BILLED.times(PRICE).plus(Formulas.when(known(FEE), FEE, Formulas.NOTHING)),
          List.of(Sentence.of("For {}.", TIME)),
          "");
  private static final Worksheet SHEET =
      new Worksheet(List.of(Section.of("bill", "Bill", COST)), List.of());

  private static Evaluation at(double hours, double price) {
    return SHEET.evaluate(Facts.of(TIME, hours), Facts.of(PRICE, price));
  }

  @Test
  void aUnitSlipFailsWhenTheFormulaIsPutTogether() {
    Input rate = input("rate", "rate", TOKENS.per(SECONDS));

    assertThatThrownBy(() -> step("each", "price of a token", USD.per(TOKENS), PRICE.over(rate)))
        .hasMessageContaining("each: units do not match");
    assertThatThrownBy(() -> TIME.plus(FEE)).hasMessageContaining("units do not match");
    assertThat(PRICE.over(rate.times(SECONDS_PER_HOUR)).dimension())
        .isEqualTo(USD.per(TOKENS).dimension());
  }

  @Test
  void roundingNoiseIsNotBilledAsAnotherHour() {
    assertThat(at(3.0000000001, 2).value(COST)).isEqualTo(6);
    assertThat(at(3.001, 2).value(COST)).isEqualTo(8);
    assertThat(at(1e-12, 2).value(COST)).isEqualTo(2);
  }

  @Test
  void anUnknownStaysUnknown() {
    assertThat(at(3, Double.NaN).value(COST)).isNaN();
    assertThat(at(0, 2).value(PRICE.over(TIME))).isNaN();
  }

  @Test
  void aWhatIfRedoesWhatDependsOnItAndLeavesTheOriginal() {
    Evaluation original = at(2.5, 2);

    assertThat(original.value(COST)).isEqualTo(6);
    assertThat(original.with(TIME, 4.5).value(COST)).isEqualTo(10);
    assertThat(original.value(COST)).isEqualTo(6);
  }

  @Test
  void printsEachStepAfterItsOperandsAndOnlyTheBranchTaken() {
    List<WorkedStep> steps = WorkedSection.of(at(2.5, 2), COST).get(0).steps();

    assertThat(steps)
        .containsExactly(
            new WorkedStep(
                "billed",
                "",
                "Time billed",
                "round up (time)",
                "",
                "round up (2.5 hours)",
                "3 hours",
                3,
                List.of()),
            new WorkedStep(
                "cost",
                "",
                "Cost",
                "time billed × price",
                "",
                "3 hours × $2.00 per hour",
                "$6.00",
                6,
                List.of("For 2.5 hours.")));
    assertThat(WorkedSection.of(at(2.5, 2).with(FEE, 1), COST).get(0).steps().get(1).formula())
        .isEqualTo("time billed × price + fee");
  }

  @Test
  void anOverflowIsAnErrorAndNotInfinity() {
    assertThatThrownBy(() -> at(1e200, 1e200).value(COST))
        .isInstanceOf(ArithmeticException.class)
        .hasMessageContaining("cost");
  }

  @Test
  void twoQuantitiesCannotShareAName() {
    assertThatThrownBy(
            () -> new Worksheet(List.of(), List.of(TIME, input("time", "time", SECONDS))))
        .hasMessageContaining("two quantities");
  }

  @Test
  void aNegativeNumberIsBracketedUnderAPower() {
    Input excess = input("excess", "excess", Units.NUMBER);
    Step square = step("square", "square", Units.NUMBER, excess.toThe(Formulas.number(2)));
    Worksheet sheet = new Worksheet(List.of(Section.of("all", "All", square)), List.of());

    assertThat(WorkedSection.of(sheet.evaluate(Facts.of(excess, -3)), square).get(0).steps())
        .extracting(WorkedStep::numbers)
        .containsExactly("(−3) ^ 2");
  }
}
