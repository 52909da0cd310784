# yaml-language-server: $schema=../../schemas/plan.schema.json
# Does a month's work fit the budget?
kind: plan
title: A month of training and serving
illustrative: true  # the budget, the quantities and the prices below are made up
# months: 3  # the budget is then for all of them, and an item may take from_month, to_month or growth
budget_usd: 5000
contingency: 10%
items:
  # An item may be another scenario, by its id, and then follows that scenario's cost.
  - {name: Weekly fine-tune, scenario: fine-tune, runs: 4}
  - {name: Chat service, scenario: chat-service}
  # GPU time takes the catalog's lowest price, unless you give usd_per_gpu_hour.
  - {name: Experiments, gpu: L40S, gpu_count: 1, hours: 160}
  - {name: Storage, gb: 500, usd_per_gb: 0.08}
  - {name: Egress, gb: 200, usd_per_gb: 0.09}
  - {name: Monitoring, usd: 50}
