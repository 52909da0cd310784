package costlab.files.tools;

import costlab.files.tools.ConfigSettings.Found;
import java.util.List;
import java.util.Optional;

/** Says what a trainer would do with its config that the estimate leaves out. */
record ConfigLimits(ConfigSettings config) {
  /** Our words for what the formulas leave out, and the settings that switch it on. */
  private static final List<List<String>> NOT_MODELLED =
      List.of(
          List.of("offloading activations", "activation_offloading", "use_unsloth_gc"),
          List.of("8-bit frozen weights, costed as 16-bit", "load_in_8bit"),
          List.of(
              "whole layers trained beside the adapters",
              "lora_modules_to_save",
              "additional_target"),
          List.of(
              "frozen layers", "unfrozen_parameters", "freeze_trainable_layers", "lisa_n_layers"),
          List.of("distilling from a teacher", "kd_trainer", "teacher_model_name_or_path"),
          List.of("DoRA", "use_dora", "peft_use_dora"),
          List.of(
              "a low-memory optimiser",
              "use_galore",
              "use_apollo",
              "use_badam",
              "use_adam_mini",
              "use_muon"),
          List.of("faster kernels", "use_unsloth", "lora_mlp_kernel", "torch_compile"),
          List.of(
              "generating for several steps at once",
              "generation_batch_size",
              "steps_per_generation"),
          List.of("a limit on steps, where the whole of the data is costed", "max_steps"),
          List.of("a limit on examples, where the whole of the data is costed", "max_samples"));

  /** Once the scenario's keys have been taken. */
  void list() {
    settings();
    if (config.is("objective", "grpo")) {
      generation();
    }
  }

  /** For a trainer that holds what it loads, or what it trains, in 32 bits. */
  void wideWeights(String fix) {
    boolean hasNoMasterWeights =
        config.is("optimizer", "adamw-8bit") || config.is("optimizer", "sgd");
    if (config.is("method", "lora") && config.on("load_in_8bit").isEmpty()) {
      config.remark(
          "Run as it stands, the config loads the frozen weights in 32 bits, at twice the memory of 16. Set "
              + fix
              + " to avoid that.");
    } else if (hasNoMasterWeights && config.is("method", "full")) {
      config.remark(
          "Run as it stands, the config keeps weights and gradients in 32 bits, at twice the memory of 16. Set "
              + fix
              + " to avoid that.");
    }
  }

  private void generation() {
    Optional<Found> engine = config.on("use_vllm", "trl.use_vllm");
    Optional<Found> server =
        config.find("vllm_mode", "trl.vllm_mode").filter(mode -> mode.has("server"));
    if (engine.isEmpty()) {
      config.remark(
          "The config does not set use_vllm, so its GRPO may generate far more slowly than a serving engine.");
    } else if (server.isPresent()) {
      config.notModelled("further GPUs for a vLLM server", server);
    } else if (config.on("vllm_enable_sleep_mode", "trl.vllm_enable_sleep_mode").isEmpty()) {
      config.notModelled("the memory or GPUs that vLLM keeps during training", engine);
    }
  }

  private void settings() {
    for (List<String> row : NOT_MODELLED) {
      config.notModelled(row.get(0), config.on(row.subList(1, row.size()).toArray(String[]::new)));
    }
    config.notModelled(
        "offloading activations", config.having("gradient_checkpointing", "offload|unsloth"));
    config.notModelled(
        "8-bit frozen weights, costed as 16-bit", config.having("quantization_bit", "^[5-8]$"));
    config.notModelled(
        "several updates for each generation",
        config.on("num_iterations", "trl.num_iterations").filter(it -> !it.has("^1$")));
    for (String name :
        List.of("tensor_parallel_size", "context_parallel_size", "sequence_parallel_degree")) {
      config.notModelled(
          "splitting layers or sequences", config.on(name).filter(it -> !it.has("^1$")));
    }
  }
}
