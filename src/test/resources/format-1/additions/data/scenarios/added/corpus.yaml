kind: batch
model: Llama-3.1-8B
requests: 1M
input_tokens: 2000
output_tokens: 200
deadline_hours: 24
pricing: [on-demand, spot]
