import pytest

from midword.corpus import read
from midword.errors import MidwordError
from midword.utterance import Frame, Slot, Utterance

MIX = "dim O\nliving B-room\nroom I-room\ndim#ask\n\nstop O\nstop\n"
ROOM = (Slot("room", 4, 15, "living room", "living room"),)
DIM = Utterance("dim living room", (Frame("dim", 0, 15, ROOM), Frame("ask", 0, 15, ROOM)))
STOP = Utterance("stop", (Frame("stop", 0, 4),))
SEQ = {
    "seq.in": "dim  living room \r\n\r\nstop\r\n",
    "seq.out": "O B-room I-room\n\no\n\n",
    "label": "dim+ask\n\nstop",
}


@pytest.mark.parametrize(
    "saved",
    [
        MIX,
        "\ufeff" + MIX.replace("\n", "\r\n"),
        MIX.replace(" ", "\t"),
        MIX.replace(" ", "  ").replace("\n", " \n"),
        "\n" + MIX.replace("\n\n", "\n\n\n").rstrip(),
        MIX.lower(),
        MIX.replace("B-", "I-"),
    ],
)
def test_mix_form_however_saved(load, saved):
    assert load("a.txt", saved).utterances == (DIM, STOP)


def test_mix_form_without_intents(load, caplog):
    slots, nothing = load("a.txt", "dim O\nliving B-room\nroom I-room\n\na\u2028b O\n").utterances
    assert slots.frames == (Frame(None, 0, 15, ROOM),)
    assert nothing == Utterance("a\u2028b")
    assert nothing.origin.endswith("a.txt:5")
    assert not caplog.messages


def test_a_row_that_alone_lacks_its_intent_is_reported(load, caplog):
    load("a.txt", MIX + "\nhello O\n")
    assert "a.txt:9: 1 of 3 rows" in caplog.text


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [("B-room", "room", 2), (" B-room", "", 2), ("\n\n", "\n", 4), ("#ask", "#", 4)],
)
def test_mix_mistakes_name_the_line(refusal, old, new, line):
    assert f"a.txt:{line}: " in refusal("a.txt", MIX.replace(old, new))


def test_seq_form_by_folder_or_by_its_files(write, tmp_path):
    files = [write(name, content) for name, content in SEQ.items()]
    assert read([tmp_path]).utterances == read(files).utterances == (DIM, STOP)


def test_seq_form_with_slots_only_or_intents_only(write, tmp_path):
    for name in ("a/seq.in", "a/seq.out", "b/seq.in", "b/label"):
        write(name, SEQ[name[2:]])
    assert [u.frames for u in read([tmp_path]).utterances] == [
        (Frame(None, 0, 15, ROOM),),
        (),
        (Frame("dim", 0, 15), Frame("ask", 0, 15)),
        STOP.frames,
    ]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({**SEQ, "seq.out": "O O\n\nO"}, "seq.out:1: 2 tags for the 3 words"),
        ({**SEQ, "seq.out": "O O O\n\nX"}, "seq.out:3: 'X' is not a tag"),
        ({**SEQ, "label": "a\n"}, "label:2: the file has 1 lines"),
        ({**SEQ, "label": "a\nb\nc\n"}, "seq.in:2: no words"),
        ({"seq.in": "a"}, "nothing labels it"),
        ({"seq.out": "O"}, "Put seq.in beside it"),
    ],
)
def test_seq_mistakes(write, tmp_path, files, message):
    for name, content in files.items():
        write(name, content)
    with pytest.raises(MidwordError, match=message):
        read([tmp_path])
