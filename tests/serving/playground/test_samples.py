from dataclasses import replace
from types import SimpleNamespace

import midword
from midword.requests.wording import Wording
from midword.serving.playground.samples import sample_sentences


def test_samples_are_filled_from_lists_and_types_and_parse_to_their_intent(booking_model):
    parser = midword.load(booking_model)
    slot = {each.name: at for at, each in enumerate(parser.manifest.labels.slots)}
    carriers = {
        "book_table": [("book", "a", "table")],  # incomplete
        "lock": [("what", "a", "day"), ("lock", "up")],
        "remind": [("remind", "me", "at", slot["time"], "to", slot["task"])],
        "set_timer": [
            ("set", "a", slot["label"], "timer", "for", slot["duration"]),  # a free value
            ("set", "a", "timer", "for", slot["duration"]),
        ],
    }
    wording = Wording(tuple(tuple(carriers[intent]) for intent in parser.intents))
    worded = SimpleNamespace(manifest=replace(parser.manifest, wording=wording), parse=parser.parse)
    assert sample_sentences(worded) == {
        "book_table": [],
        "lock": ["lock up"],
        "remind": ["remind me at seven pm to water the plants"],
        "set_timer": ["set a timer for ten minutes"],
    }


def test_a_model_of_format_1_has_none(parser):
    assert sample_sentences(parser) == {}
