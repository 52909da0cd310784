kind: benchmark
title: "BERT-base on GLUE: cost per run"
description: >-
  Third-party, unverified times for three epochs, priced at the catalog's on-demand and spot offers.
  The runs are short, so an interruption loses little, and the increment in which a provider bills
  matters as much as its price.
measure: minutes_per_run
pricing: [on-demand, spot]
peak_memory_gb: 12.8
source: '“GPU Infrastructure for AI Workloads: Cloud vs On-Prem Cost Analysis 2026”'
results:
  - {gpu: T4, minutes_per_run: 48}
  - {gpu: L4, minutes_per_run: 26}
  - {gpu: L40S, minutes_per_run: 12}
  - {gpu: A100 80GB, minutes_per_run: 8}
  - {gpu: H100 SXM, minutes_per_run: 4}
