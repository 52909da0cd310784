kind: benchmark
title: "70B LoRA fine-tuning: score per dollar-hour"
description: >-
  Third-party, unverified scores on a scale where the H100 SXM is 100, priced at the catalog's
  offers. Both were published as ranges. Prices are for one GPU, though a 70B model at 16 bits needs
  several.
measure: score
source: A report by TransAtlas, September 2026
results:
  - {gpu: H100, score: 95, up_to: 98}
  - {gpu: A100 80GB, score: 80, up_to: 82}
