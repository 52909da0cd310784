# yaml-language-server: $schema=../../schemas/batch.schema.json
# What will it cost to run a model over a corpus?
kind: batch
title: Label a million tickets overnight
illustrative: true  # pages say that the inputs are made up; remove it once they are yours
model: Llama-3.1-8B
precision: fp8
requests: 1M          # one for each ticket
input_tokens: 600     # in an average request
output_tokens: 20     # in an average reply
deadline_hours: 12
pricing: [on-demand, spot]
