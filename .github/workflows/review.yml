# Checks and builds the lab, and says what a pull request does to its numbers.
name: Review

on: pull_request

# A fork's token stays read-only. Its review is in the job's summary, with no comment.
permissions:
  contents: read
  pages: read
  pull-requests: write

concurrency:
  group: review-${{ github.ref }}
  cancel-in-progress: true

jobs:
  review:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 2
          persist-credentials: false
      - uses: ./.github/actions/costlab
        with:
          task: review
          # fail-above: 10%
          # ignore-below: 1%
