from itertools import islice
from random import Random

import pytest

from midword import Frame, MidwordError, Slot, Utterance
from midword.augment.augmenter import Augmenter
from midword.augment.example import forms, joiner, to_example
from midword.augment.resources import Resources
from midword.augment.settings import Augment

UNCHANGED = dict.fromkeys(
    ("compose", "again", "swap", "novel", "noise", "digits", "chatter", "repair", "other"), 0
)


def test_composing_varies_joiners_partners_and_values(toy_examples, toy_rows):
    augmenter = Augmenter(toy_examples, toy_rows.schema, Resources("en", toy_examples, ()))
    drawn = list(islice(augmenter.draw(Augment(compose=1, noise=0), Random(0)), 1000))
    segments = [segment for example in drawn for segment in example]
    assert len({segment.spans for segment in segments if segment.joins}) > 200
    assert any(not any(segment.joins for segment in example) for example in drawn)
    assert any(sum(segment.intents == ("dim",) for segment in example) == 2 for example in drawn)
    assert "ring tim please" in {" ".join(forms((segment,))) for segment in segments}


def test_a_slot_that_cuts_a_word_takes_all_of_it_with_a_warning(caplog):
    frame = Frame("order", 0, 10, (Slot("dish", 4, 9, "pizza", "pizza"),))
    (segment,) = to_example(Utterance("two pizzas", (frame,), origin="menu.yml:4"))
    assert segment.spans[1].words == ("pizzas",) and "menu.yml:4" in caplog.text


def test_two_slots_in_one_word_are_refused():
    frame = Frame("wait", 0, 5, (Slot("n", 0, 2, "10", "10"), Slot("unit", 2, 5, "min", "min")))
    with pytest.raises(MidwordError, match="a.yml:2: two slots share"):
        to_example(Utterance("10min", (frame,), origin="a.yml:2"))


def test_rows_that_repeat_the_same_commands_do_not_crowd_out_the_others(toy_examples, toy_rows):
    (first,), (second,), rare = toy_examples[:3]
    rows = [(first, *joiner(("and",)), second)] * 100 + [rare]
    plain = Augment(**UNCHANGED)
    drawn = Augmenter(rows, toy_rows.schema, Resources("en", rows, ())).draw(plain, Random(0))
    assert list(islice(drawn, 20)).count(rare) == 10
