kind: benchmark
title: "70B LoRA fine-tuning: score per dollar-hour"
description: >-
  Third-party, unverified scores, priced at the catalog's offers. The report's scale puts the H100 SXM
  at 100; for this job it scores an H100 of no stated variant at 95 to 98, which every variant takes
  here. Prices are for one GPU, though a 70B model at 16 bits needs several.
measure: score
source: A report by TransAtlas, September 2026
results:
  - {gpu: H100, score: 95, up_to: 98}
  - {gpu: A100 80GB, score: 80, up_to: 82}
