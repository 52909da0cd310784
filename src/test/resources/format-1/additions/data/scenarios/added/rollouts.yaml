kind: training
model: Llama-3.1-8B
objective: grpo
examples: 50k
tokens_per_example: 200
samples_per_prompt: 8
response_tokens: 1000
own_price: {gpu: H100 SXM, gpu_count: 8, usd_per_gpu_hour: 2}
calculator: false
