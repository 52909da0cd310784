# yaml-language-server: $schema=../../schemas/serving.schema.json
# What will it cost each month to serve a model?
kind: serving
title: Serve an 8B chat model
illustrative: true  # pages say that the inputs are made up; remove it once they are yours
model: Llama-3.1-8B
precision: fp8
requests_per_second: 10       # the average over the month
peak_requests_per_second: 25  # what the replicas must carry
input_tokens: 800             # in an average request
output_tokens: 200            # in an average reply
spare_replicas: 1

# A per-token price to compare renting with.
api_price:
  input_usd_per_million: 0.10
  output_usd_per_million: 0.20

# Your own measurement replaces the estimate for that GPU:
# measured:
#   - {gpu: L40S, gpus_per_replica: 1, output_tokens_per_second: 1200}
