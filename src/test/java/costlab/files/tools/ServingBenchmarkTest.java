package costlab.files.tools;

import static costlab.files.tools.ToolSamples.VLLM_RESULT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import costlab.files.Folder;
import costlab.input.Extract;
import costlab.input.Problems;
import costlab.input.ToolFormat;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ServingBenchmarkTest {
  private static Extract read(String text) {
    Problems problems = new Problems();
    Optional<Extract> result =
        Folder.of(Map.of("run.json", text.getBytes(UTF_8)))
            .extract("run.json", ToolFormat.SERVING_BENCHMARK, name -> Optional.empty(), problems);
    problems.throwIfErrors();
    return result.orElseThrow();
  }

  /**
   * A line as SGLang writes it, of 100 requests with 300 tokens in and 200 out, each taking 5 s.
   */
  private static String sglang(String offered, int throughput) {
    return "{\"backend\": \"sglang\", \"request_rate\": "
        + offered
        + ", \"max_concurrency\": null, \"random_input_len\": 600,"
        + " \"total_input_tokens\": 30000, \"total_output_tokens\": 20000, \"mean_e2e_latency_ms\": 5000, \"output_throughput\": "
        + throughput
        + ", \"completed\": 100}\n";
  }

  @Test
  void takesTheOutputRateAndTheMeanLengths() {
    assertThat(read(VLLM_RESULT).settings())
        .map(each -> each.key() + "=" + each.text())
        .containsExactly(
            "output_tokens_per_second=640",
            "input_tokens=512",
            "output_tokens=128",
            "concurrency=16");
  }

  @Test
  void aServerThatKeptUpRanAtTheConcurrencyOfItsLoad() {
    Extract idle = read(sglang("2.0", 400));
    assertThat(idle.number("concurrency")).isEqualTo(2 * 5);
    assertThat(idle.number("input_tokens")).isEqualTo(300);
    assertThat(idle.remarks()).anyMatch(remark -> remark.contains("not at full load"));
    assertThat(read(sglang("Infinity", 400)).find("concurrency")).isEmpty();
    assertThat(read(sglang("16.0", 400)).find("concurrency")).isEmpty();
  }

  @Test
  void failedRequestsAreRemarkedOnAndNoSuccessIsAnError() {
    assertThat(read(VLLM_RESULT.replace("\"num_prompts\": 100", "\"num_prompts\": 200")).remarks())
        .anyMatch(remark -> remark.contains("failed"));
    assertThatThrownBy(() -> read(VLLM_RESULT.replace("\"completed\": 100", "\"completed\": 0")))
        .hasMessageContaining("requests succeed");
  }

  @Test
  void anotherKindOfFileIsNamed() {
    assertThatThrownBy(() -> read(" \n")).hasMessageContainingAll("run.json", "empty");
    assertThatThrownBy(() -> read(ToolSamples.TRAINER_STATE))
        .hasMessageContaining("a trainer's log");
    assertThatThrownBy(() -> read("== Serving Benchmark Result =="))
        .hasMessageContaining("as JSON");
    assertThatThrownBy(() -> read("{\"a\": 1}")).hasMessageContaining("no output_throughput");
  }

  @Property(seed = "16", tries = 200)
  void aResultThatIsCutAnywhereSaysSo(@ForAll @IntRange(min = 2, max = 320) int lost) {
    assertThatThrownBy(() -> read(VLLM_RESULT.substring(0, VLLM_RESULT.length() - lost)))
        .hasMessageContaining("cut short");
  }

  @Property(seed = "16", tries = 50)
  void theFastestOfSeveralRunsIsTakenInAnyOrder(@ForAll Random random) {
    List<Integer> rates = random.ints(2 + random.nextInt(6), 1, 9000).boxed().toList();
    Extract result =
        read(rates.stream().map(rate -> sglang("\"inf\"", rate)).collect(Collectors.joining()));
    assertThat(result.number("output_tokens_per_second"))
        .isEqualTo((double) Collections.max(rates));
    assertThat(result.remarks()).anyMatch(remark -> remark.contains(rates.size() + " runs"));
  }

  @Test
  void runsOfUnlikeLengthsAreRemarkedOn() {
    String run = sglang("2.0", 400);

    assertThat(read(run + run.replace("30000", "90000")).remarks())
        .anyMatch(remark -> remark.contains("differ in length"));
    assertThat(read(run + run).remarks()).noneMatch(remark -> remark.contains("differ"));
  }

  @Test
  void noMoreRunAtOnceThanWereSent() {
    assertThat(read(sglang("Infinity", 400).replace("null", "256")).number("concurrency"))
        .isEqualTo(100);
  }

  @Test
  void aDatasetOfSharedPrefixesIsRemarkedOn() {
    String run = sglang("Infinity", 400).replace("{", "{\"dataset_name\": \"%s\", ");

    assertThat(read(run.formatted("generated-shared-prefix")).remarks())
        .singleElement()
        .asString()
        .contains("cached");
    assertThat(read(run.formatted("random")).remarks()).isEmpty();
  }

  /** At 20 ms a token each reply comes at 50 a second, so 640 a second is 13 replies. */
  @Test
  void aRunWithNoCapHadAsManyAtOnceAsItsSpeedShows() {
    String burst = VLLM_RESULT.replace("\"max_concurrency\": 16", "\"max_concurrency\": null");

    assertThat(read(burst).number("concurrency")).isEqualTo(13);
    assertThat(read(burst.replace("\"inf\"", "50")).number("concurrency")).isEqualTo(13);
    assertThat(read(burst.replace("tpot_ms\": 20.0", "tpot_ms\": 900")).number("concurrency"))
        .isEqualTo(100);
  }
}
