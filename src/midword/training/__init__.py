"""Making a model folder from examples. Needs the `train` extra."""
