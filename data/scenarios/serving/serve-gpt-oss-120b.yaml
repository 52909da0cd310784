kind: serving
title: gpt-oss-120b at 50 requests a second
description: >-
  A mixture of experts in its published 4 bits, with prompts of 1,000 tokens and replies of 200. A
  token uses 5 billion of its 117 billion parameters, but all of them must be in memory.
model: gpt-oss-120b
requests_per_second: 50
input_tokens: 1000
output_tokens: 200
related: [serve-qwen3-30b-a3b, serve-deepseek-v3]
