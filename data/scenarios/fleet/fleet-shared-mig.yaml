kind: fleet
title: A shared fleet, with MIG partitions
description: >-
  Small models and notebooks each hold a whole H100, and most would fit a part of one. The demand
  is made up; the partitions are NVIDIA's, and the prices are the catalog's.
illustrative: true
gpu: H100 SXM
demand: demand/shared.csv
pricing: [on-demand, reserved-1y]
providers: [DigitalOcean]
levers:
  mig: true
  time_slicing: {jobs_per_gpu: 4}
  scale_down: {idle_below: 5%}
related: [fleet-medium]
