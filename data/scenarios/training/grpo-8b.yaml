kind: training
title: 8B GRPO on 50,000 prompts
description: Eight answers to each prompt are generated, scored and learnt from, on the same GPUs.
model: Llama-3.1-8B
method: full
objective: grpo
examples: 50000
tokens_per_example: 200
samples_per_prompt: 8
response_tokens: 1000
global_batch_tokens: 2400000
deadline_hours: 48
