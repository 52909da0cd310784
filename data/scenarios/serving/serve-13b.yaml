kind: serving
title: 13B chat service at 50 requests a second
description: >-
  A steady load, with prompts of 1,000 tokens and replies of 200. This model has no
  grouped-query attention, so its KV cache is large and limits the batch.
model: Llama-2-13B
precision: fp8
kv_precision: fp8
requests_per_second: 50
input_tokens: 1000
output_tokens: 200
target_utilization: 70%
