kind: benchmark
measure: minutes_per_run
results:
  - {name: Cheap, usd_per_hour: 1, minutes_per_run: 40}
  - {name: Dear, usd_per_hour: 3, minutes_per_run: 90}
