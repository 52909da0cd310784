kind: serving
title: DeepSeek-V3 at 50 requests a second
description: >-
  671 billion parameters in their published 8 bits, with prompts of 1,000 tokens and replies of 200.
  Only the largest machines hold a replica, and each of its GPUs keeps a copy of the latent cache.
model: DeepSeek-V3
kv_precision: fp8
requests_per_second: 50
input_tokens: 1000
output_tokens: 200
related: [serve-gpt-oss-120b]
