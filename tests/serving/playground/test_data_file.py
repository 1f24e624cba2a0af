import os
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from midword import MidwordError, corpus
from midword.serving.playground.data_file import DataFile
from midword.serving.playground.examples import Example, sentence_id

OWN = [
    '{"schema": {"slots": {"room": {"values": ["hall"]}}}}',
    '{ "text":"ring zoë\u2028now",  "frames":[{"intent":"call"}], "note": 1 }',
    '{"text": "not labelled yet"}',
    '{"text": "added to", "frames": [], "kind": "playground", "now": "2026-01-01T10:00"}',
    "",
    "  ",
]


def example(text):
    return Example(text=text, frames=[], kind="playground")


def texts(file):
    return [each.text for each in file.examples()]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "fixes.jsonl"


@given(
    st.lists(st.sampled_from(OWN), max_size=5),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from([("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le")]),
    st.booleans(),
)
def test_the_users_lines_keep_every_byte(tmp_path_factory, lines, ending, encoding, is_ended):
    path, (mark, codec) = tmp_path_factory.mktemp("data") / "fixes.jsonl", encoding
    own = (mark + ending.join(lines) + ending * is_ended).encode(codec)
    path.write_bytes(own)
    file, text = DataFile(path, 9), "née\u2028🎉\nhere"
    file.add(example(text))
    assert path.read_bytes().startswith(own)
    assert corpus.read([path]).utterances[-1].text == text
    assert texts(DataFile(path, 9)) == [text]
    for gone in (text, "added to", "not labelled yet"):
        file.remove(sentence_id(gone))
    assert path.read_bytes().removeprefix(own).decode(codec) in ("", ending, "\n")


def test_a_sentence_has_one_correction_and_the_limit_is_kept(path):
    file = DataFile(path, 2)
    assert not path.exists()  # an empty file would stop a training
    for text in ("one", "two", "One!"):
        file.add(example(text))
    with pytest.raises(MidwordError, match="limit"):
        file.add(example("three"))
    assert texts(file) == ["two", "One!"]


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_write_that_fails_changes_nothing(path, monkeypatch, step):
    def fail(*_):
        raise OSError(28, "No space left on device")

    file = DataFile(path, 9)
    file.add(example("one"))
    monkeypatch.setattr(os, step, fail)
    with pytest.raises(MidwordError, match="No space left"):
        file.add(example("two"))
    assert texts(file) == ["one"]
    assert [each for each in path.parent.iterdir() if each.suffix != ".lock"] == [path]


def test_what_an_editor_saves_during_a_write_is_kept(path, monkeypatch):
    file, edits = DataFile(path, 9), ['{"text": "half typed']
    monkeypatch.setattr(os, "fsync", lambda _: edits and path.write_text(edits.pop()))
    file.add(example("one"))
    assert path.read_text().startswith('{"text": "half typed\n') and texts(file) == ["one"]


def test_two_servers_share_a_file(path):
    files = DataFile(path, 99), DataFile(path, 99)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: files[n % 2].add(example(f"row {n}")), range(20)))
    assert len(texts(files[0])) == 20


def test_a_new_file_is_private_and_an_old_one_keeps_its_link_and_permissions(path, tmp_path):
    (link := tmp_path / "link.jsonl").symlink_to(path)
    file = DataFile(link, 9)
    file.add(example("one"))
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    path.chmod(0o664)
    file.add(example("two"))
    assert link.is_symlink() and stat.S_IMODE(path.stat().st_mode) == 0o664


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("train.yml", b"intents:", "Name a .jsonl file"),
        ("a.jsonl", b'{"text": "a"}\nintents:', "a.jsonl:2: cannot read"),
        ("a.jsonl", b'{"text": "zo\xeb"}', "not UTF-8"),
        ("nowhere/a.jsonl", None, "folder does not exist"),
    ],
)
def test_a_file_that_cannot_take_rows_is_refused_at_the_start(tmp_path, name, content, message):
    if content:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(MidwordError, match=message):
        DataFile(tmp_path / name, 9)
