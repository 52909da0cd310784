kind: benchmark
measure: tokens_per_second
tokens_counted: output
measured_by: North Cloud Ltd
source: Made up
peak_memory_gb: 18
baseline: Quote
results:
  - {gpu: L40S, gpu_count: 1, tokens_per_second: 900, up_to: 950}
  - name: Quote
    gpu: H100 SXM
    provider: South Cloud
    pricing: spot
    usd_per_hour: 2
    observed_on: 2026-11-01
    tokens_per_second: 2500
    peak_memory_gb: 20
    measured_by: South Cloud
    source: https://example.com/results
