kind: trial
runs: trials/runs.csv
start: 2026-11-02T08:00Z
end: 2026-11-06T08:00Z
renewals: true
min_quality: 90%
deadline_seconds: 600
manifest: {corpus: v1}
variants:
  - {name: Lot, provider: North Cloud, gpu: L40S, pricing: package, lots: 2, gpus_per_lot: 1, accepted_results: 3}
  - {name: Hourly, provider: North Cloud, gpu: H100 SXM, pricing: on-demand, gpu_count: 1, manifest: {precision: fp8}}
