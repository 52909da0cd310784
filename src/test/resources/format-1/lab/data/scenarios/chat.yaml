kind: serving
model: Llama-3.1-8B
requests_per_second: 20
hourly_profile: [1, 1, 1, 1, 1, 1, 2, 3, 4, 5, 5, 5, 5, 5, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1]
input_tokens: 800
output_tokens: 200
precision: fp8
kv_precision: fp8
target_utilization: 75%
min_tokens_per_second_per_user: 15
min_replicas: 2
spare_replicas: 1
max_batch: 128
cache_hit_rate: 10%
prefix_cache_hit_rate: 30%
measured:
  - {gpu: L40S, gpus_per_replica: 1, output_tokens_per_second: 1200}
api_price: {input_usd_per_million: 0.1, output_usd_per_million: 0.3}
hours_per_month: 730
