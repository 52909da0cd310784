kind: trial
runs: trials/runs.csv
window_hours: 48
variants:
  - {name: Lot, provider: North Cloud, gpu: L40S, gpus_per_lot: 2}
  - {name: Hourly, provider: North Cloud, gpu: H100 SXM, pricing: on-demand}
