kind: benchmark
measure: images_per_second
results:
  - {name: Cheap, usd_per_hour: 1, images_per_second: 40}
  - {name: Dear, usd_per_hour: 3, images_per_second: 90}
