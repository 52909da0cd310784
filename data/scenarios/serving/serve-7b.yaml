kind: serving
title: 7B chat service at 50 requests a second
description: >-
  A small model under a steady load, with prompts of 1,000 tokens and replies of 200.
model: Qwen2.5-7B
precision: fp8
kv_precision: fp8
requests_per_second: 50
input_tokens: 1000
output_tokens: 200
target_utilization: 70%
