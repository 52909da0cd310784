kind: plan
title: "A quarter's budget: from a fine-tune to a service"
description: >-
  A model is tuned in the first two months and served from the second, while its storage grows. Prices
  are the catalog's. Every quantity is an assumption, so put in your own.
months: 3
budget_usd: 4500
contingency: 10%
items:
  - name: Fine-tunes
    scenario: lora-34b
    runs: 2
    to_month: 2
    note: "Assumed: one a fortnight."
  - name: Inference
    gpu: L40S
    provider: RunPod
    hours: always
    from_month: 2
    note: "Assumed: one GPU carries the load, with no spare."
  - name: Storage
    gb: 800
    provider: RunPod
    growth: 25%
    note: "Assumed: every checkpoint is kept."
related: [plan-balanced]
