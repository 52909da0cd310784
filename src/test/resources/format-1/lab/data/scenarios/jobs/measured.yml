kind: training
parameters: 7 billion
method: full
tokens: 1,000,000,000
gpu_count: 8
optimizer: adamw-8bit
measured:
  - {gpu: H100 SXM, tokens_per_second_per_gpu: 9000, peak_memory_gb: 50}
gpus: [H100]
providers: [North Cloud, South Cloud]
regions: [north-1, south-1]
embeds: none
