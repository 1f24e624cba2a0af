# The default recipe on a decoder without its causal mask. Only the reviser is measured.
extends: default
backbone: HuggingFaceTB/SmolLM2-135M-Instruct
first_pass: false
