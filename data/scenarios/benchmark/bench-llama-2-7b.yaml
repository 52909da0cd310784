kind: benchmark
title: "Llama 2 7B at batch 1: cost per million output tokens"
description: >-
  Third-party, unverified rates for one request at a time, priced at the catalog's offers. A server
  that batches requests makes far more tokens a second, so these costs are for a single user, not
  for a busy service.
measure: tokens_per_second
tokens_counted: output
baseline: H100 SXM
source: '“GPU Infrastructure for AI Workloads: Cloud vs On-Prem Cost Analysis 2026”'
results:
  - {gpu: T4, tokens_per_second: 8.2}
  - {gpu: A10G, tokens_per_second: 22.5}
  - {gpu: L4, tokens_per_second: 19.8}
  - {gpu: L40S, tokens_per_second: 48.2}
  - {gpu: A100 80GB, tokens_per_second: 62.1}
  - {gpu: H100 SXM, tokens_per_second: 142.8}
