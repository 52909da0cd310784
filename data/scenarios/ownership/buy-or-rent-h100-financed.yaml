kind: ownership
title: Buy or rent 64 H100s, with the cost of capital
description: >-
  Eight servers kept for five years, with shared staff, a resale value, a discount rate and falling
  rents. Every cost of owning, and each of those rates, is an assumption.
illustrative: true
gpu: H100 SXM
gpu_count: 64
years: 5
utilization: 85%
upfront_usd: {Hardware: 2240000, Networking: 280000, Rack and cooling: 120000}
yearly_usd: {Colocation: 144000}
power: {kw: 81.6, idle_kw: 24, usd_per_kwh: 0.12, pue: 1.3}
staff: {usd_per_year: 200000, gpus_per_person: 128}
resale_usd: 224000
discount_rate: 8%
rental_price_fall: 10%
pricing: [on-demand, reserved-1y, reserved-3y]
related: [buy-or-rent-h100]
