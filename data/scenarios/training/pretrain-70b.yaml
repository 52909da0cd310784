kind: training
title: 70B continued pre-training on 50 billion tokens
description: Every weight of Llama 3.1 70B for two weeks at most, which takes several machines and a fast network.
model: Llama-3.1-70B
method: full
tokens: 50B
seq_len: 8192
deadline_hours: 336
setup_hours: 2
