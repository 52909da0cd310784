kind: plan
title: "Budget plan: one developer, under $500 a month"
description: >-
  Experiments on a consumer card, two small fine-tunes and a demo that runs in office hours. Prices
  are the catalog's. Every quantity is an assumption, so put in your own.
budget_usd: 500
contingency: 10%
items:
  - name: Experiments
    gpu: RTX 4090
    provider: RunPod
    hours: 80
    note: "Assumed: four hours on each of 20 days."
  - name: Fine-tunes
    scenario: lora-13b
    runs: 2
    note: "Assumed: one a fortnight."
  - name: Demo
    gpu: L4
    provider: RunPod
    hours: 160
    note: "Assumed: office hours, and stopped otherwise."
  - name: Storage
    gb: 200
    provider: RunPod
    note: "Assumed: weights, adapters and one data set."
related: [plan-balanced, plan-enterprise]
