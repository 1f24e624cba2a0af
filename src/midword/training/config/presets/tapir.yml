# TAPIR with the sizes and schedule of Fong and Ong.
extends: default
backbone: scratch
dropout: true
contrast: 0
respell: false
augment: false
memorise: false
export: fp32
reviser: &schedule
  epochs: 50
  patience: 10
  batch: 16
  rate: 7.0e-5
  warmup: 0.1
  decay: halve
  beta2: 0.98
  epsilon: 1.0e-9
  clip: false
first_pass:
  supervision: generator
  embedding: 300
  layers: 4
  width: 512
  controller_layers: 2
  controller_width: 512
  reads_doubt: false
  tau: 0.5
  revise_at_end: false
  schedule: {<<: *schedule, decay: none, clip: 1.0}
  generator:
    schedule: {<<: *schedule, batch: 128, rate: 1.0e-4}
