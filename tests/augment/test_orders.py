from random import Random

import pytest

from midword.augment.example import Segment, WordSpan
from midword.augment.orders import OrderAugmenter
from midword.augment.resources import Resources
from midword.schema import Schema, SlotLabel, SlotSpec

ITEM = SlotLabel("item")


def adding(*items):
    return Segment((WordSpan(("add",)), *(WordSpan((each,), ITEM) for each in items)), ("add",))


@pytest.mark.parametrize(
    ("singles", "lists", "many", "is_lengthened"),
    [
        (9, 1, False, True),
        (10, 0, False, False),
        (10, 0, True, True),
        (1000, 1, False, False),  # a stray label
        (100, 50, False, False),  # enough real ones
    ],
)
def test_lists_are_invented_only_where_the_examples_need_them(singles, lists, many, is_lengthened):
    segments = [adding(f"a{at}") for at in range(singles)]
    segments += [adding(f"b{at}", "c") for at in range(lists)]
    schema = Schema(slots={"item": SlotSpec(many=many)})
    orders = OrderAugmenter(segments, schema, Resources("en", [], ()).language)
    assert (orders.lengthen_list(segments[0], Random(0)) != segments[0]) == is_lengthened
