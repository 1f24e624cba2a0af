# The default recipe without slips and without spoken numbers.
extends: default
augment: {noise: 0, digits: 0}
