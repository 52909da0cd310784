kind: training
title: 8B DPO on 100,000 pairs
description: Every weight of Llama 3.1 8B, trained on preferences beside a frozen reference model.
model: Llama-3.1-8B
method: full
objective: dpo
examples: 100000
tokens_per_example: 900
packing: false
global_batch_tokens: 262144
deadline_hours: 24
