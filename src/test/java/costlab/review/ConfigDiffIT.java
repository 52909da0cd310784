package costlab.review;

import static costlab.review.Edits.JOB;
import static costlab.review.Edits.MI355X_HOURS;
import static costlab.review.Edits.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import costlab.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A pull request that edits only a trainer's config, outside {@code data/}. */
class ConfigDiffIT {
  private static final String CONFIG =
      "base_model: ours\nadapter: lora\nsample_packing: true\ndeepspeed: ds.json\nnum_epochs: 1\n";

  @TempDir Path directory;

  @BeforeEach
  void commitALab() throws Exception {
    Repository repository = Repository.at(directory);
    Edits.edit(Edits.lab(), JOB, "method: lora", "config: ../train/lora.yml")
        .scenario("plan", "kind: plan\nitems: [{name: Tuning, scenario: job}]")
        .with("train/lora.yml", CONFIG)
        .with("train/ds.json", "{\"zero_optimization\": {\"stage\": 3}}")
        .writeTo(directory);
    repository.commit();
  }

  @Test
  void theSettingIsTheCause() throws Exception {
    Files.writeString(
        directory.resolve("train/lora.yml"),
        CONFIG.replace("epochs: 1", "epochs: 3") + "seed: 7\n");

    Run run =
        Run.of("diff", "HEAD", "--source", directory, "--format", "json", "--fail-above", "10%");

    assertThat(run.exit()).as(run.err()).isEqualTo(3);
    List<JsonNode> causes = rows(run, "causes");
    assertThat(causes)
        .extracting(row -> row.get("cause").asText())
        .containsExactlyInAnyOrder(
            "epochs 1 to 3 (num_epochs in lora.yml)", "changes to train/lora.yml");
    assertThat(causes)
        .allSatisfy(
            row ->
                assertThat(row.get("change_usd").asDouble())
                    .isCloseTo(2 * MI355X_HOURS * 2.59, within(1e-6)));
  }

  @Test
  void aSettingThatIsNotModelledIsToldToTheReviewer() throws Exception {
    Files.writeString(
        directory.resolve("train/ds.json"),
        "{\"zero_optimization\": {\"stage\": 3, \"offload_param\": {\"device\": \"cpu\"}}}");

    Run run = Run.of("diff", "HEAD", "--source", directory, "--format", "markdown");

    assertThat(run.out()).contains("not modelled: offloading to the CPU");
  }
}
