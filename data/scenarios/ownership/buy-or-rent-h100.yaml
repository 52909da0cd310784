kind: ownership
title: Buy or rent an 8 × H100 server
description: >-
  One server kept for three years, against the catalog's list prices. The costs of owning are
  illustrative, and not from a quote: put your own in their place.
illustrative: true
gpu: H100 SXM
gpu_count: 8
years: 3
utilization: 70%
upfront_usd: {Hardware: 280000, Networking: 35000, Rack and cooling: 15000}
yearly_usd: {Colocation: 18000, Staff: 40000}
power: {kw: 10.2, usd_per_kwh: 0.12, pue: 1.3}
pricing: [on-demand, reserved-1y, reserved-3y]
related: [buy-or-rent-h100-financed]
embeds: all
