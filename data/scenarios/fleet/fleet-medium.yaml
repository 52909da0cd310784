kind: fleet
title: A medium fleet, of 8 to 64 GPUs
description: >-
  Two teams serve, fine-tune and experiment, and a quarter of their work can wait out an
  interruption. The demand and the levers' assumptions are made up; the prices are the catalog's.
illustrative: true
gpu: H100 SXM
demand: demand/medium.csv
pricing: [on-demand, reserved-1y, spot]
providers: [AWS, DigitalOcean, Together AI]
spot: {share: 25%, overhead: 10%}
levers:
  right_sizing: {gpu: L4, relative_speed: 15%}
  scale_down: {idle_below: 5%}
  caching_and_batching: {share: 50%, cache_hit_rate: 15%, batching_speedup: 1.2}
related: [fleet-small, fleet-large-hybrid]
