package costlab.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValuesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "34B|34e9",
        "7b|7e9",
        "1e9|1000000000",
        "500M|5e8",
        "1.5T|1.5e12",
        "8k|8000",
        "35%|0.35",
        "7 %|0.07",
        "1.1B|1100000000",
        ".35|0.35",
        "1,000,000|1e6",
        "1_000_000|1e6",
        "1 000 000|1e6",
        "34 billion|34e9",
        "$2.50|2.5",
        "2.50 USD|2.5",
        "US$ 1,234.5|1234.5",
        "-$5|-5",
        "010|10",
        "２．５|2.5",
        "1.00E+09|1e9"
      })
  void readsQuantitiesExactly(String typed, double expected) {
    assertThat(Quantities.parse(typed)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "€2.50|US dollars",
        "2.50 EUR|US dollars",
        "£3|US dollars",
        "CA$3|US dollars",
        "1,5|ambiguous",
        "1.000.000|ambiguous",
        "1,0000|ambiguous",
        "1e999|too large",
        "1e99999999999|too large",
        "1e-999|too small",
        "10²|not a number",
        "NaN|not a number",
        "Infinity|not a number",
        "0x10|not a number",
        "80GB|not a number",
        "--1|not a number",
        "1-2|not a number"
      })
  void refusesWhatItCannotBeSureOf(String typed, String cause) {
    assertThatThrownBy(() -> Quantities.parse(typed))
        .isInstanceOf(UnreadableValueException.class)
        .hasMessageContainingAll(typed, cause);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2026-11-12",
        "2026/11/12",
        "12 Nov 2026",
        "12-Nov-2026",
        "Nov 12, 2026",
        "12th November 2026",
        "2026-11-12T08:00:00Z",
        "2026-11-12 00:00:00"
      })
  void readsDates(String typed) {
    assertThat(Dates.parse(typed)).isEqualTo(LocalDate.of(2026, 11, 12));
  }

  @Test
  void refusesAnAmbiguousDateUnlessAnOrderIsStated() {
    assertThatThrownBy(() -> Dates.parse("03/04/2026"))
        .hasMessageContainingAll("ambiguous", "2026-04-03", "2026-03-04", "date_order");
    assertThat(Dates.parse("03/04/2026", DateOrder.DAY_FIRST)).isEqualTo(LocalDate.of(2026, 4, 3));
    assertThat(Dates.parse("03/04/2026", DateOrder.MONTH_FIRST))
        .isEqualTo(LocalDate.of(2026, 3, 4));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"2026-13-45", "2026-02-30", "12/11/26", "46338", "12 Foo 2026", "00/04/2026"})
  void refusesWhatIsNoDate(String typed) {
    assertThatThrownBy(() -> Dates.parse(typed)).hasMessageContainingAll(typed, "is not a date");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2026-11-02T20:00Z",
        "2026-11-02 20:00",
        "2026-11-02T21:00:00+01:00",
        "2 Nov 2026 8:00 PM",
        "2026-11-02 15:00:00.000-0500"
      })
  void readsTimesAsUtcUnlessTheyHaveAnOffset(String typed) {
    assertThat(Dates.parseInstant(typed, DateOrder.UNSTATED))
        .isEqualTo(Instant.parse("2026-11-02T20:00:00Z"));
  }

  @Test
  void readsYesAndNo() {
    assertThat(Stream.of("TRUE", "yes", " No ", "false").map(Booleans::parse))
        .containsExactly(true, true, false, false);
    assertThatThrownBy(() -> Booleans.parse("maybe")).hasMessageContaining("\"maybe\" is neither");
  }

  @Test
  void suggestsTheNearestNameOrListsThem() {
    List<String> gpus = List.of("L40S", "H100 SXM", "H200 SXM");
    assertThat(Suggestions.hint("H10 SXM", gpus)).isEqualTo("did you mean \"H100 SXM\"?");
    assertThat(Suggestions.hint("muf", List.of("mfu", "tokens")))
        .isEqualTo("did you mean \"mfu\"?");
    assertThat(Suggestions.hint("banana", gpus)).isEqualTo("use one of H100 SXM, H200 SXM, L40S");
  }

  @Test
  void namesIgnoreCaseAndPunctuationButNotDecimalPoints() {
    assertThat(Names.key("h100-sxm")).isEqualTo(Names.key("H100 SXM"));
    assertThat(Names.key("Qwen-1.4B")).isNotEqualTo(Names.key("Qwen-14B"));
  }
}
