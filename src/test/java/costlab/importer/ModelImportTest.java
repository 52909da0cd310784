package costlab.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import costlab.catalog.Attention;
import costlab.catalog.Catalog;
import costlab.catalog.Model;
import costlab.files.Folder;
import costlab.input.DateOrder;
import costlab.input.InvalidInputException;
import costlab.input.Problems;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelImportTest {
  static final String TOY =
      """
      {"model_type": "%s", "num_hidden_layers": 2, "hidden_size": 8, "num_attention_heads": 2, "num_key_value_heads": 1,
       "intermediate_size": 16, "vocab_size": 10, "max_position_embeddings": 100%s}
      """;

  @TempDir Path directory;

  private Model run(String json) throws IOException {
    return run(json, Double.NaN, Double.NaN);
  }

  private Model run(String json, double total, double active) throws IOException {
    ScratchLab lab = ScratchLab.in(directory);
    new ModelImport(lab.download("config.json", json), "Mine", total, active)
        .into(lab.root(), DateOrder.UNSTATED);
    return lab.catalog().model("Mine").orElseThrow();
  }

  /** Shapes are the built-in catalog's, and totals are as published. */
  @ParameterizedTest
  @CsvSource({
    "Llama-3.1-8B,llama,8030261248",
    "Llama-3.2-1B,llama,1235814400",
    "Mistral-7B,mistral,7241732096",
    "Mixtral-8x7B,mixtral,46702792704",
    "Qwen2.5-7B,qwen2,7615616512",
    "Qwen3-8B,qwen3,8190735360",
    "Qwen3-235B-A22B,qwen3_moe,235093634560",
    "Gemma-2B,gemma,2506172416",
    "Gemma-2-9B,gemma2,9241705984"
  })
  void countsExactlyThePublishedParameters(String name, String type, double published)
      throws IOException {
    Model shape =
        Catalog.read(Folder.builtIn(), DateOrder.UNSTATED, new Problems())
            .model(name)
            .orElseThrow();
    String json =
        String.format(
                Locale.ROOT,
                """
                {"model_type": "%s", "num_hidden_layers": %f, "hidden_size": %f, "intermediate_size": %f, "num_attention_heads": %f,
                 "num_key_value_heads": %f, "head_dim": %f, "vocab_size": %f, "tie_word_embeddings": %b, "num_local_experts": %f, "num_experts_per_tok": %f}
                """,
                type,
                shape.layers(),
                shape.hidden(),
                shape.intermediate(),
                shape.heads(),
                shape.kvHeads(),
                shape.headDim(),
                shape.vocab(),
                shape.tiedEmbeddings(),
                shape.experts(),
                shape.expertsPerToken())
            .replace("NaN", "null");
    assertThat(run(json))
        .extracting(Model::totalParams, Model::activeParams)
        .containsExactly(published, shape.activeParams());
  }

  @Test
  void countsLatentAttentionAndSharedExperts() throws IOException {
    Model model =
        run(
            TOY.formatted(
                "deepseek_v3",
                """
                , "q_lora_rank": 4, "kv_lora_rank": 2, "qk_nope_head_dim": 3, "qk_rope_head_dim": 1, "v_head_dim": 3, "first_k_dense_replace": 1,
                "n_routed_experts": 4, "n_shared_experts": 1, "num_experts_per_tok": 2, "moe_intermediate_size": 5\
                """));
    int attention = 8 * 4 + 4 + 4 * 2 * 4 + 8 * (2 + 1) + 2 + 2 * 2 * (3 + 3) + 2 * 3 * 8;
    int expert = 3 * 8 * 5;
    double total = 2 * 10 * 8 + 8 + 2 * (attention + 2 * 8) + 3 * 8 * 16 + 5 * expert + 8 * 4;
    assertThat(model)
        .extracting(Model::totalParams, Model::activeParams, Model::attention)
        .containsExactly(total, total - 2 * expert, Attention.LATENT);
  }

  @Test
  void readsTheTextModelInsideAMultimodalOne() throws IOException {
    Model model =
        run(
            "{\"model_type\": \"gemma3\", \"text_config\": "
                + TOY.formatted("gemma3_text", ", \"sliding_window\": 10")
                + "}");
    assertThat(model)
        .extracting(Model::tiedEmbeddings, Model::headDim, Model::attention)
        .containsExactly(true, 256.0, Attention.SLIDING_WINDOW);
  }

  @Test
  void refusesAnUnknownArchitectureByName() {
    assertThatThrownBy(() -> run(TOY.formatted("mamba", ", \"time_step_limit\": [0.0, Infinity]")))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll("config.json:1", "\"mamba\"", "--parameters");
    assertThat(directory.resolve("lab/data/models.csv")).doesNotExist();
  }

  @Test
  void aStatedTotalAdmitsAnyArchitectureAndKeepsItsShape() throws IOException {
    String experts = ", \"num_experts\": 4, \"num_experts_per_tok\": 1";
    assertThat(run(TOY.formatted("novel", experts), 7e9, Double.NaN))
        .extracting(Model::totalParams, Model::activeParams, Model::layers, Model::kvHeads)
        .containsExactly(7e9, 7e9 - 2 * 3 * (3 * 8 * 16), 2.0, 1.0);
  }

  @Test
  void expertsThatCannotBeCountedNeedTheActiveParameters() throws IOException {
    String json = "{\"model_type\": \"novel\", \"num_experts\": 4}";
    assertThatThrownBy(() -> run(json, 7e9, Double.NaN))
        .hasMessageContaining("--active-parameters");
    assertThat(run(json, 7e9, 2e9).activeParams()).isEqualTo(2e9);
  }

  @Test
  void aQwen3WithNoHeadSizeTakesThatArchitecturesDefault() throws IOException {
    assertThat(run(TOY.formatted("qwen3", "")).headDim()).isEqualTo(128);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      "quant_method": "fp8" | fp8
      "quant_method": "mxfp4" | fp4
      "quant_method": "modelopt", "quant_algo": "NVFP4" | fp4
      "quant_method": "awq", "bits": 4 | int4
      "quant_method": "gptq", "bits": 8 | int8
      "quant_method": "bitsandbytes", "load_in_4bit": true | int4
      "config_groups": {"group_0": {"weights": {"num_bits": 8, "type": "float"}}} | fp8
      "config_groups": {"group_0": {"weights": {"num_bits": 4, "type": "int"}}} | int4
      """)
  void aQuantisedConfigGivesThePublishedPrecision(String settings, String precision)
      throws IOException {
    assertThat(
            run(TOY.formatted("llama", ", \"quantization_config\": {" + settings + "}"))
                .precision())
        .isEqualTo(precision);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      mistral | '' | 2
      gemma2 | '' | 1
      gpt_oss | , "layer_types": ["full_attention", "sliding_attention"] | 1
      qwen2 | , "use_sliding_window": false | NaN
      """)
  void findsTheLayersThatHaveTheWindow(String type, String more, double layers) throws IOException {
    assertThat(run(TOY.formatted(type, ", \"sliding_window\": 10" + more)).cache().windowLayers())
        .isEqualTo(Double.valueOf(layers));
  }

  @Test
  void countsLinearAttentionAndItsState() throws IOException {
    Model model =
        run(
            TOY.formatted(
                "qwen3_5_text",
                """
        , "head_dim": 4, "layer_types": ["linear_attention", "full_attention"], "linear_conv_kernel_dim": 4,
        "linear_num_key_heads": 1, "linear_key_head_dim": 3, "linear_num_value_heads": 2, "linear_value_head_dim": 5
        """));
    // Queries, keys and values; the gate; two numbers for each head; the convolution; norm; output.
    int linear = 8 * (3 + 3 + 10) + 8 * 10 + 2 * (8 * 2 + 2) + 16 * 4 + 5 + 10 * 8;
    int gated = 2 * 8 * 8 + 2 * 8 * 4 + 8 * 8 + 2 * 4;
    assertThat(model.totalParams())
        .isEqualTo(2 * 10 * 8 + 8 + 2 * (2 * 8 + 3 * 8 * 16) + linear + gated);
    assertThat(model.cache())
        .extracting(Model.Cache::linearLayers, Model.Cache::stateValues)
        .containsExactly(1.0, 30.0);
  }

  @Test
  void countsAMambaHybrid() throws IOException {
    Model model =
        run(
            TOY.formatted(
                "nemotron_h",
                """
        , "hybrid_override_pattern": "M-*-", "mamba_num_heads": 2, "mamba_head_dim": 8, "n_groups": 1,
        "ssm_state_size": 3, "conv_kernel": 4
        """));
    int mamba = 8 * (16 + 22 + 2) + 22 * 4 + 22 + 3 * 2 + 16 + 16 * 8;
    int attention = 2 * 8 * 8 + 2 * 8 * 4;
    assertThat(model.totalParams())
        .isEqualTo(2 * 10 * 8 + 5 * 8 + mamba + attention + 2 * (2 * 8 * 16));
    assertThat(model.cache().stateValues()).isEqualTo(2 * 8 * 3);
  }

  @Test
  void aSecondImportAddsNothingAndAnotherModelMayNotTakeTheName() throws IOException {
    assertThat(run(TOY.formatted("llama", ""))).isEqualTo(run(TOY.formatted("llama", "")));
    assertThatThrownBy(() -> run(TOY.formatted("llama", ", \"head_dim\": 64")))
        .hasMessageContaining("another --name");
  }

  @Test
  void expertsUnderAnUnknownNameDoNotPassForADenseModel() throws IOException {
    String json = TOY.formatted("novel", ", \"moe_num_experts\": 64");
    assertThatThrownBy(() -> run(json, 7e9, Double.NaN))
        .hasMessageContaining("--active-parameters");
    assertThat(run(json, 7e9, 2e9).activeParams()).isEqualTo(2e9);
  }

  @Test
  void multiQueryAttentionHasOneKeyValueHead() throws IOException {
    String json = "{\"model_type\": \"novel\", \"num_attention_heads\": 71, \"multi_query\": true}";
    assertThat(run(json, 7e9, Double.NaN).kvHeads()).isEqualTo(1);
  }

  @Test
  void theSameModelAgainSaysWhatItsRowLacks() throws IOException {
    ScratchLab lab = ScratchLab.in(directory);
    run(TOY.formatted("llama", ""));
    Path quantised =
        lab.download(
            "fp8.json",
            TOY.formatted("llama", ", \"quantization_config\": {\"quant_method\": \"fp8\"}"));

    assertThat(
            new ModelImport(quantised, "Mine", Double.NaN, Double.NaN)
                .into(lab.root(), DateOrder.UNSTATED))
        .contains("No file changed", "lacks what this file gives: precision fp8.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          , "quantization_config": {"quant_method": "gptq", "bits": 3} | NaN | quantisation is not understood
          , "quantization": {"group_size": 64, "bits": 4} | NaN | published in int4
          , "quantization": {"bits": 4, "mode": "mxfp4"} | NaN | published in fp4
          , "torch_dtype": "bfloat16" | 8e9 | New warnings in the catalog: 1
          """)
  void whatIsUnreadOrUnlikelyIsSaid(String settings, double total, String said) throws IOException {
    ScratchLab lab = ScratchLab.in(directory);
    Path file = lab.download("config.json", TOY.formatted("llama", settings));

    assertThat(
            new ModelImport(file, "Mine", total, Double.NaN).into(lab.root(), DateOrder.UNSTATED))
        .contains(said);
  }
}
