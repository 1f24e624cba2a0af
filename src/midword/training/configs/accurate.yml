# The default recipe on a deeper backbone.
extends: default
backbone: intfloat/e5-small-v2
