kind: ownership
gpu: H100 SXM
gpu_count: 8
years: 3
utilization: 70%
upfront_usd: {Hardware: 250000}
yearly_usd: {Colocation: 15000}
power: {kw: 10, idle_kw: 3, usd_per_kwh: 0.12, pue: 1.3}
staff: {usd_per_year: 150000, gpus_per_person: 64}
resale_usd: 25000
discount_rate: 8%
rental_price_fall: 10%
pricing: [on-demand, reserved-1y, reserved-3y]
rent:
  - {name: Quote, provider: South Cloud, pricing: reserved-1y, usd_per_hour: 9, gpu_count: 4}
