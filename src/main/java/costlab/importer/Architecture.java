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
  QWEN3("qwen3", "qwen3_moe"),
  GEMMA("gemma"),
  GEMMA2("gemma2"),
  GEMMA3("gemma3_text"),
  STABLELM("stablelm"),
  GPT_OSS("gpt_oss"),
  DEEPSEEK("deepseek_v2", "deepseek_v3", "kimi_k2");

  private final String modelTypes;

  Architecture(String... modelTypes) {
    this.modelTypes = String.join(", ", modelTypes);
  }

  static Optional<Architecture> of(String modelType) {
    return Arrays.stream(values())
        .filter(known -> List.of(known.modelTypes.split(", ")).contains(modelType))
        .findFirst();
  }

  static String allModelTypes() {
    return Arrays.stream(values()).map(known -> known.modelTypes).collect(Collectors.joining(", "));
  }

  boolean isGemma() {
    return this == GEMMA || this == GEMMA2 || this == GEMMA3;
  }

  /** A configuration may leave out a setting that has the transformers library's default. */
  Map<String, Integer> defaults() {
    return switch (this) {
      case GEMMA, GEMMA2 -> Map.of("head_dim", 256);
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
              131_072);
      default -> Map.of();
    };
  }

  /** Vectors of the hidden size that make up one layer's norms. StableLM's two have biases. */
  int normVectors() {
    return this == GEMMA2 || this == GEMMA3 || this == STABLELM ? 4 : 2;
  }

  boolean normsQueriesAndKeys() {
    return this == QWEN3 || this == GEMMA3;
  }

  boolean alwaysBiasesQkv() {
    return this == QWEN || this == QWEN2;
  }
}
