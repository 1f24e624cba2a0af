import pytest

from benchmarks.common import RESULTS, ROOT, record, recorded, result_file
from benchmarks.report import PAGES, with_tables


@pytest.mark.parametrize("name", PAGES)
def test_published_tables_are_the_result_files(name):
    page = (ROOT / name).read_text("utf-8")
    assert "<!-- table:" in page and with_tables(page) == page


def test_every_result_lies_where_it_is_looked_for():
    files = list(RESULTS.rglob("*.json"))
    assert files and [result_file(path.stem) for path in files] == files


@pytest.mark.parametrize(
    ("name", "group"),
    [("accuracy-bmlm-atis-100", "bmlm"), ("speed", "performance"), ("ablation-swap", "ablation")],
)
def test_a_result_is_recorded_in_its_groups_folder(name, group, tmp_path):
    assert recorded(name, tmp_path) is None
    record(name, None, {"score": 0.5}, tmp_path)
    assert (tmp_path / group / f"{name}.json").exists()
    assert recorded(name, tmp_path)["score"] == 0.5
