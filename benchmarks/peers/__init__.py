"""Other parsers, each in its own environment.

A peer's module has `train(rows, dev, folder)`, and `load(folder)`, which returns a function from
texts to answers. A row or answer is a dict of `intent` and `slots`, each `[start, end, name]`, and
a row also has its `text`.
"""
