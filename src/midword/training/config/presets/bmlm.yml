# BMLM as published, on a backbone that a laptop can train. The paper's backbone is
# mistralai/Mistral-7B-Instruct-v0.1.
extends: default
backbone: HuggingFaceTB/SmolLM2-135M-Instruct
pooled: true
contrast: 0
names: false
respell: false
augment: false
memorise: false
first_pass: false
reviser:
  epochs: 1
  batch: 1
  rate: 2.0e-4
  weight_decay: 0.05
