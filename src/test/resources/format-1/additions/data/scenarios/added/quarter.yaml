kind: plan
months: 3
budget_usd: 5000
contingency: 10%
items:
  - {name: Tuning, scenario: configured, runs: 4, to_month: 2}
  - {name: Storage, gb: 500, usd_per_gb: 0.08, from_month: 2, growth: 20%}
