package costlab.formula;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "111.8222|$112",
        "1043.441|$1,043",
        "12.29|$12.29",
        "1.5|$1.50",
        "5|$5.00",
        "0.1984127|$0.198",
        "0.0001|$0.0001",
        "0|$0",
        "-41.2|−$41.20",
        "99.996|$100",
        "NaN|unknown"
      })
  void moneyKeepsCentsOnlyWhereTheyMatter(double value, String text) {
    assertThat(Numbers.bare(value, Units.USD, Numbers.READING)).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1|1 token",
        "2048|2,048 tokens",
        "34e9|34 billion tokens",
        "1.5e12|1.5 trillion tokens",
        "1.36e20|1.36 × 10²⁰ tokens",
        "2.5e-9|2.5 × 10⁻⁹ tokens"
      })
  void largeAndSmallNumbersReadAsPeopleSayThem(double value, String text) {
    assertThat(Numbers.withUnit(value, Units.TOKENS, Numbers.READING)).isEqualTo(text);
  }

  @Test
  void aShareIsAPercentageAndNeverRoundsToZero() {
    assertThat(Numbers.bare(0.35, Units.SHARE, Numbers.READING)).isEqualTo("35%");
    assertThat(Numbers.bare(0.0000123, Units.SHARE, Numbers.READING)).isEqualTo("0.00123%");
  }
}
