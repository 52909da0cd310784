kind: training
config: ../train/lora.yml
tokens: 540M
measured:
  - {gpu: H100 SXM, gpu_count: 2, file: pilots/trainer_state.json}
regions: [EU]
spot_pool: [H100 SXM]
actual: {usd: 90, provider: North Cloud, gpu: H100 SXM, gpu_count: 1, hours: 30, finished_on: 2026-11-11}
embeds: all
