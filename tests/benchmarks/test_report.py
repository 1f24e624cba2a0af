import re
from importlib.util import find_spec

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


def test_every_benchmark_command_in_the_docs_exists():
    pages = "".join((ROOT / name).read_text("utf-8") for name in PAGES)
    modules = set(re.findall(r"python -m (benchmarks[\w.]*\w)", pages))
    assert modules and [name for name in modules if not find_spec(name)] == []


def test_every_source_path_in_the_architecture_exists():
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    paths = set(re.findall(r"[`> ]((?:\w+/)*\w+(?:\.py|/))(?=[`\",])", page))
    assert "runtime/decoding/" in paths
    assert [path for path in paths if not (ROOT / "src" / "midword" / path).exists()] == []
