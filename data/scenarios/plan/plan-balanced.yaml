kind: plan
title: "Balanced plan: a small team, up to $2,000 a month"
description: >-
  One model served around the clock, a monthly fine-tune and some time on a large GPU. Prices are the
  catalog's. Every quantity is an assumption, so put in your own.
budget_usd: 2000
contingency: 10%
items:
  - name: Inference
    gpu: L40S
    provider: RunPod
    hours: always
    note: "Assumed: one GPU carries the load, with no spare."
  - name: Fine-tune
    scenario: lora-34b
    runs: 1
    note: "Assumed: one a month."
  - name: Experiments
    gpu: H100 PCIe
    provider: RunPod
    hours: 80
    note: "Assumed: four hours on each of 20 days."
  - name: Storage
    gb: 800
    provider: RunPod
    note: "Assumed: weights, checkpoints and data sets."
  - name: Egress
    gb: 500
    provider: RunPod
    note: "Assumed: replies and copies of checkpoints."
related: [plan-budget, plan-enterprise]
embeds: all
