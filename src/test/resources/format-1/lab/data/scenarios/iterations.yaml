kind: benchmark
measure: iterations_per_second
results:
  - {name: Cheap, usd_per_hour: 1, iterations_per_second: 40}
  - {name: Dear, usd_per_hour: 3, iterations_per_second: 90}
