kind: training
title: "{parameters} {method} fine-tune on {tokens} tokens"
description: A dense model of typical shape for its size, on sequences of 2,048 tokens.
matrix:
  parameters: [1B, 3B, 7B, 13B, 34B, 70B, 405B]
  method: [QLoRA, LoRA, full]
  tokens: [100M, 1B, 10B]
