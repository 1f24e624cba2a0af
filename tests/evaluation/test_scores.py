import json
import random
from dataclasses import replace

import pytest
from seqeval import metrics

from midword.errors import MidwordError
from midword.evaluation import score
from midword.text.tags import to_chunks
from midword.text.words import split_words
from midword.utterance import Frame, Slot, Utterance

TEXT = "dim the hall and lock the back door"


def slot(name, said, text=TEXT, role=None):
    start = text.index(said)
    return Slot(name, start, start + len(said), said, said, role=role)


def frame(intent, *slots, span=(0, 35)):
    return Frame(intent, *span, slots)


def one(gold, predicted, text=TEXT):
    return score([Utterance(text, tuple(gold))], [Utterance(text, tuple(predicted))])


HALL, DOOR = slot("room", "hall"), slot("door", "back door")
DIM, LOCK = frame("dim", HALL, span=(0, 12)), frame("lock", DOOR, span=(17, 35))
UNMARKED = [frame("dim", HALL, DOOR), frame("lock", HALL, DOOR)]
SWAPPED = [replace(DIM, slots=(DOOR,)), replace(LOCK, slots=(HALL,))]


@pytest.mark.parametrize("seed", range(20))
def test_slot_scores_equal_seqeval(seed):
    rng = random.Random(seed)
    tags = ["O", "O", "B-a", "I-a", "B-b", "I-b", "B-c.d", "I-c.d"]
    gold = [rng.choices(tags, k=rng.randint(1, 9)) for _ in range(25)]
    predicted = [[rng.choice(tags) if rng.random() < 0.2 else t for t in row] for row in gold]

    def utterance(row):
        text = " ".join(["word"] * len(row))
        words = split_words(text)
        slots = [Slot(n, words[s].start, words[e - 1].end, "", "") for n, s, e in to_chunks(row)]
        return Utterance(text, (frame(None, *slots, span=(0, len(text))),))

    scores = score(list(map(utterance, gold)), list(map(utterance, predicted)))
    assert scores.slot_f1 == pytest.approx(metrics.f1_score(gold, predicted))
    assert scores.slot_precision == pytest.approx(metrics.precision_score(gold, predicted))
    assert scores.slot_recall == pytest.approx(metrics.recall_score(gold, predicted))
    report = metrics.classification_report(gold, predicted, output_dict=True)
    for label, matches in scores.by_slot.items():
        assert matches.f1 == pytest.approx(report[label]["f1-score"])


def test_styling_is_ignored_and_each_side_has_its_own_offsets():
    styled = "  Dim the HALL, and lock the back door."
    frames = (
        frame("dim", slot("room", "HALL,", styled), span=(2, 15)),
        frame("lock", slot("door", " back door.", styled), span=(20, 39)),
    )
    scores = score([Utterance(TEXT, (DIM, LOCK))], [Utterance(styled, frames)])
    assert (scores.slot_f1, scores.overall_accuracy, scores.exact_frames) == (1, 1, 1)


@pytest.mark.parametrize(
    ("gold", "predicted", "f1"),
    [
        ("pizzas", "pizza", 0),
        ("pizzas", "izzas", 0),
        ("pizza", "pizzas", 1),
        ("pizza", "pizza", 1),
        ("pizza", "piz", 0),
        ("pizzas", "two pizzas", 0),
    ],
)
def test_a_prediction_may_cut_a_word_only_where_gold_does(gold, predicted, f1):
    text = "two pizzas"
    sides = ([frame("order", slot("dish", said, text))] for said in (gold, predicted))
    assert one(*sides, text).slot_f1 == f1


def test_roles_count_and_unspoken_slots_do_not():
    source = slot("room", "hall", role="from")
    scores = one([frame("dim", source)], [frame("dim", HALL)])
    assert (scores.slot_f1, set(scores.by_slot)) == (0, {"room", "room:from"})
    unspoken = Slot("domain", None, None, None, "light")
    assert one([DIM], [frame("dim", HALL, unspoken)]).exact_frames == 1


