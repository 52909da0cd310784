# Imports new prices and opens a pull request with them. Nothing is published until it is merged.
# First, under Settings, Actions, allow workflows to create pull requests.
name: Refresh prices

on:
  schedule:
    - cron: "17 6 * * 1"
  workflow_dispatch:

permissions:
  contents: write
  pages: read
  pull-requests: write

concurrency:
  group: refresh-prices

jobs:
  refresh:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
      - uses: ./.github/actions/costlab
        with:
          task: refresh-prices
          prices-url: https://raw.githubusercontent.com/adriannutiu/gpu-rental-prices/main/data/latest.json
