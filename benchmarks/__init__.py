"""The commands behind every published figure. See docs/benchmarks.md."""

import os

# Some benchmarks import onnxruntime before midword can do this, and the peers have no midword.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
