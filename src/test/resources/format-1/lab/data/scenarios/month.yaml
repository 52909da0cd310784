kind: plan
budget_usd: 20k
contingency: 10%
hours_per_month: 730
regions: [north-1]
discount: {North Cloud: 5%}
items:
  - {name: Experiments, note: Weekdays, gpu_count: 2, usd_per_gpu_hour: 1.5, hours: 100}
  - {name: Endpoint, gpu: L4, provider: North Cloud, pricing: on-demand, hours: always}
  - {name: API, tokens: 100M, usd_per_million_tokens: 0.5}
  - {name: Downloads, covers: egress, gb: 500, usd_per_gb: 0.05}
  - {name: Support, usd: 100}
  - {name: Fine-tunes, scenario: lora, runs: 4}
