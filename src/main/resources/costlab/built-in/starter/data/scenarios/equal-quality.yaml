# yaml-language-server: $schema=../../schemas/trial.schema.json
# You tried one job on flat-rate lots from packages.csv. What did each accepted result cost?
kind: trial
title: Label 500 documents at equal quality
illustrative: true  # the runs, the provider and its lots are made up
window_hours: 72  # how long the GPUs were needed
runs: trials/labelling.csv  # under data/: one row a run, the failed ones included
variants:
  - {name: Small GPU, provider: Illustrative Cloud, gpu: RTX 4090, lots: 1, accepted_results: 3}
  - {name: Large GPU, provider: Illustrative Cloud, gpu: L40S, lots: 1, accepted_results: 3}
