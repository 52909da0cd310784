# yaml-language-server: $schema=../../schemas/benchmark.schema.json
# You timed the same job on several GPUs. Which gives the most for the money?
kind: benchmark
title: Cost of a run, from measured times
illustrative: true  # these times and the quote are made up
measure: minutes_per_run  # or score, tokens_per_second, images_per_second, iterations_per_second
results:
  # With no price, a result is priced at every offer of its GPU in the catalog.
  - {gpu: L4, minutes_per_run: 90}
  - {gpu: L40S, minutes_per_run: 35}
  - {gpu: H100 SXM, minutes_per_run: 15}
  # Or it brings its own.
  - {name: A quote for one H100, usd_per_hour: 2.50, minutes_per_run: 15}