def test_a_slot_of_same_span_frames_counts_once():
    slots = one(UNMARKED, UNMARKED).slots
    assert (slots.gold, slots.predicted, slots.right) == (2, 2, 2)


@pytest.mark.parametrize(
    ("gold", "predicted", "exact"),
    [
        ([DIM, LOCK], [replace(DIM, end=16), LOCK], 1),
        ([DIM, LOCK], [DIM, frame(None, span=(13, 16)), LOCK], 1),
        ([DIM, LOCK], SWAPPED, 0),
        ([DIM, LOCK], UNMARKED, 0),
        ([DIM, LOCK], [LOCK, DIM], 0),
        ([DIM], [DIM, frame("dim", span=(17, 35))], 0),
        ([frame("dim", HALL, DOOR)], [DIM, replace(LOCK, intent=None)], 0),
        (UNMARKED, SWAPPED, 1),
        (UNMARKED, UNMARKED[::-1], 1),
        (UNMARKED, [DIM, frame("dim", span=(13, 16)), LOCK], 0),
        ([DIM, replace(DIM, intent="ask"), LOCK], [replace(DIM, intent="ask"), DIM, LOCK], 1),
        ([replace(f, start=None, end=None) for f in (DIM, LOCK)], [DIM, LOCK], 1),
        ([replace(f, start=None, end=None) for f in (DIM, LOCK)], SWAPPED, 0),
    ],
)
def test_exact_frames_sees_what_overall_accuracy_cannot(gold, predicted, exact):
    scores = one(gold, predicted)
    assert (scores.overall_accuracy, scores.exact_frames) == (1, exact)


def test_undefined_scores_are_none():
    slots_only = one([frame(None, HALL)], [DIM])
    assert (slots_only.intent_accuracy, slots_only.overall_accuracy) == (None, 1)
    assert "intent" not in slots_only.summary()
    intents_only = one([frame("dim")], [frame("dim")])
    assert (intents_only.slot_f1, intents_only.overall_accuracy) == (None, 1)
    assert score([], []).overall_accuracy is None
    assert str(score([], []))


def test_no_frames_is_an_answer():
    assert one([], []).intent_accuracy == 1
    assert one([], [DIM]).intent_accuracy == 0


def test_scores_add_up_and_break_down():
    scores = one([DIM, LOCK], [DIM]) + one([DIM], [DIM])
    both, dim = Utterance(TEXT, (DIM, LOCK)), Utterance(TEXT, (DIM,))
    assert scores == score([both, dim], [dim, dim])
    assert scores.summary() == (
        "slot F1 80.00, intent accuracy 50.00, overall accuracy 50.00, exact frames 50.00, "
        "2 utterances"
    )
    data = json.loads(json.dumps(scores.to_dict()))
    assert data["by_intent"]["lock"]["recall"] == 0
    assert data["by_slot"]["room"]["gold"] == 2
    assert [data["by_intent_count"][n]["exact_frames"] for n in "12"] == [1, 0]
    lines = [line.split() for line in str(scores).splitlines()]
    assert ["2", "intents", "1", "66.67", "0.00", "0.00", "0.00"] in lines
    assert ["door", "1", "0", "-", "0.00", "0.00"] in lines


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        (["a", "x"], r"gold:2: the text is 'b', but the prediction at mine:2 is for 'x'"),
        (["a"], r"gold:2: this has no prediction"),
        (["a", "b", "c"], r"mine:3: this has no row"),
    ],
)
def test_misaligned_rows_are_named(texts, message):
    def rows(name, texts):
        return [Utterance(text, origin=f"{name}:{n}") for n, text in enumerate(texts, 1)]

    with pytest.raises(MidwordError, match=message):
        score(rows("gold", "ab"), rows("mine", texts))
