kind: training
model: Llama-3.1-8B
method: lora
lora_targets: attention
objective: dpo
examples: 100k
tokens_per_example: 900
packing: false
runs: 3
global_batch_tokens: 262144
pricing: [on-demand, reserved-6m, capacity-block]
