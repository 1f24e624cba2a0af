"""Sample sentences for a model's intents.

A model keeps its examples' wording but none of their free values, which can be private. So each
slot is filled from its list, or with a plain value of its type.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice

from midword.errors import MidwordError
from midword.runtime.manifest import Manifest
from midword.runtime.parser import Parser

_SAMPLES = 2  # for each intent
_TRIES = 10  # parses for each intent, so that a model with hundreds still answers in seconds
_GOOD_LENGTH = 5  # words: enough to read as a sentence, and one line on a phone
_IN_DIGITS = {"number": "2", "time": "19:30", "money": "€20", "digits": "4152", "code": "B4417"}
_IN_ENGLISH = _IN_DIGITS | {
    "number": "two",
    "ordinal": "second",
    "duration": "ten minutes",
    "date": "tomorrow",
    "time": "seven pm",
    "money": "twenty dollars",
}
# What is left of "what's" or "we'll" once a text has been split into words.
_CLITIC = re.compile(r" (s|t|d|m|ll|re|ve)\b(?!')")


def sample_sentences(parser: Parser) -> dict[str | None, list[str]]:
    """For each intent, a few sentences that `parser` takes for it. Format 1 gives none."""
    manifest = parser.manifest
    if manifest.wording is None:
        return {}
    samples = {}
    for intent, carriers in zip(manifest.labels.intents, manifest.wording.carriers, strict=True):
        ranked = enumerate(sorted(carriers, key=_rank))
        texts = filter(None, (_filled(carrier, manifest, turn) for turn, carrier in ranked))
        tried = dict.fromkeys(islice(texts, _TRIES))
        understood = (text for text in tried if _is_understood(parser, text, intent))
        samples[intent] = list(islice(understood, _SAMPLES))
    return samples


def _rank(carrier: Sequence[str | int]) -> tuple[bool, bool, int]:
    """First those that had no apostrophe, that show a slot, and that are of a good length."""
    words = [part for part in carrier if isinstance(part, str)]
    was_split = bool(_CLITIC.search(" ".join(["", *words])))
    return was_split, len(words) == len(carrier), abs(len(carrier) - _GOOD_LENGTH)


def _filled(carrier: Sequence[str | int], manifest: Manifest, turn: int) -> str | None:
    """The sentence, or None if a slot has no value to show. `turn` varies the lists' entries."""
    is_english = manifest.schema.base_language == "en"
    words = []
    for part in carrier:
        if isinstance(part, str):
            words.append(part)
            continue
        spec = manifest.schema.slots.get(manifest.labels.slots[part].name)
        if spec and spec.values:
            words.append(next(islice(spec.values, turn % len(spec.values), None)))
            turn += 1  # so that "from here to there" names two places
        elif spec and (value := (_IN_ENGLISH if is_english else _IN_DIGITS).get(spec.type or "")):
            words.append(value)
        else:
            return None
    text = " ".join(words)
    return _CLITIC.sub(r"'\1", text) if is_english else text


def _is_understood(parser: Parser, text: str, intent: str | None) -> bool:
    with suppress(MidwordError):
        result = parser.parse(text)
        return (
            [frame.intent for frame in result.frames] == [intent]
            and not (result.unparsed or result.frames[0].missing)
            and all(slot.value is not None for slot in result.frames[0].slots)
        )
    return False
