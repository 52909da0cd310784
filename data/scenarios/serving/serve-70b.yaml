kind: serving
title: 70B chat service at 50 requests a second
description: >-
  A large model under a steady load, with prompts of 1,000 tokens and replies of 200.
model: Llama-3.3-70B
precision: fp8
kv_precision: fp8
requests_per_second: 50
input_tokens: 1000
output_tokens: 200
target_utilization: 70%
related: [serve-70b-daily]
embeds: all
