"""The commands behind every published figure. See docs/benchmarks.md."""
