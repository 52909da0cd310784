kind: fleet
gpu: L40S
profile:
  - {hours: 120, gpus: 2, team: Product, project: Chat, model: 8B, utilization: 50%, memory_used_gb: 30}
  - {hours: 48, gpus: 6, team: Product, project: Chat, model: 8B, utilization: 70%, memory_used_gb: 30}
usd_per_gpu_hour: {on-demand: 1.2, reserved-1y: 0.8, reserved-3y: 0.6, spot: 0.5}
spot: {share: 10%}
