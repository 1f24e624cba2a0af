# A backbone five times the default's size, trained twice as long. Chosen on dev data.
extends: default
larger: true
reviser:
  length: 2
# The added examples are mostly plain: rare labels are learned from real words.
augment:
  noise: 0.2
  novel: 0.35
