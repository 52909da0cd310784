kind: trial
title: Labelling 5,000 support tickets at equal quality
description: >-
  Four configurations, each rented for four days. The runs, the provider and its packages are all
  made up, to show how a trial is judged.
illustrative: true
runs: trials/tickets.csv
window_hours: 96
min_quality: 0.9
deadline_seconds: 600
manifest: {corpus: tickets-v1, model revision: r1, precision: bf16}
variants:
  - {name: 4090 batch 8, provider: Illustrative Cloud, gpu: RTX 4090, accepted_results: 4}
  - {name: 4090 batch 32, provider: Illustrative Cloud, gpu: RTX 4090}
  - {name: L40S batch 32, provider: Illustrative Cloud, gpu: L40S, accepted_results: 4}
  - name: H100 batch 64
    provider: Illustrative Cloud
    gpu: H100 SXM
    accepted_results: 4
    manifest: {precision: fp8}
