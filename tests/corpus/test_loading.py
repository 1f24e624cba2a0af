from pathlib import Path

import pytest

from midword.corpus import read, read_test, read_training
from midword.errors import MidwordError

DATA = Path(__file__).resolve().parents[3] / "shared" / "data"
BINARY = b"\x89PNG\xff"


def texts(corpus):
    return [utterance.text for utterance in corpus.utterances]


@pytest.mark.parametrize(
    ("train", "dev", "test"),
    [
        ("train.txt", "dev.txt", "test.txt"),
        ("Train/a.txt", "Validation/a.txt", "TEST/speech/a.txt"),
        ("de.train.conll", "de.valid.conll", "de.test.conll"),
        ("latest.txt", "HomeDev.txt", "home_test.txt"),
    ],
)
def test_splits(write, tmp_path, train, dev, test):
    for name, word in ((train, "a"), (dev, "b"), (test, "c")):
        write(name, f"{word} O\ngo\n")
    assert sorted(texts(read([tmp_path]))) == ["a", "b", "c"]
    assert texts(read_test([tmp_path])) == ["c"]
    write(test, BINARY)  # reading it now would fail
    assert [texts(corpus) for corpus in read_training([tmp_path])] == [["a"], ["b"]]


def test_what_is_named_is_read_whatever_its_name(write):
    path = write("test/test.yml", "intents: {go: [a]}")
    train, dev = read_training([path, str(path)])
    assert (texts(train), dev) == (["a"], None)
    with pytest.raises(MidwordError, match="no training data"):
        read_training([path.parent])
    path = write("test/train.yml", "intents: {go: [b]}")
    assert texts(read_test([path])) == ["b"]


def test_evaluation_needs_a_test_split_only_among_splits(write, tmp_path):
    write("home.yml", "intents: {go: [a]}")
    assert texts(read_test([tmp_path])) == ["a"]
    write("dev.yml", "intents: {go: [b]}")
    with pytest.raises(MidwordError, match="no test split"):
        read_test([tmp_path])


def test_other_files_in_a_folder_are_skipped_aloud(write, tmp_path, caplog):
    write("license.yml", "intents: {renew: [a]}")
    for name in ("LICENSE.source-repo", "README.md", ".git/config", "logo.png"):
        write(name, BINARY)
    write("notes.txt", "To do\nask about\nthe b-side\nand more\n")
    (tmp_path / "loop").symlink_to(tmp_path)
    assert texts(read([tmp_path])) == ["a"]
    logo, notes = caplog.messages
    assert "logo.png" in logo and "notes.txt" in notes


def test_a_damaged_data_file_in_a_folder_is_an_error(write, tmp_path):
    write("a.yml", "intents: {go: [a]}")
    write("train.txt", "a O\ncafé O\n".encode("latin-1"))
    with pytest.raises(MidwordError, match="train.txt:2: .*UTF-8"):
        read([tmp_path])


@pytest.mark.parametrize(
    ("content", "hint"),
    [
        (" \n", "empty"),
        (BINARY, "UTF-8"),
        ("a O".encode("utf-16-le"), "UTF-16"),
        ("name,age\na,b\n", "format"),
        ("intents:\n", "no labelled examples"),
    ],
)
def test_files_without_data(refusal, content, hint):
    assert hint in refusal("a.txt", content)


@pytest.mark.parametrize("reader", [read, read_training, read_test])
def test_paths_without_data(tmp_path, reader):
    for path, hint in ((tmp_path / "x", "no such"), (tmp_path, "no labelled"), ("", "No path")):
        with pytest.raises(MidwordError, match=hint):
            reader([path])


@pytest.mark.skipif(not DATA.is_dir(), reason="the public corpora are not here")
@pytest.mark.parametrize(
    ("name", "sizes"), [("mixatis", [13162, 759, 828]), ("atis", [4478, 500, 893])]
)
def test_public_corpora_have_their_published_sizes(name, sizes, caplog):
    splits = [*read_training([DATA / name]), read_test([DATA / name])]
    counts = [len(split.utterances) for split in splits]
    assert counts == sizes
    assert not caplog.messages


@pytest.mark.parametrize(
    "name",
    [
        "a.csv~",
        "a.csv.bak",
        "a.CSV.ORIG",
        "a.csv.2",
        "a.bak.csv",
        "#a.csv#",
        "~$a.xlsx",
        "a.old/a.csv",
    ],
)
def test_backups_in_a_folder_are_skipped(write, tmp_path, caplog, name):
    for kept in ("a.csv", "old.csv", "b.csv.txt", "file.save.csv"):
        write(kept, "text,intent\nnew,go\n")
    write(name, "text,intent\nold,go\n")
    assert texts(read([tmp_path])) == ["new"] * 4
    assert "backup" in caplog.text
