import pytest

from benchmarks.common import ROOT
from benchmarks.report import PAGES, with_tables


@pytest.mark.parametrize("name", PAGES)
def test_published_tables_are_the_result_files(name):
    page = (ROOT / name).read_text("utf-8")
    assert "<!-- table:" in page and with_tables(page) == page
