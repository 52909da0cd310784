# yaml-language-server: $schema=../schemas/lab.schema.json
format: 1
title: My cost lab

# Who publishes the site. Declare that publisher's tie to each provider in providers.csv.
# publisher: Your name or your company's
# disclosure: Your own statement of those ties, which is shown beside each ranking.

# Where the site will be published. The sitemap, canonical links and embeds need it.
# base_url: https://example.org/costs/

# The scenarios to put first on the home page.
# featured: [fine-tune, chat-service]

# A price that is older than this is tagged, and passed over for the headline.
max_price_age_days: 60
