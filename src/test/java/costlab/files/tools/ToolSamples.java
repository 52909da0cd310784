package costlab.files.tools;

/** Small files in the shape that each tool writes. Their figures are made up. */
public final class ToolSamples {
  public static final String AXOLOTL =
      """
      base_model: some-mirror/Meta-Llama-3.1-70B-Instruct
      hub_token: hf_SECRET
      datasets:
        - path: /srv/SECRET/tickets.jsonl
      dataset_prepared_path:
      adapter: lora
      lora_r: 32
      lora_target_linear: true
      sequence_len: 4096
      sample_packing: true
      micro_batch_size: 2
      gradient_accumulation_steps: 4
      num_epochs: 2
      learning_rate: 2e-5
      bf16: auto
      gradient_checkpointing: true
      fsdp: [full_shard, auto_wrap]
      fsdp_config:
        fsdp_offload_params: false
      """;

  /** 3,600,000 tokens in 600 seconds. */
  public static final String TRAINER_STATE =
      """
      {
        "global_step": 100,
        "best_model_checkpoint": "/home/SECRET/out",
        "log_history": [
          {"loss": NaN, "num_input_tokens_seen": 1800000, "step": 50},
          {"num_input_tokens_seen": 3600000, "step": 100, "train_runtime": 600.0},
          {"eval_runtime": 90.0, "step": 100}
        ],
        "num_input_tokens_seen": 3600000,
        "stateful_callbacks": {"TrainerControl": {"args": {"should_log": false}}}
      }
      """;

  /** 100 requests of 512 and 128 tokens, 16 at once. */
  public static final String VLLM_RESULT =
      """
      {"model_id": "meta-llama/Llama-3.1-70B-Instruct", "num_prompts": 100, "label": "SECRET",
       "request_rate": "inf", "max_concurrency": 16, "duration": 20.0, "completed": 100,
       "total_input_tokens": 51200, "total_output_tokens": 12800, "output_throughput": 640.0,
       "total_token_throughput": 3200.0, "max_concurrent_requests": 32, "generated_texts": ["SECRET"],
       "mean_ttft_ms": 100.0, "mean_tpot_ms": 20.0}
      """;

  private ToolSamples() {}
}
