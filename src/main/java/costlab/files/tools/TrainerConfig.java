package costlab.files.tools;

import costlab.files.Folder;
import costlab.files.Yaml;
import costlab.files.tools.ConfigSettings.Found;
import costlab.input.Extract;
import costlab.input.Node;
import costlab.input.Problems;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** Turns the config of axolotl, LLaMA-Factory or TRL into the keys of a training scenario. */
final class TrainerConfig {
  private static final String METHOD = "method";
  private static final String OBJECTIVE = "objective";
  private static final String CHECKPOINTING = "activation_checkpointing";
  private static final String TARGETS = "lora_targets";
  private static final String PACKING = "packing";
  private static final String ATTENTION =
      "(.*\\.)?([qkvo]_proj|qkv_proj|query_key_value|c_attn|W_pack)";

  private final ConfigSettings config;

  private TrainerConfig(ConfigSettings config) {
    this.config = config;
  }

  static Extract read(
      Folder lab, String path, String text, Function<String, Optional<String>> models) {
    Likeness.TRAINER_CONFIG.expect(text, path);
    Problems problems = new Problems();
    Optional<Node> root = Yaml.read(lab, path, problems);
    problems.throwIfErrors();
    if (!(root.orElse(null) instanceof Node.Mapping file)
        || !hasAny(file, "base_model", "model_name_or_path")) {
      throw Likeness.TRAINER_CONFIG.lacking(
          "base_model or model_name_or_path; name the YAML of axolotl, LLaMA-Factory or TRL", path);
    }
    boolean isAxolotl = hasAny(file, "base_model");
    boolean isFactory =
        !isAxolotl && hasAny(file, "stage", "finetuning_type", "cutoff_len", "template");
    ConfigSettings config =
        new ConfigSettings(file, isAxolotl ? "axolotl" : isFactory ? "LLaMA-Factory" : "TRL");
    TrainerConfig reader = new TrainerConfig(config);
    reader.model(models);
    ConfigSharding.read(config, lab, path);
    config.take(
        CHECKPOINTING,
        "full",
        config.on(
            "fsdp_config.activation_checkpointing", "fsdp_config.fsdp_activation_checkpointing"));
    if (isAxolotl) {
      reader.axolotl();
    } else if (isFactory) {
      reader.llamaFactory();
    } else {
      reader.trl();
    }
    reader.arithmetic();
    ConfigLimits limits = new ConfigLimits(config);
    limits.list();
    if (!isAxolotl && !isFactory && reader.loadsWideWeights() && !config.is("precision", "fp32")) {
      limits.wideWeights("dtype: bfloat16");
    } else if (isFactory && !reader.hasAdapters() && config.on("pure_bf16").isEmpty()) {
      limits.wideWeights("pure_bf16");
    }
    return config.extract();
  }

  private static boolean hasAny(Node.Mapping file, String... names) {
    return Arrays.stream(names).anyMatch(name -> file.get(name).isPresent());
  }

  private Found modelName() {
    return config.find("base_model", "model_name_or_path").orElseThrow();
  }

  private void model(Function<String, Optional<String>> models) {
    Found name = modelName();
    Optional<String> model = HubName.find(name.text(), models);
    if (model.isPresent()) {
      config.take("model", model.get(), name);
    } else {
      config.refuse(
          "model",
          name,
          "is not in the catalog; state the model that it was made from, or its parameters,"
              + " in the scenario, or add it with \"costlab import model\"");
    }
  }

