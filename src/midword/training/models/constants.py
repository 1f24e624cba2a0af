"""Numbers that several networks share."""

DROPOUT = 0.1  # the original Transformer's, which TAPIR keeps

# The score of what a softmax or a maximum must pass over. Minus infinity would give NaN where a
# whole row is masked.
MASKED = -1e4
