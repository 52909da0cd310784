kind: training
title: 8B LoRA fine-tune on spot prices
description: >-
  Spot against on-demand for the same job. How often a spot machine is lost is an assumption, which
  one of the what-if tables varies.
model: Llama-3.1-8B
method: lora
tokens: 2B
pricing: [spot, on-demand]
spot_pool: [H100, H200, A100 80GB]
spot:
  checkpoint_interval_minutes: 30
  checkpoint_minutes: 1
  interruptions_per_day: 2
  restart_minutes: 15
