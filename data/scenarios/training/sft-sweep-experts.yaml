kind: training
title: Six LoRA runs of a 30B mixture of experts
description: A sweep of learning rates on Qwen3 30B A3B, with adapters on attention alone.
model: Qwen3-30B-A3B
method: lora
lora_targets: attention
examples: 50000
tokens_per_example: 1200
epochs: 2
runs: 6
seq_len: 4096
global_batch_tokens: 262144
deadline_hours: 48
