format: 1
title: costlab
publisher: The costlab project
description: >-
  What GPU work costs, with the arithmetic shown. Every number can be recomputed, has a source and a
  date, and says how wrong it may be.
max_price_age_days: 30
featured: [lora-34b, fine-tune-70b-qlora-100m, fine-tune-7b-full-1b, serve-70b, buy-or-rent-h100, plan-balanced]
# Where `costlab serve` shows the site. A deployment passes its own address with --base-url.
base_url: http://localhost:8080/
