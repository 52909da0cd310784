# yaml-language-server: $schema=../../schemas/fleet.schema.json
# Demand rises and falls. How many GPUs should be reserved, and how many rented as needed?
kind: fleet
title: How many GPUs to reserve
illustrative: true  # the demand and the prices are made up
gpu: H100 SXM
demand: demand/one-day.csv  # under data/: the GPUs in use over time
# demand_format: sacct      # for a cluster's own export; or prometheus, or nvidia-smi

# Your own prices. Without them, list the catalog's: "pricing: [on-demand, reserved-1y]".
usd_per_gpu_hour: {on-demand: 3.00, reserved-1y: 2.00, spot: 1.50}

# The share of the work that can wait out an interruption.
spot: {share: 25%}
