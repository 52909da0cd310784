kind: training
title: Mistral 7B full fine-tune on 1 billion tokens, with set-up and egress
description: Every weight of Mistral 7B, with half an hour of set-up and the trained weights downloaded afterwards.
model: Mistral-7B
method: full
tokens: 1B
seq_len: 4096
setup_hours: 0.5
storage_gb: 200
egress_gb: 15
embeds: all
