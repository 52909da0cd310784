kind: training
title: LoRA
description: Adapters on a named model.
illustrative: true
related: [chat]
ranking_rows: 3
embeds: all
model: Small Llama
method: lora
tokens: 500M
epochs: 2
seq_len: 4096
micro_batch: 2
deadline_hours: 72
precision: bf16
lora_rank: 32
activation_checkpointing: full
sharding: fsdp
fused_loss: yes
memory_margin: 20%
billing: as-billed
setup_hours: 0.5
storage_gb: 100
egress_gb: 20
spot: {checkpoint_interval_minutes: 20, checkpoint_minutes: 1, interruptions_per_day: 3, restart_minutes: 10}
pricing: [on-demand, spot, community, serverless]
featured_gpu: L40S
discount: {South Cloud: 10%}
sensitivity:
  tokens: [250M, 1e9]
