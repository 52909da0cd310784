package costlab.importer;

import costlab.catalog.Model;
import costlab.input.Booleans;
import costlab.input.Node;

/** The shape that a configuration gives, under any of its usual names. NaN is for what it lacks. */
record ConfigShape(ModelConfig config) {

  /** A Nemotron-H layer that is only an MLP belongs with the one before it. */
  double layers() {
    return isPatterned()
        ? inPattern('M') + inPattern('*')
        : config.positive("num_hidden_layers", "num_layers", "n_layer", "n_layers");
  }

  double hidden() {
    return config.positive("hidden_size", "n_embd", "d_model");
  }

  double heads() {
    return config.positive("num_attention_heads", "n_head", "n_heads");
  }

  double kvHeads() {
    if (config.isSet("multi_query_attention")) {
      return config.positive("multi_query_group_num");
    }
    return config
        .optional("num_key_value_heads", "num_kv_heads", "num_attention_groups")
        .orElse(config.isSet("multi_query") ? 1 : heads());
  }

  double headDim() {
    return isLatent()
        ? config.positive("qk_nope_head_dim") + config.orZero("qk_rope_head_dim")
        : config
            .optional("head_dim", "kv_channels", "attention_head_dim")
            .orElse(Math.floor(hidden() / heads()));
  }

  double vocab() {
    return config.positive("vocab_size", "padded_vocab_size");
  }

  double context() {
    return config.positive("max_position_embeddings", "seq_length", "n_positions");
  }

  double denseWidth() {
    return config.positive("intermediate_size_mlp", "intermediate_size", "ffn_hidden_size")
        / (config.architecture() == Architecture.QWEN ? 2 : 1);
  }

  /** Zero for a dense model. */
  double experts() {
    return config.orZero("num_local_experts", "num_experts", "n_routed_experts");
  }

  /** Makers name the count in ever new ways, and such a model must not pass for a dense one. */
  boolean hasUnreadExperts() {
    return experts() == 0
        && config.json().fields().entries().entrySet().stream()
            .anyMatch(
                setting ->
                    setting.getKey().matches("(.*_)?(n|num)_.*experts|experts?_(num|count)")
                        && setting.getValue().value() instanceof Node.Scalar count
                        && count.text().matches("[2-9]|[1-9][0-9]+"));
  }

  double expertsPerToken() {
    return config.positive("num_experts_per_tok", "top_k_experts", "experts_per_token");
  }

  double expertWidth() {
    return config.positive("moe_intermediate_size", "intermediate_size");
  }

  /** Qwen's shared expert has a width of its own, and Gemma's is the dense MLP. */
  double sharedExperts() {
    boolean ownWidth =
        config.positive("shared_expert_intermediate_size") > 0 || config.isSet("enable_moe_block");
    return ownWidth ? 1 : config.positive("n_shared_experts");
  }

  double layersWithExperts() {
    if (experts() == 0) {
      return 0;
    }
    double step = config.optional("decoder_sparse_step", "interleave_moe_layer_step").orElse(1.0);
    if (config.json().list("moe_layer_freq").isEmpty()) {
      step = Math.max(step, config.optional("moe_layer_freq").orElse(1.0));
    }
    double dense =
        config.orZero("first_k_dense_replace") + config.json().list("mlp_only_layers").size();
    return Math.max(0, Math.floor((layers() - dense) / Math.max(1, step)));
  }

  boolean isLatent() {
    return config.architecture() == Architecture.DEEPSEEK || config.positive("kv_lora_rank") > 0;
  }

  /** Sparse attention keeps a key of its own beside the latent vector. */
  Model.Cache cache() {
    double latent =
        config.positive("kv_lora_rank")
            + config.orZero("qk_rope_head_dim")
            + config.orZero("index_head_dim");
    boolean windowed = windowLayers() > 0;
    boolean linear = linearLayers() > 0;
    return new Model.Cache(
        windowed ? window() : Double.NaN,
        windowed ? windowLayers() : Double.NaN,
        latent,
        linear ? linearLayers() : Double.NaN,
        linear ? stateValues() : Double.NaN);
  }

  private double window() {
    return config.positive("sliding_window", "attention_chunk_size");
  }

  double windowLayers() {
    boolean used = config.json().value("use_sliding_window", Booleans::parse).orElse(true);
    if (!used || Double.isNaN(window()) || window() >= context()) {
      return 0;
    }
    if (!config.json().list("layer_types").isEmpty()) {
      return ofType("sliding_attention") + ofType("chunked_attention");
    }
    double everyFull = config.positive("sliding_window_pattern");
    return layers()
        - (everyFull > 0 ? Math.floor(layers() / everyFull) : config.orZero("max_window_layers"));
  }

  double linearLayers() {
    if (isPatterned()) {
      return inPattern('M');
    }
    if (!config.json().list("layer_types").isEmpty()) {
      return ofType("linear_attention") + ofType("mamba");
    }
    double everyFull = config.positive("full_attention_interval");
    return everyFull > 0 ? layers() - Math.floor(layers() / everyFull) : 0;
  }

  private double stateValues() {
    return isPatterned()
        ? config.positive("mamba_num_heads")
            * config.positive("mamba_head_dim")
            * config.positive("ssm_state_size")
        : config.positive("linear_num_value_heads")
            * config.positive("linear_key_head_dim")
            * config.positive("linear_value_head_dim");
  }

  private double ofType(String type) {
    return config.json().list("layer_types").stream()
        .filter(node -> node instanceof Node.Scalar scalar && scalar.text().equals(type))
        .count();
  }

  /** A letter for each layer: M for Mamba, * for attention and - for an MLP. */
  String pattern() {
    return config.json().text("hybrid_override_pattern");
  }

  private boolean isPatterned() {
    return !pattern().isEmpty();
  }

  double inPattern(char letter) {
    return pattern().chars().filter(each -> each == letter).count();
  }

  Model model(String name, double total, double active, String source, String notes) {
    boolean sparse = experts() > 0;
    return new Model(
        name,
        total,
        active,
        layers(),
        hidden(),
        sparse ? expertWidth() : denseWidth(),
        heads(),
        kvHeads(),
        headDim(),
        vocab(),
        config.tiedEmbeddings(),
        config.architecture() != Architecture.NEMOTRON_H,
        sparse ? experts() : Double.NaN,
        sparse ? expertsPerToken() : Double.NaN,
        context(),
        cache().attention(),
        cache(),
        sparse ? sharedExperts() : Double.NaN,
        config.precision(),
        source,
        notes);
  }
}