  private void axolotl() {
    config.on("adapter").ifPresent(this::adapters);
    config.byDefault(METHOD, "full");
    config.on("rl").ifPresent(this::objective);
    if (hasAdapters()) {
      config.number("lora_rank", "lora_r");
      config.take(TARGETS, "all", config.on("lora_target_linear"));
      targets("lora_target_modules");
    }
    config.number("seq_len", "sequence_len");
    config.number("micro_batch", "micro_batch_size");
    config.number("gradient_accumulation", "gradient_accumulation_steps");
    config.number("epochs", "num_epochs");
    config.number("samples_per_prompt", "trl.num_generations");
    config.take(PACKING, "true", config.on("batch_flattening"));
    config.flag(PACKING, "true", "false", "sample_packing");
    config.byDefault(PACKING, "false");
    // Only its supervised trainer reads this.
    if (config.is(PACKING, "false") && config.on("rl").isEmpty()) {
      config.take("pad_to_seq_len", "true", config.on("pad_to_sequence_len"));
    }
    config.flag(CHECKPOINTING, "full", "none", "gradient_checkpointing");
    config.byDefault(CHECKPOINTING, "none");
    config.byDefault("sharding", "none");
    if (config.on("bfloat16", "fp16", "float16", "fp8", "load_in_8bit").isEmpty()) {
      config.take("precision", "fp32", config.find("bf16").filter(flag -> !flag.isOn()));
    }
  }

  private void llamaFactory() {
    config.take(METHOD, "full", config.having("finetuning_type", "^(full|freeze)$"));
    config.notModelled("frozen layers", config.having("finetuning_type", "^freeze$"));
    config.find("finetuning_type").ifPresent(this::adapters);
    config.take(METHOD, "qlora", fourBits());
    config.byDefault(METHOD, "lora");
    config
        .having("pref_loss", "orpo|simpo")
        .filter(loss -> config.having("stage", "dpo").isPresent())
        .or(() -> config.find("stage"))
        .ifPresent(this::objective);
    if (hasAdapters()) {
      config.number("lora_rank", "lora_rank");
      config.byDefault("lora_rank", "8");
      targets("lora_target");
    }
    config.number("seq_len", "cutoff_len");
    config.byDefault("seq_len", "2048");
    config.take(PACKING, "true", config.on("neat_packing"));
    config.flag(PACKING, "true", "false", PACKING);
    config.byDefault(PACKING, String.valueOf(config.having("stage", "^pt$").isPresent()));
    config.flag(CHECKPOINTING, "none", "full", "disable_gradient_checkpointing");
    config.byDefault(CHECKPOINTING, "full");
    trainingArguments();
  }

  /** TRL's command names the objective, so a config shows it only by the settings that it has. */
  private void trl() {
    config.on("use_peft").ifPresent(on -> adapters(new Found(on.name(), "lora", on.location())));
    config.byDefault(METHOD, "full");
    config.take(
        OBJECTIVE,
        "grpo",
        config.find(
            "num_generations", "reward_funcs", "num_iterations", "scale_rewards", "use_vllm"));
    config
        .find("desirable_weight", "undesirable_weight", "cpo_alpha", "simpo_gamma")
        .ifPresent(this::objective);
    Optional<Found> loss =
        config.find("loss_type").filter(type -> !type.has("^(\\w*nll|dft|sft|cross_entropy)$"));
    loss.filter(type -> type.has("^(kto|apo_zero_unpaired|simpo|alphapo)$"))
        .ifPresent(this::objective);
    config.take(
        OBJECTIVE,
        "grpo",
        loss.filter(type -> type.has("grpo|^(bnpo|dapo|cispo|sapo|luspo|vespo)$")));
    config.take(OBJECTIVE, "dpo", config.find("beta", "precompute_ref_log_probs").or(() -> loss));
    if (hasAdapters()) {
      config.number("lora_rank", "lora_r");
      targets("lora_target_modules");
      config.byDefault(TARGETS, "attention");
    }
    config.number("seq_len", "max_length", "max_seq_length");
    config.number("samples_per_prompt", "num_generations");
    if (!config.is(OBJECTIVE, "grpo") && !config.isNull("max_length")) {
      config.byDefault("seq_len", "1024");
    }
    config.take(PACKING, "true", config.on("padding_free").filter(on -> isSupervised()));
    config.flag(PACKING, "true", "false", PACKING);
    config.byDefault(PACKING, "false");
    config.flag(CHECKPOINTING, "full", "none", "gradient_checkpointing");
    config.byDefault(CHECKPOINTING, "full");
    config.take("fused_loss", "true", config.having("loss_type", "^chunked_nll$"));
    config.take("fused_loss", "true", config.on("use_liger_kernel", "use_liger"));
    if (loadsWideWeights() && config.on("fp16", "fp8").isEmpty()) {
      config.take("precision", "fp32", config.find("bf16").filter(flag -> !flag.isOn()));
    }
    trainingArguments();
  }

