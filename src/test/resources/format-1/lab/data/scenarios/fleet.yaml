kind: fleet
gpu: H100 SXM
demand: demand/day.csv
instance_gpus: 8
owned: server
max_owned_gpus: 8
pricing: [on-demand, reserved-1y, reserved-3y, spot]
providers: [North Cloud]
spot: {share: 20%, overhead: 15%}
levers:
  right_sizing: {gpu: L4, relative_speed: 20%, usd_per_gpu_hour: 0.5}
  mig: true
  time_slicing: {jobs_per_gpu: 4}
  scale_down: {idle_below: 5%}
  caching_and_batching: {share: 50%, cache_hit_rate: 10%, batching_speedup: 1.2}
  headroom: 25%
