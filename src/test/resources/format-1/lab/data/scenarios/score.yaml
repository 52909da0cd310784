kind: benchmark
measure: score
results:
  - {name: Cheap, usd_per_hour: 1, score: 40}
  - {name: Dear, usd_per_hour: 3, score: 90}
