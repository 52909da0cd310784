kind: fleet
title: A large hybrid fleet, of over 64 GPUs
description: >-
  Up to 64 GPUs fit in the company's own racks, and the rest come from clouds, eight to a machine.
  The demand is made up, and the costs of owning are assumptions; the rents are the catalog's.
illustrative: true
gpu: H100 SXM
demand: demand/large.csv
instance_gpus: 8
owned: buy-or-rent-h100
max_owned_gpus: 64
pricing: [on-demand, reserved-1y, spot]
providers: [DigitalOcean, Together AI]
spot: {share: 20%, overhead: 15%}
related: [fleet-medium]
