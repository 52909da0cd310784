kind: training
title: Llama 3.1 70B full fine-tune on 1 billion tokens
description: Every weight of Llama 3.1 70B. The optimiser's state decides which machines can hold it.
model: Llama-3.1-70B
method: full
tokens: 1B
seq_len: 4096
setup_hours: 1
