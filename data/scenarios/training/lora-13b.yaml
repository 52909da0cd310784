kind: training
title: 13B LoRA fine-tune on 500 million tokens, overnight
description: Adapters on Llama 2 13B, finished within twelve hours.
model: Llama-2-13B
method: lora
tokens: 500M
deadline_hours: 12
