# The words of values. The readers are written for English, so it needs only the names of marks.
# `de/values.yml` explains the sections that other languages have.

# How a mark in a list's entry may be said.
marks:
  "&": [and]
  "+": [plus, and]
  "#": [number, sharp]
  "/": [slash]
  "-": [dash]
  "@": [at]
  "%": [percent]
