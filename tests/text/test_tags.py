import random

import pytest
from seqeval.metrics.sequence_labeling import get_entities

from midword.text.tags import Chunk, is_tag, to_chunks, to_tags


@pytest.mark.parametrize(
    ("tags", "chunks"),
    [
        ("", []),
        ("O B-a I-a O", [("a", 1, 3)]),
        ("B-a B-a", [("a", 0, 1), ("a", 1, 2)]),
        ("I-a O I-a I-b", [("a", 0, 1), ("a", 2, 3), ("b", 3, 4)]),
        ("B-to-city.name I-to-city.name", [("to-city.name", 0, 2)]),
    ],
)
def test_tags_are_read_as_conlleval_reads_them(tags, chunks):
    assert to_chunks(tags.split()) == chunks


def test_neighbouring_chunks_stay_apart():
    assert to_tags([Chunk("a", 0, 2), Chunk("a", 2, 3)], 4) == ["B-a", "I-a", "B-a", "O"]


def test_what_is_a_tag():
    assert all(map(is_tag, ["O", "B-a", "I-from.city"]))
    assert not any(map(is_tag, ["", "o", "B", "B-", "E-a", "room"]))


def test_random_tags_agree_with_seqeval_and_survive_a_round_trip():
    rng = random.Random(0)
    for _ in range(300):
        tags = rng.choices(["O", "B-a", "I-a", "B-b", "I-b"], k=rng.randint(1, 9))
        chunks = to_chunks(tags)
        assert chunks == [(label, start, last + 1) for label, start, last in get_entities(tags)]
        assert to_chunks(to_tags(chunks, len(tags))) == chunks
