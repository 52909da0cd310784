package costlab.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.input.DateOrder;
import costlab.input.Problems;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TokenPricesTest {
  private static final String API =
      "provider,model,usd_per_million_input,usd_per_million_cached_input,usd_per_million_output,observed_on,flags,currency\n";
  private static final String TUNING =
      "provider,method,objective,model,min_params_b,max_params_b,usd_per_million_tokens,observed_on\n";

  private static Catalog read(Labs lab) {
    return Catalog.read(lab.folder(), DateOrder.UNSTATED, new Problems());
  }

  private static List<String> problems(String file, String text) {
    return Labs.reference().with(file, text).problems().stream()
        .filter(problem -> problem.contains(file))
        .toList();
  }

  @Test
  void theNewestRowOfAnOfferCountsUnderTheCatalogsNames() {
    Labs lab =
        Labs.catalog()
            .with(
                Catalog.API_PRICES,
                API
                    + "runpod,llama 3.1 70b,0.2,,0.4,2026-02-01\nRunPod,Llama-3.1-70B,1,,2,2026-01-01\n");

    assertThat(read(lab).tokenPrices().hosting("Llama-3.1-70B"))
        .singleElement()
        .matches(price -> price.provider().equals("RunPod") && price.usdPerMillionInput() == 0.2);
  }

  @Test
  void theyNeitherMoveTheLabsDateNorWarn() {
    Labs lab =
        Labs.reference()
            .with(
                Catalog.API_PRICES,
                API
                    + "New Host,Llama-3.1-70B,1,,2,2027-03-01\nOld Host,Llama-9-7B,1,,2,2020-01-01\n")
            .with(Catalog.TUNING_PRICES, TUNING + "Tuner,lora,,,,,1,2027-03-01\n");
    lab.with(Catalog.PROVIDERS, lab.text(Catalog.PROVIDERS) + "Tuner\n");

    assertThat(read(lab).newestObservation()).isEqualTo(read(Labs.reference()).newestObservation());
    assertThat(lab.problems()).isEqualTo(Labs.reference().problems());
  }

  @Test
  void aDateYearsAheadIsQuestionedOnceInEachFile() {
    Labs lab =
        Labs.reference()
            .with(
                Catalog.API_PRICES,
                API + "A,Llama-3.1-70B,1,,2,2031-01-01\nB,Llama-3.1-70B,1,,2,2031-01-01\n")
            .with(Catalog.TUNING_PRICES, TUNING + "Tuner,lora,,,,,1,2031-01-01\n");

    assertThat(lab.problems())
        .filteredOn(problem -> problem.contains("correct the year"))
        .hasSize(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          H,Llama-3.1-70B,0,,1,2026-01-01          | false | usd_per_million_input "0" must be more than 0
          H,Llama-3.1-70B,1,,,2026-01-01           | false | usd_per_million_output is blank
          H,Llama-3.1-70B,1,2,1,2026-01-01         | false | is more than usd_per_million_input
          H,Llama-3.1-70B,1,,1,soon                | false | observed_on
          H,Llama-3.1-70B,1,,1,2026-01-01,confirmd | false | did you mean "confirmed"
          H,Llama-3.1-70B,1,,1,2026-01-01,,EUR     | false | are in dollars
          H,Llama-3.1-70B,15000,,60000,2026-01-01  | true  | implausible
          H,Llama-3.1-70B,1.5e-7,,6e-7,2026-01-01  | true  | implausible
          H,Llama-3.1-70B,0.002,,0.004,2026-01-01  | true  | would not pay for the arithmetic
          H,Lama-3.1-70B,1,,1,2026-01-01           | true  | did you mean "Llama-3.1-70B"
          G,Llama-3.1-70B,1,,3,2026-01-01          | true  | another price on the same day, on line 2
          """)
  void aBadApiRowIsNamedByItsLine(String row, boolean isWarning, String words) {
    assertThat(problems(Catalog.API_PRICES, API + "G,Llama-3.1-70B,1,,2,2026-01-01\n" + row))
        .singleElement()
        .asString()
        .contains("api-prices.csv:3", words)
        .matches(problem -> problem.contains("warning") == isWarning);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          T,lroa,,,,,1,2026-01-01              | did you mean "lora"
          T,lora,ppo,,,,1,2026-01-01           | objective "ppo"
          T,lora,,Llama-3.1-70B,0,16,1,2026-01-01 | both a model and a band
          T,lora,,,80,16,1,2026-01-01          | min_params_b is more than max_params_b
          T,lora,,,0,16B,1,2026-01-01          | write 16 for a 16B model
          T,lora,,,,,0,2026-01-01              | must be more than 0
          """)
  void aBadTuningRowIsNamedByItsLine(String row, String words) {
    assertThat(problems(Catalog.TUNING_PRICES, TUNING + row))
        .singleElement()
        .asString()
        .contains("tuning-prices.csv:2", words)
        .doesNotContain("warning");
  }

  @Test
  void twoTuningPricesOnOneDayAreNoticedHoweverTheProviderIsSpelt() {
    String rows = "RunPod,lora,,,,,1,2026-01-01\nrunpod,lora,,,,,2,2026-01-01\n";

    assertThat(problems(Catalog.TUNING_PRICES, TUNING + rows))
        .singleElement()
        .asString()
        .contains("tuning-prices.csv:3", "another price on the same day");
  }
}
