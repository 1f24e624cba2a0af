"""Public projects, against counts of their examples made without our readers."""

import re
import zipfile

import pytest

from benchmarks.common import DATA
from midword import MidwordError
from midword.corpus import read, to_jsonl
from midword.training.preparation import to_examples

pytestmark = pytest.mark.skipif(not (DATA / "formats").is_dir(), reason="needs the shared data")


def dashes(heading, text):
    """List items with text, under headings that name an intent."""
    sections = re.split(r"^(?=- \w+:|##)", text, flags=re.MULTILINE)
    items = r"\n[ \t]*[-*][ \t]*\S"
    return sum(len(re.findall(items, part)) for part in sections if part.startswith(heading))


def count(path):
    if path.suffix == ".zip":
        with zipfile.ZipFile(path) as archive:
            return sum(archive.read(name).count(b'"data"') for name in archive.namelist())
    text = path.read_text("utf-8-sig")
    if path.suffix == ".yaml":
        return sum(part.count("\n  - ") for part in re.findall(r"utterances:.*?\n\n", text, re.S))
    if path.suffix == ".lu":
        return text.count("\n- ")
    if path.suffix != ".json":
        return dashes("- intent:" if path.suffix == ".yml" else "## intent:", text)
    return text.count('"data"') if "usersays" in path.name else text.count('"text"')


@pytest.mark.parametrize(
    "pattern",
    [
        "rasa/*/data/**/*.yml",
        "rasa-md/**/*.md",
        "snips/*/*.yaml",
        "dialogflow-es/*/*.zip",
        "luis/**/*.json",
        "luis/**/*.lu",
        "clu/**/*.json",
    ],
)
def test_every_example_is_read(pattern):
    paths = list((DATA / "formats").glob(pattern))
    assert paths
    for path in paths:
        if count(path):
            assert len(read([path]).utterances) == count(path), path
        else:
            with pytest.raises(MidwordError, match="no labelled examples"):
                read([path])


def test_every_project_converts_without_loss_and_can_be_trained_on(tmp_path):
    for project in (DATA / "formats").glob("*/*"):
        corpus = read([project])
        (tmp_path / "a.jsonl").write_text("\n".join(to_jsonl(corpus)), "utf-8")
        assert read([tmp_path / "a.jsonl"]) == corpus
        assert len(to_examples(corpus.utterances, False, False)) == len(corpus.utterances) > 10


def test_a_dialogflow_cx_export():
    (agent,) = (DATA / "formats").glob("dialogflow-cx/*")
    utterances = read([agent]).utterances
    assert (len(utterances), sum(len(row.frames[0].slots) for row in utterances)) == (32, 26)


def test_dialogflow_folders_and_snips_json():
    (agent,) = (DATA / "formats").glob("dialogflow-es/*/agent.json")
    assert len(read([agent.parent]).utterances) == sum(map(count, agent.parent.glob("intents/*")))
    for path in (DATA / "formats").glob("snips/**/*.json"):
        intents = path.read_text("utf-8").partition('"intents"')[2].partition('"entities"')[0]
        assert len(read([path]).utterances) == intents.count('"data"')
