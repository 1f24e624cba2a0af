from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from midword.runtime.decoding.confidence import ConfidenceModel, IntentCentroids
from midword.runtime.decoding.decoder import Decoder
from midword.runtime.decoding.viterbi import LabelledSpan, best_spans
from midword.runtime.labels import FIRST, JOINER, LATER, OTHER, Labels
from midword.runtime.manifest import Calibration, Decoding, Logistic
from midword.schema import SlotLabel

# `play` was seen with `song`, and `dim` with `room`.
LABELS = Labels(("play", "dim"), (SlotLabel("song"), SlotLabel("room")), ((0,), (1,)), 2)
NONE, SONG, ROOM, MORE_SONG, MORE_ROOM = range(5)


def word(edge, intent=0, tag=NONE, count=1):
    """A row of scores. Each argument is a sure label, or a dict of chances."""
    row = np.full(LABELS.width, 1e-6, np.float32)
    for group, chances in zip(LABELS.groups, (edge, count, intent, tag), strict=True):
        for label, chance in (chances if isinstance(chances, dict) else {chances: 1}).items():
            row[group.start + label] = chance
    return np.log(row)


def decode(words, **settings):
    commands = Decoder(LABELS, Decoding(**settings)).decode(np.array(words))
    return [command.meaning for command in commands]


@given(st.integers(1, 5), st.integers(0, 10**6))
def test_best_spans_beats_every_valid_tagging(length, seed):
    rng = np.random.default_rng(seed)
    outside, (first, later) = rng.normal(size=length), rng.normal(size=(2, length, 2))

    def total(tags):
        score, before = 0.0, None
        for at, (scores, label) in enumerate(tags):
            if scores is later and label != before:
                return -np.inf
            score += outside[at] if label is None else scores[at, label]
            before = label
        return score

    choices = [(outside, None), *product((first, later), (0, 1))]
    score, spans = best_spans(outside.tolist(), first.tolist(), later.tolist())
    tags = [(outside, None)] * length
    for label, start, end in spans:
        tags[start:end] = [(first, label)] + [(later, label)] * (end - start - 1)
    assert score == pytest.approx(total(tags))
    assert score == pytest.approx(max(map(total, product(choices, repeat=length))))


def test_each_command_owns_the_slots_in_its_span():
    words = [word(FIRST, 1), word(LATER, 1, ROOM), word(JOINER), word(FIRST), word(LATER, 0, SONG)]
    assert decode(words) == [((1,), ((1, 1, 2),)), ((0,), ((0, 4, 5),))]


def test_a_foreign_slot_loses_a_close_call_but_is_not_forbidden():
    close = [word(FIRST, 1), word(LATER, 1, {SONG: 0.6, ROOM: 0.4})]
    clear = [word(FIRST, 1), word(LATER, 1, {SONG: 0.99, ROOM: 0.01})]
    assert decode(close) == [((1,), ((1, 1, 2),))]
    assert decode(clear) == decode(close, foreign_slot_cost=0) == [((1,), ((0, 1, 2),))]


def test_a_doubtful_repeat_is_mended_and_a_sure_one_kept():
    def title(middle):
        return [word(FIRST), *(word(LATER, 0, tag) for tag in (SONG, middle, {SONG: 0.6, 3: 0.4}))]

    doubtful = title({NONE: 0.6, MORE_SONG: 0.4})
    twice = [((0,), ((0, 1, 2), (0, 3, 4)))]
    assert decode(doubtful) == decode(title(NONE), repeat_cost=2) == twice
    assert decode(doubtful, repeat_cost=2) == [((0,), ((0, 1, 4),))]


def test_pooled_decoding_returns_the_top_k_for_the_predicted_k():
    intents = {0: 0.7, 1: 0.3}
    assert decode([word(OTHER, intents, count=2)] * 2, whole=True) == [((0, 1), ())]
    assert decode([word(OTHER, intents, count=1)] * 2, whole=True) == [((0,), ())]


def test_unparsed_leaves_out_joiners():
    rows = np.array([word(OTHER), word(OTHER), word(JOINER), word(FIRST), word(LATER)])
    decoder = Decoder(LABELS, Decoding())
    assert decoder.unparsed(rows, decoder.decode(rows)) == [(0, 2)]


def test_a_listed_value_wins_a_doubt_but_cuts_no_longer_name():
    decoder = Decoder(LABELS, Decoding())
    unsure = np.array([word(FIRST, 1), word(LATER, 1, {NONE: 0.9, ROOM: 0.1})])
    assert not decoder.decode(unsure)[0].slots
    assert decoder.decode(unsure, [LabelledSpan(1, 1, 2)])[0].meaning == ((1,), ((1, 1, 2),))
    longer = np.array([word(FIRST, 1, ROOM), word(LATER, 1, {MORE_ROOM: 0.7, ROOM: 0.3})])
    assert decoder.decode(longer, [LabelledSpan(1, 1, 2)])[0].meaning == ((1,), ((1, 0, 2),))


def test_part_of_a_listed_value_is_completed():
    rows = np.array([word(FIRST, 1), word(LATER, 1, ROOM), word(LATER, 1, NONE)])
    (command,) = Decoder(LABELS, Decoding()).decode(rows, [LabelledSpan(1, 1, 3)])
    assert command.meaning == ((1,), ((1, 1, 3),))


def test_a_sure_command_far_from_its_examples_is_left_out_once_it_is_closed():
    centres = IntentCentroids(np.array([[1, 0], [0, 1], [0, 0], [3, 3]], np.float16))
    judge = ConfidenceModel(Calibration(scope=Logistic(-14, 0), threshold=0.25), centres)
    decoder, rows = Decoder(LABELS, Decoding(), judge), np.array([word(FIRST), word(LATER)])
    near, far = (np.full((2, 2), value, np.float16) for value in (0.2, 3))
    assert decoder.decode(rows, (), near)[0].confidences[0] > 0.99
    assert decoder.decode(rows, (), far) == [] and decoder.unparsed(rows, []) == [(0, 2)]
    assert decoder.decode(rows, (), far[:1])
