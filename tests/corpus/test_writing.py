from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from midword.corpus import Corpus, to_conll, to_jsonl
from midword.schema import IntentSpec, Schema, SlotSpec
from midword.utterance import Frame, Slot, Span, Utterance

SCHEMA = Schema(
    "en",
    {"a": IntentSpec(("s",), {"level": 3, "domain": "light"})},
    {"s": SlotSpec({"null": ("~",), "b": ()}, "number", " [a-z]+ ", "anywhere"), "t": SlotSpec()},
)
WORDS = st.text(st.characters(codec="utf-8") | st.sampled_from("\u2028\x85\n"), min_size=1)
VALUES = st.none() | st.booleans() | st.integers() | st.floats(-9, 9) | WORDS
CONFIDENCES = st.none() | st.floats(0, 1)


@st.composite
def utterances(draw):
    text, frames = draw(WORDS), []
    unparsed = (Span(0, len(text)),)
    for said in draw(st.lists(WORDS, max_size=3)):
        start, text = len(text), text + said
        role = draw(st.sampled_from([None, "to"]))
        slots = (
            Slot("s", start, len(text), said, draw(VALUES), draw(CONFIDENCES), role),
            Slot("t", None, None, None, draw(VALUES)),
        )
        intent = draw(st.sampled_from([None, "a", "b+c"]))
        frames.append(Frame(intent, start, len(text), slots, draw(CONFIDENCES), ("u",)))
    return Utterance(text, tuple(frames), unparsed)


@settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
@given(st.lists(utterances(), min_size=1, max_size=3), st.lists(WORDS, max_size=2))
def test_jsonl_loses_nothing(load, rows, unlabelled):
    corpus = Corpus(tuple(rows), SCHEMA, tuple(unlabelled))
    assert load("a.jsonl", "\n".join(to_jsonl(corpus))) == corpus


def test_jsonl_has_a_schema_line_only_if_there_is_a_schema():
    assert list(to_jsonl(Corpus(unlabelled=("é",)))) == ['{"text": "é"}']


def test_conll_repeats_the_mix_form_without_a_warning(load, caplog):
    lines = ["dim O", "hall B-room", "porch B-room", "dim#dim", ""]
    assert list(to_conll(load("a.txt", "\n".join(lines)))) == lines
    assert not caplog.messages


def test_conll_keeps_slots_inside_words_and_warns_once(load, caplog):
    corpus = load("a.yml", "intents:\n  turn on:\n  - 打开[厨房](room:kitchen)的灯\n  - go\n")
    back = load("a.txt", "\n".join(to_conll(corpus))).utterances[0]
    assert back.frames == (Frame("turn_on", 0, 8, (Slot("room", 3, 5, "厨房", "厨房"),)),)
    (warning,) = caplog.messages
    assert all(kind in warning for kind in ("schema", "slot values", "spacing", "names"))
