package costlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.Run;
import costlab.catalog.ApiPrice;
import costlab.catalog.Catalog;
import costlab.files.Folder;
import costlab.input.DateOrder;
import costlab.input.Problems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApiImportTest {
  @TempDir Path directory;
  private Path lab;

  @BeforeEach
  void makeALab() {
    lab =
        Labs.catalog()
            .scenario(
                "chat",
                "kind: serving\nmodel: Llama-3.1-70B\nrequests_per_second: 1\ninput_tokens: 1000\noutput_tokens: 1000")
            .writeTo(directory.resolve("lab"));
  }

  private Run run(String format, String json, String date) throws IOException {
    Path file = Files.writeString(directory.resolve("list.json"), json);
    return Run.of("import", format, file, "--observed-on", date, "--source", lab);
  }

  private static String entry(String id, String host, double input, double output) {
    return "\"%s\": {\"litellm_provider\": \"%s\", \"mode\": \"chat\", \"input_cost_per_token\": %s, \"output_cost_per_token\": %s}"
        .formatted(id, host, input, output);
  }

  private Run liteLlm(String date, String... entries) throws IOException {
    return run("litellm", "{" + String.join(",\n", entries) + "}", date);
  }

  private List<ApiPrice> prices() {
    return Catalog.read(Folder.of(lab), DateOrder.UNSTATED, new Problems()).tokenPrices().api();
  }

  private List<String> rates() {
    return prices().stream()
        .map(
            each ->
                each.provider()
                    + " "
                    + each.usdPerMillionInput()
                    + " "
                    + each.usdPerMillionOutput())
        .toList();
  }

  @Test
  void pricesArriveForAMillionTokensAndTheLabStaysSound() throws IOException {
    String list = entry("groq/llama-3.1-70b-versatile", "groq", 1.5000000000000002e-7, 6e-7);
    Run run = liteLlm("2026-12-01", list);

    assertThat(rates()).containsExactly("Groq 0.15 0.6");
    // 2,628,000 requests of 1,000 tokens each way, at $0.75 a million for both.
    assertThat(run.out())
        .contains(
            "No headline moved", "Costs by the token moved: 1", "$1,971 at Groq", "New providers")
        .doesNotContain("date");
    assertThat(Run.of("check", "--strict", "--source", lab).exit()).isZero();
    assertThat(liteLlm("2026-12-01", list).out()).contains("No file changed");
  }

  @ParameterizedTest
  @CsvSource({
    "us.meta.llama3-1-70b-instruct-v1:0, bedrock_converse, AWS||",
    "x/accounts/models/llama-v3p1-70b-instruct-long, fireworks_ai, Fireworks|long|",
    "ovhcloud/Meta-Llama-3_1-70B-Instruct, ovhcloud, OVHcloud||",
    "x/meta.llama-3.1-70b-instruct-fp8-dynamic, x, X||fp8",
    "x/DeepSeek-R1-Distill-Llama-3.1-70B, x, ''",
    "x/deepseek-llama3.1-70b, x, ''",
    "x/llama-3.1-70b-guard, x, ''",
    "x/llama-3-70b, x, ''",
    "openrouter/llama-3.1-70b, openrouter, ''"
  })
  void onlyAWholeNameMatches(String id, String host, String expected) throws IOException {
    liteLlm("2026-12-01", entry(id, host, 1e-6, 1e-6));
    assertThat(
            prices().stream()
                .map(
                    each ->
                        String.join(
                            "|",
                            each.provider(),
                            each.hosting().variant(),
                            each.hosting().precision()))
                .collect(Collectors.joining()))
        .isEqualTo(expected);
  }

  @Test
  void aZeroIsNoPriceAndOneInAnotherUnitIsDoubted() throws IOException {
    Run run =
        liteLlm(
            "2026-12-01",
            entry("a/llama-3.1-70b", "a", 0, 0),
            entry("b/llama-3.1-70b", "b", 0.015, 0.06),
            entry("c/llama-3.1-70b", "c", 1e-8, 1e-8));

    assertThat(run.err()).contains("list.json:2", "another unit", "list.json:3", "arithmetic");
    assertThat(prices()).hasSize(2).allMatch(ApiPrice::isDoubted);
    assertThat(run.out()).doesNotContain("Costs by the token moved");
  }

  @Test
  void onlyANewerSoundPriceReplacesTheLabs() throws IOException {
    liteLlm("2026-12-01", entry("a/llama-3.1-70b", "a", 1e-6, 1e-6));
    liteLlm("2026-11-01", entry("a/llama-3.1-70b", "a", 2e-6, 2e-6));
    liteLlm("2026-12-02", entry("a/llama-3.1-70b", "a", 0.1, 0.1));
    assertThat(rates()).containsExactly("A 1.0 1.0");

    liteLlm("2026-12-03", entry("Meta-Llama-3.1-70B-Instruct", "a", 3e-6, 3e-6));
    assertThat(rates()).containsExactly("A 3.0 3.0");
  }

  @Test
  void modelsDevIsReadHoweverLong() throws IOException {
    String others =
        IntStream.range(0, 60_000)
            .mapToObj(
                i ->
                    "\"other-"
                        + i
                        + "\": {\"cost\": {\"input\": 1, \"output\": 2}, \"tags\": [1]},")
            .collect(Collectors.joining("\n"));
    run(
        "models-dev",
        """
        {"amazon-bedrock": {"models": {%s
          "llama-3.1-70b-fast": {"cost": {"input": 1, "output": 1}, "status": "deprecated"},
          "llama-3.1-70b": {"cost": {"input": 0.5, "cache_read": 0.05, "output": 0.7}, "limit": {"context": 1048576}}},
          "doc": "https://example.org/prices"}}
        """
            .formatted(others),
        "2026-12-01");

    assertThat(rates()).containsExactly("AWS 0.5 0.7");
    ApiPrice price = prices().get(0);
    assertThat(price.usdPerMillionCachedInput()).isEqualTo(0.05);
    assertThat(price.hosting().contextTokens()).isEqualTo(1_048_576);
    assertThat(price.source()).isEqualTo("https://example.org/prices");
  }

  @ParameterizedTest
  @CsvSource({"'{\"a\": {\"b\":', not valid JSON", "[], no price could be taken", "'', no price"})
  void aBrokenListChangesNothing(String json, String words) throws IOException {
    Run run = run("litellm", json, "2026-12-01");

    assertThat(run.exit()).isNotZero();
    assertThat(run.err()).contains("list.json", words);
    assertThat(lab.resolve(Catalog.API_PRICES)).doesNotExist();
  }

  private Path ownRows(String rows) throws IOException {
    return Files.writeString(
        lab.resolve(Catalog.API_PRICES),
        "#,provider,model,usd_per_million_input,usd_per_million_output,observed_on,via,,notes\n"
            + rows);
  }

  @Test
  void aNewerPriceHidesWhatTheOwnerWroteAndDoesNotReplaceIt() throws IOException {
    String typed = ",A,Llama-3.1-70B,2,2,2026-06-01,,,\n";
    String annotated = "7,A,Llama-3.1-70B,0.5,0.5,2026-09-01,a-list,yes,negotiated\n";
    Path file = ownRows(typed + annotated + ",A,Llama-3.1-70B,4,4,2026-10-01,a-list,,\n");

    liteLlm("2026-12-01", entry("a/llama-3.1-70b", "a", 1e-6, 1e-6));

    assertThat(Files.readString(file))
        .contains(typed.strip(), annotated.strip(), "\n,A,Llama-3.1-70B,1,1,2026-12-01,")
        .containsOnlyOnce("negotiated")
        .doesNotContain("2026-10-01");
  }

  @Test
  void theOwnersPriceOfTheSameDayStands() throws IOException {
    ownRows(",A,Llama-3.1-70B,2,2,2026-12-01,,,\n");

    assertThat(liteLlm("2026-12-01", entry("a/llama-3.1-70b", "a", 1e-6, 1e-6)).out())
        .contains("no newer than the lab's");
    assertThat(rates()).containsExactly("A 2.0 2.0");
  }

  @Test
  void aWrongYearIsQuestionedAndCanBeImportedOver() throws IOException {
    String list = entry("a/llama-3.1-70b", "a", 1e-6, 1e-6);

    assertThat(liteLlm("2062-12-01", list).err()).contains("2062-12-01 is long after");
    assertThat(Run.of("check", "--strict", "--source", lab).err())
        .contains("api-prices.csv:2", "correct the year");

    assertThat(liteLlm("2026-12-01", list).err()).isEmpty();
    assertThat(prices()).singleElement().matches(price -> price.observedOn().getYear() == 2026);
  }

  @Test
  void aTinyPriceIsQuotedInPlainDigits() throws IOException {
    assertThat(liteLlm("2026-12-01", entry("a/llama-3.1-70b", "a", 1e-14, 2e-13)).err())
        .contains("at $0.00000001 and $0.0000002 ");
  }

  private Run modelsDev(String date, String groq) throws IOException {
    String host =
        "\"%s\": {\"models\": {\"llama-3.1-70b\": {\"cost\": {\"input\": 1, \"output\": 1}%s}}}";
    return run(
        "models-dev",
        "{" + host.formatted("groq", groq) + "," + host.formatted("novita", "") + "}",
        date);
  }

  @Test
  void aWithdrawnOfferIsQuotedNoMore() throws IOException {
    String deprecated = ", \"status\": \"deprecated\"";
    modelsDev("2026-12-01", "");
    modelsDev("2026-11-20", deprecated);
    assertThat(rates()).hasSize(2);

    assertThat(modelsDev("2026-12-08", deprecated).out()).contains("withdrawn, and so removed");
    assertThat(rates()).containsExactly("Novita 1.0 1.0");
  }

  @Test
  void theLaterImportOfADayGivesTheContextThoughTheRatesAgree() throws IOException {
    modelsDev("2026-12-01", ", \"limit\": {\"context\": 131072}");
    modelsDev("2026-12-01", ", \"limit\": {\"context\": 16384}");

    assertThat(prices().get(0).hosting().contextTokens()).isEqualTo(16_384);
  }

  @Test
  void aListThatGivesNoContextLeavesTheKnownOne() throws IOException {
    modelsDev("2026-12-01", ", \"limit\": {\"context\": 16384}");
    modelsDev("2026-12-02", "");

    assertThat(prices().get(0))
        .satisfies(
            price -> {
              assertThat(price.observedOn()).hasToString("2026-12-02");
              assertThat(price.hosting().contextTokens()).isEqualTo(16_384);
            });
  }
}
