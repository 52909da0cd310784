kind: fleet
title: A small fleet, of 1 to 8 GPUs
description: >-
  A start-up's typical week: one GPU always serves, working hours need three more, and a weekly
  fine-tune takes all eight. The demand is made up; the prices are the catalog's.
illustrative: true
gpu: L40S
profile:
  - {hours: 108, gpus: 1}
  - {hours: 50, gpus: 4}
  - {hours: 10, gpus: 8}
pricing: [on-demand, reserved-1y]
providers: [Civo]
related: [fleet-medium]
