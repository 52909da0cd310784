kind: serving
title: Qwen3-30B-A3B at 50 requests a second
description: >-
  A small mixture of experts in 8 bits, which fits on one GPU, with prompts of 1,000 tokens and
  replies of 200.
model: Qwen3-30B-A3B
precision: fp8
kv_precision: fp8
requests_per_second: 50
input_tokens: 1000
output_tokens: 200
related: [serve-gpt-oss-120b]