  /** TRL's bf16 sets only the arithmetic. */
  private boolean loadsWideWeights() {
    return config.find("dtype", "torch_dtype").filter(type -> type.has("16|auto")).isEmpty();
  }

  /** Both LLaMA-Factory and TRL pass these on to the Hugging Face Trainer. */
  private void trainingArguments() {
    config.number("micro_batch", "per_device_train_batch_size");
    config.byDefault("micro_batch", "8");
    config.number("gradient_accumulation", "gradient_accumulation_steps");
    config.byDefault("gradient_accumulation", "1");
    config.number("epochs", "num_train_epochs");
    config.byDefault("epochs", "3");
  }

  private void adapters(Found kind) {
    if (!kind.has("^q?lora$")) {
      config.refuse(
          METHOD,
          kind,
          "is not modelled; state the nearest method in the scenario: full, lora or qlora");
    } else if (kind.has("^qlora$")) {
      config.take(METHOD, "qlora", kind);
    } else {
      config.take(METHOD, "qlora", fourBits());
      config.take(METHOD, "lora", kind);
    }
  }

  private Optional<Found> fourBits() {
    return config
        .on("load_in_4bit", "gptq")
        .or(() -> config.having("quantization_bit", "^[234]$"))
        .or(() -> Optional.of(modelName()).filter(name -> HubName.isFourBit(name.text())));
  }

  private boolean isSupervised() {
    return !config.is(OBJECTIVE, "dpo") && !config.is(OBJECTIVE, "grpo");
  }

  private boolean hasAdapters() {
    return !config.is(METHOD, "full");
  }

  private void targets(String name) {
    config
        .find(name)
        .ifPresent(
            modules -> config.take(TARGETS, isAttention(modules) ? "attention" : "all", modules));
  }

  private static boolean isAttention(Found modules) {
    return Arrays.stream(modules.text().split("[, ]+"))
        .allMatch(module -> module.matches(ATTENTION));
  }

  private void objective(Found found) {
    switch (found.text().toLowerCase(Locale.ROOT)) {
      case "sft", "pt" -> config.take(OBJECTIVE, "sft", found);
      case "dpo", "ipo" -> config.take(OBJECTIVE, "dpo", found);
      case "grpo" -> config.take(OBJECTIVE, "grpo", found);
      default ->
          config.refuse(
              OBJECTIVE,
              found,
              "means an objective that is not modelled; state the nearest objective in the"
                  + " scenario: sft, dpo or grpo");
    }
  }

  private void arithmetic() {
    for (String precision : List.of("fp8", "bf16", "fp16")) {
      config.take("precision", precision, config.on(precision));
    }
    config.take("precision", "fp32", config.on("float32"));
    config
        .on(
            "liger_fused_linear_cross_entropy",
            "cut_cross_entropy",
            "enable_liger_kernel",
            "use_liger_kernel",
            "use_liger")
        .or(() -> config.having("plugins", "CutCrossEntropy"))
        // These replace the supervised loss alone. The other objectives still need all the logits.
        .filter(on -> isSupervised())
        .ifPresent(on -> config.take("fused_loss", "true", on));
    Optional<Found> optimizer = config.find("optimizer", "optim");
    config.take("optimizer", "adamw-8bit", optimizer.filter(it -> it.has("adam.*8bit")));
    config.take("optimizer", "sgd", optimizer.filter(it -> it.has("^sgd$")));
    config.take("optimizer", "adamw-bf16", config.on("pure_bf16"));
    if (!hasAdapters()) {
      config.notModelled(
          "another optimiser",
          optimizer.filter(it -> !it.has("^(paged_)?adam|^sgd$") || it.has("4bit")));
    }
  }
}
