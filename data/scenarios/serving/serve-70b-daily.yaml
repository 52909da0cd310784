kind: serving
title: 70B chat service with a daily peak, against an API
description: >-
  The same average load as the steady 70B service, but busy by day and quiet at night, with a spare
  replica. The hourly profile and the API's price are assumptions for illustration, not anyone's
  measurements or price list: put in your own.
model: Llama-3.3-70B
precision: fp8
kv_precision: fp8
requests_per_second: 50
hourly_profile: [20, 15, 12, 10, 10, 14, 25, 42, 62, 78, 86, 90, 88, 86, 84, 80, 74, 66, 60, 54, 48, 40, 32, 24]
input_tokens: 1000
output_tokens: 200
target_utilization: 70%
spare_replicas: 1
api_price:  # assumed
  input_usd_per_million: 0.60
  output_usd_per_million: 0.80
related: [serve-70b]
