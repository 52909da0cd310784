# yaml-language-server: $schema=../../schemas/ownership.schema.json
# Is it cheaper to buy a server or to rent one?
kind: ownership
title: Buy or rent eight H100s
illustrative: true  # every cost of owning here is made up; put your own quotes in their place
gpu: H100 SXM
gpu_count: 8
years: 3
utilization: 60%  # the share of all hours in which the GPUs have work

# Name these costs as you like.
upfront_usd: {Server: 250000, Networking: 20000}
yearly_usd: {Colocation: 15000, Staff: 25000}
power: {kw: 10, usd_per_kwh: 0.12, pue: 1.3}

# The catalog's prices to compare with.
pricing: [on-demand, reserved-1y, reserved-3y]

# resale_usd: 30000
# discount_rate: 8%

# In any kind, a matrix makes one scenario for each combination:
# matrix:
#   years: [3, 5]
#   utilization: [40%, 80%]
