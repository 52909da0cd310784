format: 1
title: Frozen lab
publisher: North Cloud Ltd
description: A lab of format 1, on made-up prices.
base_url: https://example.org/lab/
disclosure: We run North Cloud.
as_of: 12/11/2026
date_order: day-first
spec_policy: all
max_price_age_days: 45
hours_per_month: 720
ranking_rows: 5
embeds: basic
featured: [lora, chat]
logo: content/logo.svg
accent: "#7a1f5c"
accent_dark: "#f0a6d8"
navigation:
  - {title: Scenarios, href: scenarios/index.html}
  - {title: North Cloud, href: "https://example.org/"}
allow_html: true
