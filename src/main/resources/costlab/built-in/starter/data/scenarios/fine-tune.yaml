# yaml-language-server: $schema=../../schemas/training.schema.json
# What will a training job cost, and where? Try another size without editing this file:
# "costlab estimate fine-tune --set tokens=2B"
kind: training
title: Fine-tune an 8B model with LoRA
model: Llama-3.1-8B  # a row of models.csv; or give a size, as "parameters: 8B"
method: lora         # full, lora or qlora
tokens: 500M         # in one pass over the data
epochs: 2
seq_len: 2048

# Or take the model and its settings from axolotl's, LLaMA-Factory's or TRL's own file:
# config: ../train/lora.yml

# Each offer gets the cheapest number of GPUs that holds the job and ends in time.
deadline_hours: 48

# Narrow or widen the ranking:
# gpus: [H100, L40S]
# pricing: [on-demand, spot]

# What-if tables, in place of the usual ones:
# sensitivity:
#   tokens: [250M, 500M, 2B]
