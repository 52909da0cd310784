package costlab.input;

/** A file that another tool writes, of which a scenario takes a few settings or figures. */
public enum ToolFormat {
  /** The YAML of axolotl, LLaMA-Factory or TRL. Its settings are named as a scenario's keys. */
  TRAINER_CONFIG,
  /** A Hugging Face Trainer's state or results. It gives {@code tokens} and {@code seconds}. */
  TRAINER_LOG,
  /** vLLM's or SGLang's result. It gives the keys of a measured entry, and may give a model. */
  SERVING_BENCHMARK
}
