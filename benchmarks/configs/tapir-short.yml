# The paper's networks, on a schedule that two cores finish in minutes: fewer steps at higher rates.
extends: tapir
reviser: {steps: 1200, batch: 32, rate: 4.0e-4, decay: linear, patience: false}
first_pass:
  schedule: {steps: 600, batch: 32, rate: 2.0e-3, decay: linear, patience: false}
  generator:
    schedule: {steps: 300, batch: 32, rate: 3.0e-4, decay: linear, patience: false}
