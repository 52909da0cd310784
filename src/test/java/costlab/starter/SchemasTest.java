package costlab.starter;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import costlab.Labs;
import costlab.Trees;
import costlab.keys.Vocabulary;
import costlab.lab.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The schemas, as another project's validator applies them. */
class SchemasTest {
  /** Only a name, under which the validator finds the schemas in memory. */
  private static final String BASE = "memory:/";

  private static final Map<String, String> TEXTS =
      Schemas.of(Vocabulary.NONE).entrySet().stream()
          .collect(Collectors.toMap(file -> BASE + file.getKey(), Map.Entry::getValue));
  private static final SchemaRegistry REGISTRY =
      SchemaRegistry.withDefaultDialect(
          SpecificationVersion.DRAFT_7, registry -> registry.schemas(TEXTS));

  @Test
  void eachIsAValidSchema() {
    // The validator's own copy of the draft's schema.
    Schema draft = REGISTRY.getSchema(SchemaLocation.of("classpath:draft-07/schema"));

    for (String text : TEXTS.values()) {
      assertThat(draft.validate(tree(text))).isEmpty();
    }
    assertThat(draft.validate(tree("{type: whole}"))).isNotEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ".",
        "src/test/resources/reference-lab",
        "src/test/resources/format-1/lab",
        "src/main/resources/costlab/built-in/starter"
      })
  void everyFileOfAWorkingLabIsValid(String lab) throws IOException {
    Map<String, String> scenarios = Trees.read(Path.of(lab, "data/scenarios"));

    assertThat(errors("lab", Files.readString(Path.of(lab, Settings.FILE)))).isEmpty();
    assertThat(scenarios)
        .isNotEmpty()
        .allSatisfy((name, text) -> assertThat(errors("scenario", text)).as(name).isEmpty());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{kind: Training, parameters: 34 billion, tokens: 1e9, method: LoRA, title: 2026}",
        "{kind: training, parameters: 7B, tokens: 1B, pricing: on demand, fused_loss: 'Yes'}",
        "{kind: training, matrix: {parameters: [7B, 13B], tokens: [1B]}}",
        "{kind: training, parameters: 7B, tokens: 1B, gpus: L40S, mfu: 0.35}"
      })
  void looseSpellingsThatTheReaderTakesAreValid(String yaml) {
    assertThat(Labs.catalog().scenario("job", yaml).problems()).isEmpty();
    assertThat(errors("scenario", yaml)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {title: No kind}                                                      | kind
          {kind: trainig}                                                       | kind
          {kind: training, parameters: 7B}                                      | tokens
          {kind: training, tokens: 1B}                                          | model
          {kind: training, parameters: 7B, tokens: 1B, model: Llama-3.1-70B}    | parameters
          {kind: training, parameters: 7B, tokens: 1B, epoch: 2}                | epoch
          {kind: training, parameters: 7B, tokens: 0}                           | tokens
          {kind: training, parameters: 7B, tokens: many}                        | tokens
          {kind: training, parameters: 7B, tokens: 1B, mfu: 35}                 | mfu
          {kind: training, parameters: 7B, tokens: 1B, gpu_count: 1.5}          | gpu_count
          {kind: training, parameters: 7B, tokens: 1B, method: dora}            | method
          {kind: training, parameters: 7B, tokens: 1B, fused_loss: maybe}       | fused_loss
          {kind: training, parameters: 7B, tokens: 1B, gpus: []}                | gpus
          {kind: training, parameters: 7B, tokens: 1B, spot: {restarts: 2}}     | restarts
          {kind: training, parameters: 7B, tokens: 1B, measured: [{peak_memory_gb: 9}]} | gpu
          {kind: serving, parameters: 7B, tokens: 1B}                           | requests_per_second
          {kind: plan, items: [{gpu: L40S, hours: never}]}                      | hours
          {kind: ownership, gpu: L40S, gpu_count: 1, years: 3, utilization: 1, upfront_usd: {Server: -1}} | Server
          """)
  void whatTheReaderRefusesIsInvalid(String yaml, String key) {
    assertThat(Labs.catalog().scenario("job", yaml).problems()).isNotEmpty();
    assertThat(errors("scenario", yaml)).anyMatch(error -> error.contains(key));
  }

  @Test
  void wrongSettingsAreInvalid() {
    assertThat(errors("lab", "titel: Costs")).anyMatch(error -> error.contains("titel"));
    assertThat(errors("lab", "navigation: [{title: Home}]"))
        .anyMatch(error -> error.contains("href"));
  }

  private static List<String> errors(String schema, String yaml) {
    return REGISTRY
        .getSchema(SchemaLocation.of(BASE + "schemas/" + schema + ".schema.json"))
        .validate(tree(yaml))
        .stream()
        .map(Object::toString)
        .toList();
  }

  private static JsonNode tree(String yaml) {
    try {
      return new YAMLMapper().readTree(yaml);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
