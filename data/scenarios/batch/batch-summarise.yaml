kind: batch
title: Summarise 10 million documents in a day
description: >-
  Qwen3-30B-A3B over a corpus, with 2,000 tokens in and 200 out for each document, on demand or on spot.
model: Qwen3-30B-A3B
precision: fp8
kv_precision: fp8
requests: 10M
input_tokens: 2000
output_tokens: 200
deadline_hours: 24
pricing: [on-demand, spot]
embeds: all
