package costlab.importer;

import costlab.input.Problem;

/** Adds up the weights of a decoder-only model. */
final class ParameterCount {
  private final ModelConfig config;
  private final ConfigShape shape;
  private final Architecture architecture;
  private final double layers;
  private final double hidden;
  private final double heads;

  /**
   * @throws InvalidInputException if the architecture cannot be counted, or a setting is missing
   */
  ParameterCount(ConfigShape shape) {
    this.shape = shape;
    this.config = shape.config();
    this.architecture = config.architecture();
    String type = Problem.quote(config.json().text("model_type"));
    if (architecture == Architecture.OTHER) {
      throw config.cannotCount("the architecture " + type);
    }
    if ((architecture == Architecture.NEMOTRON_H && !shape.pattern().matches("[-M*]+"))
        || config.positive("hidden_size_per_layer_input") > 0
        || config.positive("num_kv_shared_layers") > 0) {
      throw config.cannotCount("this variant of " + type);
    }
    this.layers = config.known("num_hidden_layers", shape.layers());
    this.hidden = config.known("hidden_size", shape.hidden());
    this.heads = config.known("num_attention_heads", shape.heads());
  }

  double total() {
    double embeddings =
        config.known("vocab_size", shape.vocab()) * hidden * (config.tiedEmbeddings() ? 1 : 2);
    double finalNorm = hidden * (architecture == Architecture.STABLELM ? 2 : 1);
    return embeddings
        + finalNorm
        + (architecture == Architecture.NEMOTRON_H
            ? mambaHybrid()
            : layers * architecture.normVectors() * hidden + mixing() + mlps());
  }

  /** Those of the routed experts that a token does not use; NaN where a setting is missing. */
  static double idle(ConfigShape shape) {
    return shape.experts() == 0
        ? 0
        : shape.layersWithExperts()
            * (shape.experts() - shape.expertsPerToken())
            * mlp(shape, shape.expertWidth());
  }

  /** Every layer's attention, of whichever kind. */
  private double mixing() {
    double usual = attention(shape.headDim(), shape.kvHeads(), 2);
    return switch (architecture) {
      case DEEPSEEK -> layers * (latentAttention() + indexer());
      case QWEN3_5 ->
          shape.linearLayers() * linearAttention()
              + (layers - shape.linearLayers()) * (usual + hidden * heads * shape.headDim());
      case MINIMAX -> layers * (usual + (heads + shape.kvHeads()) * shape.headDim());
      case GEMMA4 ->
          shape.windowLayers() * usual + (layers - shape.windowLayers()) * globalAttention();
      default -> layers * usual;
    };
  }

  /**
   * @param kvMatrices one where the keys are also the values, and otherwise two
   */
  private double attention(double headDim, double kvHeads, int kvMatrices) {
    double queries = heads * config.known("head_dim", headDim);
    double keys = config.known("num_key_value_heads", kvHeads) * headDim;
    boolean biased = config.isSet("attention_bias");
    boolean qkvBiased =
        biased
            || architecture.alwaysBiasesQkv()
            || config.isSet("use_qkv_bias")
            || config.isSet("add_qkv_bias");
    return hidden * (2 * queries + kvMatrices * keys)
        + (qkvBiased ? queries + 2 * keys : 0)
        + (biased ? hidden : 0)
        + (architecture.normsQueriesAndKeys() ? 2 * headDim : 0);
  }

  /** Gemma 4's layers with no window have wider heads, and fewer for keys. */
  private double globalAttention() {
    return attention(
        config.optional("global_head_dim").orElse(shape.headDim()),
        config.optional("num_global_key_value_heads").orElse(shape.kvHeads()),
        config.isSet("attention_k_eq_v") ? 1 : 2);
  }

  /** Queries, keys and values each pass through a narrow projection with a norm of its own. */
  private double latentAttention() {
    double queryRank = config.orZero("q_lora_rank");
    double kvRank = config.required("kv_lora_rank");
    double valueDim = config.required("v_head_dim");
    double queryWidth = heads * shape.headDim();
    double queries = queryRank > 0 ? queryRank * (hidden + 1 + queryWidth) : hidden * queryWidth;
    double keysAndValues =
        hidden * config.required("qk_rope_head_dim")
            + kvRank * (hidden + 1 + heads * (config.required("qk_nope_head_dim") + valueDim));
    return queries + keysAndValues + heads * valueDim * hidden;
  }

  /** What picks the tokens for sparse attention. */
  private double indexer() {
    double indexHeads = config.orZero("index_n_heads");
    return indexHeads == 0
        ? 0
        : config.required("index_head_dim")
                * (config.required("q_lora_rank") * indexHeads + hidden + 2)
            + hidden * indexHeads;
  }

  /** A gated delta net: queries, keys, values and a gate, with a short convolution. */
  private double linearAttention() {
    double valueHeads = config.required("linear_num_value_heads");
    double valueDim = config.required("linear_value_head_dim");
    double keys = config.required("linear_num_key_heads") * config.required("linear_key_head_dim");
    double values = valueHeads * valueDim;
    return hidden * (2 * keys + 3 * values + 2 * valueHeads)
        + (2 * keys + values) * config.required("linear_conv_kernel_dim")
        + 2 * valueHeads
        + valueDim;
  }

  private double mambaHybrid() {
    double mambaHeads = config.required("mamba_num_heads");
    double inner = mambaHeads * config.required("mamba_head_dim");
    double convolved = inner + 2 * config.required("n_groups") * config.required("ssm_state_size");
    double mamba =
        hidden * (2 * inner + convolved + mambaHeads)
            + convolved * (config.required("conv_kernel") + 1)
            + 3 * mambaHeads
            + inner;
    return shape.inPattern('M') * mamba
        + shape.inPattern('*') * attention(shape.headDim(), shape.kvHeads(), 2)
        + shape.inPattern('-') * 2 * hidden * denseWidth()
        + shape.pattern().length() * hidden;
  }

  private double mlps() {
    double sparse = shape.layersWithExperts();
    double dense = config.isSet("enable_moe_block") ? layers : layers - sparse;
    return (sparse == 0 ? 0 : sparse * expertsOfALayer())
        + (dense == 0 ? 0 : dense * mlp(shape, denseWidth()));
  }

  private double expertsOfALayer() {
    config.known("num_experts_per_tok", shape.expertsPerToken());
    double expert = mlp(shape, config.known("intermediate_size", shape.expertWidth()));
    // Qwen's shared expert has a width and a gate of its own.
    double gatedWidth = config.positive("shared_expert_intermediate_size");
    return shape.experts() * (expert + hidden)
        + config.orZero("n_shared_experts") * expert
        + (gatedWidth > 0 ? mlp(shape, gatedWidth) + hidden : 0);
  }

  private static double mlp(ConfigShape shape, double width) {
    ModelConfig config = shape.config();
    boolean biased = config.architecture() == Architecture.GPT_OSS || config.isSet("mlp_bias");
    return 3 * shape.hidden() * width + (biased ? 2 * width + shape.hidden() : 0);
  }

  private double denseWidth() {
    return config.known("intermediate_size", shape.denseWidth());
  }
}
