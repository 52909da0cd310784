kind: training
title: Llama 3.1 70B QLoRA fine-tune on 100 million tokens
description: Adapters on Llama 3.1 70B held in 4 bits, so that the job fits one large GPU.
model: Llama-3.1-70B
method: qlora
tokens: 100M
embeds: all
