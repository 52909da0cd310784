kind: training
title: 34B LoRA on 1 billion tokens, by the textbook formula
description: >-
  The usual estimate: 35% of peak speed, and GPU-hours times the lowest price.
  It is here for comparison with the calibrated estimate of the same job.
parameters: 34B
method: lora
tokens: 1B
gpu_count: 8
mfu: 35%
billing: pro-rata
featured_gpu: L40S
sensitivity:
  mfu: [20%, 35%, 50%]
related: [lora-34b]
