"""The steps of a run, in turn: the reviser, calibration, the first pass and its policy."""
