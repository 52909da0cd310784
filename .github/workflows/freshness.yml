# A build never reads the clock, so this is what notices that prices have grown old.
name: Freshness

on:
  schedule:
    - cron: "17 6 * * 4"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  freshness:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./.github/actions/costlab
        with:
          task: freshness
