kind: serving
model: Llama-3.1-8B
weights_gb: 16.1
requests_per_second: 5
input_tokens: 800
output_tokens: 200
max_prefill_seconds: 2
pricing: [on-demand, serverless]
cold_start_seconds: 40
keep_warm_seconds: 60
measured:
  - {gpu: H100 SXM, gpus_per_replica: 1, file: pilots/serving.json}
