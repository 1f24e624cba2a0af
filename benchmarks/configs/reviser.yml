# The default recipe, where only finished results are measured.
extends: default
first_pass: false
