package costlab.importer;

import costlab.catalog.Attention;
import costlab.catalog.Model;
import costlab.input.Booleans;

/** Adds up the weights of a decoder-only transformer with gated MLPs. */
final class ParameterCount {
  private final ModelConfig config;
  private final Architecture architecture;
  private final double layers;
  private final double hidden;
  private final double heads;
  private final double experts;

  ParameterCount(ModelConfig config) {
    this.config = config;
    this.architecture = config.architecture();
    this.layers = config.required("num_hidden_layers");
    this.hidden = config.required("hidden_size");
    this.heads = config.required("num_attention_heads");
    this.experts =
        config.optional("num_local_experts", "num_experts", "n_routed_experts").orElse(0.0);
  }

  Model model(String name, String source) {
    boolean sparse = experts > 0;
    double perToken = sparse ? config.required("num_experts_per_tok") : 0;
    String notes =
        "total=computed from the shape"
            + (sparse ? "; active=computed, includes embeddings; intermediate is per expert" : "")
            + (config.multimodal() ? "; text model only" : "");
    return new Model(
        name,
        parameters(experts),
        parameters(perToken),
        layers,
        hidden,
        sparse ? expertWidth() : denseWidth(),
        heads,
        kvHeads(),
        headDim(),
        config.required("vocab_size"),
        config.tiedEmbeddings(),
        true,
        sparse ? experts : Double.NaN,
        sparse ? perToken : Double.NaN,
        config.optional("max_position_embeddings").filter(tokens -> tokens > 0).orElse(Double.NaN),
        attentionKind(),
        new Model.Cache(Double.NaN, Double.NaN, Double.NaN, Double.NaN, Double.NaN),
        Double.NaN,
        "",
        source,
        notes);
  }

  /** The count with so many of each layer's routed experts. */
  private double parameters(double routed) {
    double embeddings = config.required("vocab_size") * hidden * (config.tiedEmbeddings() ? 1 : 2);
    double finalNorm = hidden * (architecture == Architecture.STABLELM ? 2 : 1);
    double attention = architecture == Architecture.DEEPSEEK ? latentAttention() : attention();
    double sparseLayers = sparseLayers();
    double sparseMlps =
        sparseLayers == 0
            ? 0
            : sparseLayers * (routed * mlp(expertWidth()) + routerAndSharedExperts());
    double denseMlps = sparseLayers == layers ? 0 : (layers - sparseLayers) * mlp(denseWidth());
    return embeddings
        + finalNorm
        + layers * (attention + architecture.normVectors() * hidden)
        + sparseMlps
        + denseMlps;
  }

  private double attention() {
    double queries = heads * headDim();
    double keys = kvHeads() * headDim();
    boolean biased = config.isSet("attention_bias");
    boolean qkvBiased = biased || architecture.alwaysBiasesQkv() || config.isSet("use_qkv_bias");
    return 2 * hidden * (queries + keys)
        + (qkvBiased ? queries + 2 * keys : 0)
        + (biased ? hidden : 0)
        + (architecture.normsQueriesAndKeys() ? 2 * headDim() : 0);
  }

  /** Queries, keys and values each pass through a narrow projection with a norm of its own. */
  private double latentAttention() {
    double queryRank = config.optional("q_lora_rank").orElse(0.0);
    double kvRank = config.required("kv_lora_rank");
    double valueDim = config.required("v_head_dim");
    double queries =
        queryRank > 0 ? queryRank * (hidden + 1 + heads * headDim()) : hidden * heads * headDim();
    double keysAndValues =
        hidden * config.required("qk_rope_head_dim")
            + kvRank * (hidden + 1 + heads * (config.required("qk_nope_head_dim") + valueDim));
    return queries + keysAndValues + heads * valueDim * hidden;
  }

  private double mlp(double width) {
    boolean biased = architecture == Architecture.GPT_OSS || config.isSet("mlp_bias");
    return 3 * hidden * width + (biased ? 2 * width + hidden : 0);
  }

  private double routerAndSharedExperts() {
    double sharedExperts =
        architecture == Architecture.LLAMA4 ? 1 : config.optional("n_shared_experts").orElse(0.0);
    // Qwen2's shared expert has a width and a gate of its own.
    double gatedShared =
        config
            .optional("shared_expert_intermediate_size")
            .filter(width -> width > 0)
            .map(width -> mlp(width) + hidden)
            .orElse(0.0);
    return hidden * experts + sharedExperts * mlp(expertWidth()) + gatedShared;
  }

  private double sparseLayers() {
    if (experts == 0) {
      return 0;
    }
    double step =
        Math.max(
            1,
            config
                .optional("decoder_sparse_step", "interleave_moe_layer_step", "moe_layer_freq")
                .orElse(1.0));
    double dense =
        config.optional("first_k_dense_replace").orElse(0.0)
            + config.json().list("mlp_only_layers").size();
    return Math.max(0, Math.floor((layers - dense) / step));
  }

  private double denseWidth() {
    return config
        .optional("intermediate_size_mlp")
        .orElseGet(
            () ->
                config.required("intermediate_size") / (architecture == Architecture.QWEN ? 2 : 1));
  }

  private double expertWidth() {
    return config
        .optional("moe_intermediate_size")
        .orElseGet(() -> config.required("intermediate_size"));
  }

  private double kvHeads() {
    return config.optional("num_key_value_heads").orElse(heads);
  }

  private double headDim() {
    return architecture == Architecture.DEEPSEEK
        ? config.required("qk_nope_head_dim") + config.required("qk_rope_head_dim")
        : config.optional("head_dim", "kv_channels").orElse(Math.floor(hidden / heads));
  }

  private Attention attentionKind() {
    if (architecture == Architecture.DEEPSEEK) {
      return Attention.LATENT;
    }
    double context = config.optional("max_position_embeddings").orElse(Double.POSITIVE_INFINITY);
    boolean windowed =
        config.json().value("use_sliding_window", Booleans::parse).orElse(true)
            && config
                .optional("sliding_window", "attention_chunk_size")
                .filter(window -> window > 0 && window < context)
                .isPresent();
    return windowed ? Attention.SLIDING_WINDOW : Attention.FULL;
  }
}
