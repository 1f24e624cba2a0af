# The default recipe on a backbone five times the size, chosen on dev data.
extends: default
larger: true
