package costlab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import costlab.Labs;
import costlab.Run;
import costlab.files.Folder;
import costlab.input.Problems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EstimateCommandTest {
  private static final String PAGE = "https://example.org/lab/scenarios/lora-34b/index.html";
  private static final String JOB =
      "kind: training\nparameters: 34B\ntokens: 1B\nmethod: lora\nmfu: 35%\n";

  @TempDir Path folder;

  @Test
  void setChangesAnInputAndDropsTheLinkToThePublishedPage() throws IOException {
    assertThat(
            json(reference("lora-34b", "--set", "tokens=2B", "--format", "json"))
                .at("/results/flops")
                .doubleValue())
        .isCloseTo(4 * 34e9 * 2e9, withinPercentage(1e-9));
    assertThat(reference("lora-34b", "--format", "markdown").out()).contains(PAGE);
    assertThat(reference("lora-34b", "--format", "markdown", "--set", "tokens=2B").out())
        .startsWith("## 34B LoRA fine-tune on 1 billion tokens (with tokens=2B)")
        .doesNotContain("example.org");
  }

  @Test
  void csvGivesTheRankingUnlessAnotherTableIsNamed() {
    assertThat(reference("lora-34b", "--format", "csv").out()).startsWith("rank,provider,tie,");
    assertThat(reference("lora-34b", "--format", "csv", "--part", "by_gpu").out())
        .startsWith("gpu,");
  }

  @Test
  void aPartThatTheFormatCannotGiveListsThoseThatItCan() {
    Run run = reference("lora-34b", "--format", "csv", "--part", "steps");
    assertThat(run.exit()).isEqualTo(Exit.USAGE);
    assertThat(run.err()).contains("no part \"steps\" to show as csv; use one of ranking, ");
    assertThat(run.out()).isEmpty();
  }

  @Test
  void textFitsTheTerminalAndEndsWithTheAnswer() {
    String text = reference("lora-34b").out();
    assertThat(text.lines()).allMatch(line -> line.length() <= 100);
    assertThat(text.substring(text.lastIndexOf("Disclosure")))
        .containsSubsequence("Example Cloud", "$112");
  }

  @Test
  void aFileOutsideTheLabUsesItsCatalogAndHasNoPage() throws IOException {
    Path file = Files.writeString(folder.resolve("my job.yaml"), JOB);
    Run run = reference(file, "--format", "markdown", "--part", "answer");
    assertThat(run.out()).contains("Example Cloud Ltd").doesNotContain("example.org");
  }

  @Test
  void aFileOfTheLabIsTheSameAsItsId() {
    Path file = Labs.REFERENCE.resolve("data/scenarios/lora-34b.yaml");
    assertThat(reference(file, "--format", "mdx"))
        .isEqualTo(reference("lora-34b", "--format", "mdx"));
  }

  @Test
  void mistakesNameTheWayOut() throws IOException {
    assertThat(reference("lora34b").err()).contains("did you mean \"lora-34b\"?");
    assertThat(reference("nowhere.yaml").err()).startsWith("nowhere.yaml: there is no such file");
    assertThat(reference("lora-34b", "--set", "mfu=35").err()).contains("--set mfu", "35%");
    Path matrix = Files.writeString(folder.resolve("m.yaml"), JOB + "matrix:\n  epochs: [1, 2]\n");
    assertThat(reference(matrix).err()).contains("its matrix makes 2 scenarios");
    assertThat(Run.of("estimate", "lora-34b", "--source", folder).err())
        .contains("this is not a lab");
  }

  @Test
  void withNoLabAFileIsPricedOnTheBuiltInCatalogAndReadsTheFilesBesideIt() throws IOException {
    Path file = Files.writeString(folder.resolve("job.yaml"), JOB);
    Files.writeString(folder.resolve("runs.csv"), "beside");
    assertThat(ChosenScenario.labAround(file.toString())).isEmpty();
    Problems problems = new Problems();
    ChosenScenario chosen = ChosenScenario.find(file.toString(), null, null, Folder::of, problems);
    assertThat(chosen.lab().report(chosen.definition(), problems).orElseThrow().number("cost_usd"))
        .isPositive();
    assertThat(chosen.lab().folder().text("data/runs.csv", problems)).contains("beside");
  }

  private static Run reference(Object... args) {
    return Run.of(
        Stream.concat(Stream.of("estimate", "--source", Labs.REFERENCE), Stream.of(args))
            .toArray());
  }

  private static JsonNode json(Run run) throws IOException {
    return new ObjectMapper().readTree(run.out());
  }

  @Test
  void theOutputNeverReplacesTheScenario() throws IOException {
    Path file = Files.writeString(folder.resolve("job.yaml"), JOB);

    assertThat(reference(file, "--output", file.toString()).exit()).isEqualTo(Exit.USAGE);
    assertThat(file).hasContent(JOB);
  }

  @Test
  void theOutputNeverReplacesAFileThatTheScenarioReadsButDoesReplaceAnEarlierReport()
      throws IOException {
    String demand = "time,gpus\n2026-11-01T00:00Z,8\n2026-11-01T01:00Z,4\n";
    Path lab =
        Labs.catalog()
            .with("data/demand.csv", demand)
            .with("data/ranking.csv", "earlier")
            .scenario("job", "kind: fleet\ngpu: L40S\ndemand: demand.csv")
            .writeTo(folder);

    for (String name : List.of("demand.csv", "gpus.csv", "ranking.csv")) {
      Run run =
          Run.of(
              "estimate",
              "job",
              "--source",
              lab,
              "--format",
              "csv",
              "--output",
              lab.resolve("data/" + name));
      assertThat(run.exit())
          .as(name)
          .isEqualTo(name.equals("ranking.csv") ? Exit.DONE : Exit.USAGE);
    }
    assertThat(lab.resolve("data/demand.csv")).hasContent(demand);
    assertThat(lab.resolve("data/ranking.csv")).content().contains("cost_usd");
  }

  @Test
  void aSetThatWouldDoNothingSaysSo() throws IOException {
    Path file = Files.writeString(folder.resolve("job.yaml"), JOB + "discount: {AWS: 10%}");

    assertThat(reference(file, "--set", "discount.ASW=").err()).contains("no such entry");
    assertThat(reference(file, "--set", "discount.aws=").err()).doesNotContain("no such entry");
    assertThat(reference(file, "--set", "matrix.epochs=[1, 2]").err()).contains("has no effect");
    assertThat(reference(file, "--set", "=3").exit()).isEqualTo(Exit.USAGE);
  }

  @Test
  void setStartsAListAndTakesANameWithPoints() throws IOException {
    Path file = Files.writeString(folder.resolve("job.yaml"), JOB + "gpus: [H100 SXM]");
    JsonNode report =
        json(
            reference(
                file,
                "--format",
                "json",
                "--set",
                "measured.1.gpu=H100 SXM",
                "--set",
                "measured.1.tokens_per_second_per_gpu=2000",
                "--set",
                "sensitivity.spot.restart_minutes=[5, 30]"));

    assertThat(report.at("/results/gpu_hours").doubleValue())
        .isCloseTo(1e9 / 2000 / 3600, withinPercentage(1e-9));
    assertThat(report.at("/tables").has("sensitivity_spot_restart_minutes")).isTrue();
  }

  @Test
  void anotherPrecisionLosesTheSizeOfTheCheckpoint() throws IOException {
    String service =
        "kind: serving\nmodel: Llama-3.1-70B\nrequests_per_second: 1\ninput_tokens: 1000\noutput_tokens: 200\n";
    Path sized =
        Files.writeString(folder.resolve("a.yaml"), service + "precision: fp8\nweights_gb: 72.7");
    Path plain = Files.writeString(folder.resolve("b.yaml"), service + "precision: bf16");

    JsonNode changed = json(reference(sized, "--format", "json", "--set", "precision=bf16"));
    assertThat(changed.at("/results"))
        .isEqualTo(json(reference(plain, "--format", "json")).at("/results"));
    assertThat(changed.at("/answer").toString()).contains("since you changed the precision");
    assertThat(reference(sized, "--set", "precision=FP8").out())
        .doesNotContain("since you changed", "far from");

    Files.writeString(plain, service + "precision: bf16\nweights_gb: 72.7");
    assertThat(json(reference(plain, "--format", "json")).at("/answer").toString())
        .contains("far from what this precision");
  }

  @Test
  void aTrialsTimingsDoNotPassToAnotherGpuUnsaid() {
    assertThat(reference("trial-classify", "--set", "variants.1.gpu=B200").out())
        .contains("changed a variant's GPU");
    assertThat(reference("trial-classify", "--set", "variants.1.gpu=rtx-4090").out())
        .containsPattern("(?m)^Cost per accepted result: [$][0-9.]+$")
        .doesNotContain("changed a variant's GPU");
  }
}
