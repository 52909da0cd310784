package costlab.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import costlab.Labs;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadScenarioTest {
  private static final String GOOD = "kind: training\nparameters: 7B\ntokens: 1B\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          gpus: [H10 SXM]            | unknown GPU "H10 SXM"; did you mean "H100 SXM"?
          mfu: 35                    | did you mean 35%?
          mfu: 120%                  | at most 100%
          epochs: 0                  | epochs: "0" is out of range; it must be above 0
          epochs: 50%                | is a percentage
          gpu_count: -2              | a whole number, at least 1
          gpu_count: 1.5             | a whole number
          gpu_count: [1, 2]          | but is a list
          epochs: 1e30               | more than the limit
          epoch: 2                   | unknown key "epoch"; did you mean "epochs"?
          tokens: 2B                 | tokens
          method: lorra              | did you mean "lora"?
          model: Llama-3.1-70B       | give model or parameters, not both
          active_parameters: 8B      | more than parameters
          discount: {Vulter: 10%}    | did you mean "Vultr"?
          spot: {restart_minute: 1}  | unknown key "spot.restart_minute"
          sensitivity: {token: [1]}  | did you mean "tokens"?
          sensitivity: {mfu: [20]}   | did you mean 20%?
          related: [jbo]             | unknown scenario "jbo"; did you mean "job"?
          measured: [{gpu: L40S}]    | measures nothing
          matrix: {epochs: [1, 1]}   | twice
          """)
  void namesTheFileTheLineAndTheWayOut(String line, String advice) {
    List<String> problems = Labs.catalog().scenario("job", GOOD + line).problems();

    assertThat(problems)
        .singleElement()
        .asString()
        .startsWith("data/scenarios/job.yaml:" + (line.startsWith("matrix") ? 1 : 4) + ": ")
        .contains(advice);
  }

  @Test
  void reportsEveryProblemInOneRun() {
    List<String> problems =
        Labs.catalog()
            .with("data/lab.yaml", "titel: Lab")
            .scenario("a", "kind: training\nmfu: 35\ngpus: [X9]")
            .scenario("b", "kind: trainng")
            .problems();

    assertThat(String.join("\n", problems))
        .contains(
            "lab.yaml:1: unknown key",
            "a.yaml:1: model (or parameters) is missing",
            "a.yaml:1: tokens (or examples) is missing",
            "a.yaml:2: mfu",
            "a.yaml:3: unknown GPU",
            "b.yaml:1: kind");
  }

  @Test
  void aBrokenFileIsNotAlsoCalledUnknownByThoseThatNameIt() {
    List<String> problems =
        Labs.catalog()
            .scenario("broken", "kind: [training")
            .scenario("job", GOOD + "related: [broken]")
            .scenario("month", "kind: plan\nitems: [{name: Job, scenario: broken}]")
            .problems();

    assertThat(problems).singleElement().asString().startsWith("data/scenarios/broken.yaml:1: ");
  }

  @Test
  void idsClashAcrossFoldersFormatsAndCase() {
    assertThat(
            Labs.catalog()
                .scenario("job", GOOD)
                .with("data/scenarios/more/JOB.yml", GOOD)
                .problems())
        .singleElement()
        .asString()
        .contains("is also that of", "rename one");
  }

  @Test
  void aNewerFormatIsRefusedWithAdvice() {
    assertThatThrownBy(
            () -> Labs.reference().with("data/lab.yaml", "format: 2\nnew_key: 1").problems())
        .hasMessage(
            "data/lab.yaml:1: this lab has format 2, and this costlab reads up to format 1; install"
                + " a newer costlab");
  }

  @Test
  void limitsNameThemselves() {
    String values =
        IntStream.rangeClosed(1, 101)
            .mapToObj(Integer::toString)
            .collect(Collectors.joining(", ", "[", "]"));

    assertThat(
            Labs.catalog()
                .scenario("job", GOOD + "sensitivity: {epochs: " + values + "}")
                .problems())
        .singleElement()
        .asString()
        .contains("limit of 100 points");
    assertThat(
            Labs.catalog()
                .scenario(
                    "job", GOOD + "matrix: {epochs: " + values + ", gpu_count: " + values + "}")
                .problems())
        .singleElement()
        .asString()
        .contains("limit of 10,000 scenarios");
  }
}
