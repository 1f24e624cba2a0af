# A small new reviser that learns from the examples and from the default model. It is about as
# quick as a first pass, so streams restart it at every word.
extends: default
teacher: default
student: true
first_pass: false
