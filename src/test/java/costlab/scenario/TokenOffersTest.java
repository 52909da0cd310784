package costlab.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import costlab.Labs;
import costlab.Rows;
import costlab.catalog.Catalog;
import costlab.export.Excerpt;
import costlab.export.Format;
import costlab.export.Origin;
import costlab.export.Part;
import costlab.report.Exhibit;
import costlab.report.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TokenOffersTest {
  /** 2,628 million tokens of input a month, and a tenth as many of output. A replica is $2,920. */
  private static final String SERVICE =
      """
      kind: serving
      model: Llama-3.1-70B
      requests_per_second: 1
      input_tokens: 1000
      output_tokens: 100
      measured: [{gpu: H100 SXM, gpus_per_replica: 2, output_tokens_per_second: 1000}]
      """;

  private static Labs lab() {
    return Labs.catalog()
        .prices(
            "RunPod,H100 SXM,2,on-demand,4,2026-11-12,\nRunPod,MI355X,8,on-demand,999,2026-11-12,\n")
        .with(
            Catalog.API_PRICES,
            """
            provider,model,usd_per_million_input,usd_per_million_cached_input,usd_per_million_output,observed_on,context_tokens,flags
            Example Cloud,Llama-3.1-70B,0.5,0.1,1,2026-08-01,,
            Civo,Llama-3.1-70B,0.4,,1,2026-11-01,,
            Koyeb,Llama-3.1-70B,0.1,,0.1,2026-11-01,1024,
            Vultr,Llama-3.1-70B,0.01,,0.01,2026-11-01,,implausible
            Verda,Llama-9-70B,0.01,,0.01,2026-11-01,,
            """)
        .with(
            Catalog.TUNING_PRICES,
            """
            provider,method,objective,model,min_params_b,max_params_b,usd_per_million_tokens,minimum_usd,observed_on
            Civo,lora,,,0,16,1,,2026-10-01
            Civo,lora,,,16,80,3,10,2026-10-01
            Civo,lora,,Llama-3.1-70B,,,4,,2026-10-01
            Civo,lora,dpo,,,,7,,2026-10-01
            """);
  }

  @Test
  void aReasoningVariantIsNotQuotedForThePlainModel() {
    Report report =
        lab()
            .with(
                Catalog.API_PRICES,
                """
                provider,model,usd_per_million_input,usd_per_million_output,observed_on,variant
                Koyeb,Llama-3.1-70B,0.2,0.5,2026-11-01,2507 thinking
                Civo,Llama-3.1-70B,0.4,1,2026-11-01,2507 Non-Thinking
                """)
            .estimate(SERVICE);

    assertThat(report.number("api_cost_usd")).isCloseTo(2628 * 0.4 + 262.8, within(1e-6));
  }

  @Test
  void theCheapestOfferThatCanServeIsQuoted() {
    Report report = lab().estimate(SERVICE);

    assertThat(report.number("api_cost_usd")).isCloseTo(2628 * 0.4 + 262.8, within(1e-6));
    assertThat(Rows.of(report, "alternatives"))
        .extracting(row -> row.get("provider").asText() + " " + Rows.tags(row))
        .containsExactly(
            "Vultr [implausible]", "Koyeb [context-too-short]", "Civo []", "Example Cloud [stale]");
    assertThat(report.answer().leadingCaveats().get(0).plain())
        .startsWith("Paying by the token is cheaper: Civo");
    // A request costs $0.0005, so $2,920 buys 5.84 million in a month's 2,628,000 seconds.
    assertThat(report.number("break_even_requests_per_second"))
        .isCloseTo(5.84 / 2.628, within(1e-9));
    assertThat(report.exhibits()).extracting(Exhibit::id).contains("api_break_even");
  }

  @Test
  void cachedInputIsPricedWhereAnOfferHasAPriceForIt() {
    Report report = lab().estimate(SERVICE + "prefix_cache_hit_rate: 50%\ncache_hit_rate: 10%");
    JsonNode own = Rows.where(report, "alternatives", "provider", "Example Cloud");

    assertThat(report.number("api_cost_usd"))
        .isCloseTo(0.9 * (1314 * 0.5 + 1314 * 0.1 + 262.8), within(1e-6))
        .isEqualTo(own.get("cost_usd").asDouble());
    assertThat(own.get("tie").asText()).isEqualTo("own");
    assertThat(Rows.answer(report)).contains("103 days old");
    assertThat(report.working().intro().plain()).contains("Example Cloud (");
  }

  @Test
  void aStatedPriceComesBeforeTheCatalogs() {
    Report report =
        lab()
            .estimate(SERVICE + "api_price: {input_usd_per_million: 2, output_usd_per_million: 2}");

    assertThat(report.number("api_cost_usd")).isCloseTo(2 * 2890.8, within(1e-6));
    assertThat(Rows.answer(report)).contains("Renting is cheaper", "an assumed $2");
    assertThat(Rows.where(report, "alternatives", "provider", "Civo").get("cost_usd").asDouble())
        .isCloseTo(1314, within(1e-6));
  }

  @Test
  void theirEmbedGivesTheirOwnDatesAndTies() {
    Excerpt table =
        new Excerpt(lab().estimate(SERVICE), new Part("alternatives", ""), new Origin("", ""), 10);

    assertThat(Format.MARKDOWN.write(table))
        .contains("priced 1 Aug 2026 to 1 Nov 2026", "Ties to the publisher", "tuned weights");
  }

  @Test
  void withNoOfferTheCostIsUnknown() {
    Report report = lab().without(Catalog.API_PRICES).estimate(SERVICE);

    assertThat(report.number("api_cost_usd")).isNaN();
    assertThat(report.table("alternatives")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          parameters: 7B, method: lora, tokens: 100M, epochs: 2, runs: 3, packing: false    | 600
          parameters: 34B, method: qlora, tokens: 100M                                      | 300
          parameters: 34B, method: lora, tokens: 1M, runs: 2                                | 20
          model: Llama-3.1-70B, method: lora, tokens: 100M                                  | 400
          parameters: 7B, method: lora, objective: dpo, examples: 1M, tokens_per_example: 50 | 700
          parameters: 7B, method: full, tokens: 100M                                        | NaN
          parameters: 90B, method: lora, tokens: 100M                                       | NaN
          """)
  void managedFineTuningIsPricedByItsBand(String keys, double usd) {
    assertThat(lab().estimate("{kind: training, " + keys + "}").number("managed_cost_usd"))
        .isCloseTo(usd, within(1e-9));
  }

  @Test
  void rentingThatWinsOnAnUnknownPriceForCachedInputSaysSo() {
    String cached = SERVICE + "prefix_cache_hit_rate: 90%\n";
    String dear = "api_price: {input_usd_per_million: 3, output_usd_per_million: 3";

    // With free cached input it is 525.6 million tokens at $3, and at 5% hits 2,759.
    assertThat(Rows.answer(lab().estimate(SERVICE + "prefix_cache_hit_rate: 5%\n" + dear + "}")))
        .doesNotContain("could turn that round");
    assertThat(Rows.answer(lab().estimate(cached + dear + "}")))
        .contains("Renting is cheaper", "could turn that round");
    assertThat(Rows.answer(lab().estimate(cached + dear + ", cached_input_usd_per_million: 2}")))
        .contains("Renting is cheaper")
        .doesNotContain("could turn that round");
  }

  /** Civo charges 2,628 × $0.40 + 262.8 × $1, which is $1,314. */
  @ParameterizedTest
  @CsvSource({"2, true", "0.5, false"})
  void rentingThatBeatsOnlyTheAssumedPriceNamesTheListedOne(double price, boolean isNamed) {
    String assumed = "api_price: {input_usd_per_million: %s, output_usd_per_million: 1}";

    String answer = Rows.answer(lab().estimate(SERVICE + assumed.formatted(price)));

    assertThat(answer.contains("beats the rent: Civo would charge $1,310")).isEqualTo(isNamed);
  }

  private static final String TUNE =
      "kind: training\nparameters: 8B\nmethod: lora\ntokens: 10M\ngpus: [H100 SXM]\n";

  @ParameterizedTest
  @CsvSource({"2026-01-01, 20", "2026-10-25, 5"})
  void anOldBandGivesWayToItsProvidersNewOne(String observed, double usd) {
    Report report =
        lab()
            .with(
                Catalog.TUNING_PRICES,
                "provider,method,max_params_b,usd_per_million_tokens,observed_on\n"
                    + "Civo,lora,20,2,2026-11-01\nCivo,lora,16,0.5,"
                    + observed)
            .estimate(TUNE);

    assertThat(report.number("managed_cost_usd")).isEqualTo(usd);
  }

  /** The service charges $10, and the GPUs are rented for under an hour at $4. */
  @Test
  void aServiceThatWinsOnlyByTheRentsEgressIsSaidTo() {
    Labs lab =
        lab()
            .without("data/packages.csv")
            .with("data/providers.csv", "name,tie,egress_usd_per_gb\nRunPod,none,0.1\n");

    assertThat(Rows.answer(lab.estimate(TUNE + "egress_gb: 100")))
        .contains("Managed fine-tuning is cheaper", "Only the rent counts storage and egress");
    assertThat(Rows.answer(lab.estimate(TUNE))).doesNotContain("Only the rent");
  }

  @Test
  void aLastDayOnAPriceByTheTokenIsNotIgnoredInSilence() {
    Labs lab =
        lab()
            .with(
                Catalog.API_PRICES,
                """
                provider,model,usd_per_million_input,usd_per_million_output,observed_on,valid_until
                Civo,Llama-3.1-70B,0.4,1,2026-10-01,2026-10-20
                """);

    assertThat(lab.problems())
        .anyMatch(each -> each.contains("api-prices.csv:2: warning: valid_until"));
  }
}
