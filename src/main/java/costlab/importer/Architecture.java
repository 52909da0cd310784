package costlab.importer;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The transformers whose parameters can be counted, by Hugging Face's {@code model_type}. */
enum Architecture {
  LLAMA("llama", "mistral", "mixtral", "phi3"),
  LLAMA4("llama4_text"),
  /** The first Qwen, whose {@code intermediate_size} is the gate and up projections together. */
  QWEN("qwen"),
  QWEN2("qwen2", "qwen2_moe"),
  QWEN3("qwen3", "qwen3_moe", "qwen3_vl_text", "qwen3_vl_moe_text"),
  /** Three layers in four have linear attention, and the others a gate on their output. */
  QWEN3_5("qwen3_5_text", "qwen3_5_moe_text", "qwen3_next"),
  GEMMA("gemma"),
  GEMMA2("gemma2"),
  GEMMA3("gemma3_text"),
  GEMMA4("gemma4_text"),
  MINIMAX("minimax_m2"),
  CHATGLM("chatglm"),
  GLM4_MOE("glm4_moe"),
  /** Each layer is one of Mamba, attention and an ungated MLP. */
  NEMOTRON_H("nemotron_h"),
  STABLELM("stablelm"),
  GPT_OSS("gpt_oss"),
  DEEPSEEK("deepseek_v2", "deepseek_v3", "kimi_k2", "deepseek_v32", "glm_moe_dsa"),
  /** Its shape may be read, but its size must be stated. */
  OTHER;

  private final String modelTypes;

  Architecture(String... modelTypes) {
    this.modelTypes = String.join(", ", modelTypes);
  }

  static Architecture of(String modelType) {
    return Arrays.stream(values())
        .filter(known -> List.of(known.modelTypes.split(", ")).contains(modelType))
        .findFirst()
        .orElse(OTHER);
  }

  static String allModelTypes() {
    return Arrays.stream(values())
        .filter(known -> known != OTHER)
        .map(known -> known.modelTypes)
        .collect(Collectors.joining(", "));
  }

  boolean isGemma() {
    return this == GEMMA || this == GEMMA2 || this == GEMMA3 || this == GEMMA4;
  }

  /** A configuration may leave out a setting that has the transformers library's default. */
  Optional<Double> byDefault(String key) {
    return Optional.ofNullable(defaults().get(key)).map(Integer::doubleValue);
  }

  private Map<String, Integer> defaults() {
    return switch (this) {
      case QWEN3 -> Map.of("head_dim", 128);
      case QWEN3_5 -> Map.of("head_dim", 256, "full_attention_interval", 4);
      case GEMMA, GEMMA4 -> Map.of("head_dim", 256);
      case GEMMA2 -> Map.of("head_dim", 256, "sliding_window_pattern", 2);
      case GPT_OSS -> Map.of("sliding_window_pattern", 2);
      case LLAMA4 -> Map.of("sliding_window_pattern", 4, "n_shared_experts", 1);
      case GEMMA3 ->
          Map.of(
              "head_dim",
              256,
              "num_attention_heads",
              8,
              "num_key_value_heads",
              4,
              "vocab_size",
              262_208,
              "max_position_embeddings",
              131_072,
              "sliding_window_pattern",
              6);
      default -> Map.of();
    };
  }

  /** Vectors of the hidden size that make up one layer's norms. StableLM's two have biases. */
  int normVectors() {
    return (isGemma() && this != GEMMA) || this == STABLELM ? 4 : 2;
  }

  boolean normsQueriesAndKeys() {
    return this == QWEN3 || this == QWEN3_5 || this == GEMMA3 || this == GEMMA4;
  }

  boolean alwaysBiasesQkv() {
    return this == QWEN || this == QWEN2;
  }
}
