kind: benchmark
title: "Stable Diffusion 3 training: score per dollar-hour"
description: >-
  Third-party, unverified scores for training at 1024 × 1024 with a batch of 8, priced at the
  catalog's offers. The H100 SXM defines the scale, at 100. The RTX 4090's score was published as a
  range.
measure: score
source: A report by TransAtlas, September 2026
results:
  - {gpu: H100 SXM, score: 100}
  - {gpu: RTX 4090, score: 45, up_to: 48}
  - {gpu: L4, score: 30}
  - {gpu: A10G, score: 32}
  - {gpu: A100 40GB, score: 75}
