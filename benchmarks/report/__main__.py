"""Rewrite the docs' tables and plots from the result files: python -m benchmarks.report"""

from benchmarks.common import ROOT
from benchmarks.report import PAGES, plots, with_tables

for name in PAGES:
    (ROOT / name).write_text(with_tables((ROOT / name).read_text("utf-8")), "utf-8")
plots.draw_all()
