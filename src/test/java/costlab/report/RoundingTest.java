package costlab.report;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.Rows;
import costlab.formula.Money;
import costlab.formula.Unit;
import costlab.formula.Units;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoundingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "462108 | $462,000",
        "1421.75 | $1,420",
        "999.6 | $1,000",
        "47.591 | $47.60",
        "0.090503 | $0.0905",
        "-83709 | −$83,700"
      })
  void anEstimateHasThreeDigits(double usd, String printed) {
    assertThat(Figure.usd(usd).rounded().plain()).isEqualTo(printed);
  }

  @Test
  void pricesCountsAndStatedAmountsKeepTheirs() {
    assertThat(
            Stream.of(
                    new Figure(12.29, Units.USD_PER_GPU_HOUR),
                    new Figure(1024, Units.GPUS),
                    Figure.usd(2345).stated(),
                    new Figure(22552, Units.GPU_HOURS))
                .map(each -> each.rounded().plain()))
        .containsExactly("$12.29 per GPU-hour", "1,024 GPUs", "$2,345", "22,600 GPU-hours");
  }

  /** 462,108 × 0.8 is 369,686.4. */
  @Test
  void itIsTheAmountShownThatIsRounded() {
    Unit euros = Units.USD.shownIn(new Money("EUR", 0.8, ""));
    assertThat(new Figure(462_108, euros).rounded().plain()).isEqualTo("€370,000");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "249.4 | 144.6 | $249, $145, saves $104",
        "209.6 | 98.16 | $210, $98.00, saves $112",
        "70080 | 47450 | $70,100, $47,500, saves $22,600",
        "2064.15 | 2000 | $2,064, $2,000, saves $64.00",
        "2012.4 | 2008.3 | $2,012, $2,008, saves $4.00"
      })
  void aSentenceAddsUpAsPrinted(double was, double is, String printed) {
    Text text = Text.of("{}, {}, saves {}", Figure.usd(was), Figure.usd(is), Figure.usd(was - is));
    assertThat(Rounding.of(text, Figure.usd(was)).plain()).isEqualTo(printed);
  }

  @Test
  void aSavingIsTakenFromTheAnswerThoughTheSentenceLeavesItOut() {
    Text text = Text.of("{}, saves {}", Figure.usd(144.6), Figure.usd(249.4 - 144.6));
    assertThat(Rounding.of(text, Figure.usd(249.4)).plain()).isEqualTo("$145, saves $104");
  }

  @Test
  void aBudgetIsPrintedAsItWasTyped() {
    assertThat(
            Rows.answer(
                Labs.catalog()
                    .estimate(
                        "kind: plan\nbudget_usd: 2345\nitems: [{name: A, usd: 1000}, {name: B, usd: 412}]")))
        .contains("$1,410", "$935", "$2,345");
  }
}
