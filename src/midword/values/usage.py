"""What training learns about values from each intent's examples."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from math import exp

from midword.schema import Schema, Usage
from midword.text.words import Sentence, split_words
from midword.utterance import Frame, Utterance
from midword.values.numbers import in_digits, read_count
from midword.values.times.clock import SMALL_HOURS, read_clock, without_part
from midword.values.times.context import free_words, part_of_day
from midword.values.typed import in_english

_ANY_DAY = datetime(2026, 1, 1)  # only times of day are looked at
# The hour that an example is taken to be about when it names no sure time.
_TYPICAL = {"morning": 8, "afternoon": 15, "evening": 19, "night": 20, "breakfast": 8, "brunch": 11}
_TYPICAL |= {"lunch": 13, "lunchtime": 13, "dinner": 19, "dinnertime": 19, "supper": 19}
_FEWEST = 2  # one example is no habit
_REACH = 2.5  # hours; an example at 20:00 speaks for 18:00 to 22:00, and little beyond
# A reading needs twice the other's weight, and half an example more. Else the clock decides.
_RATIO, _MARGIN = 2, 0.5


def with_usage(schema: Schema, rows: Iterable[Utterance]) -> Schema:
    """The `schema`, with what the `rows` show about its time and number slots in each intent."""
    kinds = {name: spec.type for name, spec in schema.slots.items()}
    if not {"time", "number"} & set(kinds.values()):
        return schema
    language = schema.language or "en"
    examples: dict[str, list[tuple[str, Frame]]] = defaultdict(list)
    for row in rows:
        for frame in row.frames:
            examples[frame.intent or ""].append((row.text, frame))
    usage: dict[str, dict[str, Usage]] = defaultdict(dict)
    for intent, frames in examples.items():
        for name in sorted({slot.name for _, frame in frames for slot in frame.slots}):
            learned = Usage()
            if kinds.get(name) == "time":
                seen = [h for each in frames for h in _hours_of(*each, name, kinds, language)]
                learned = Usage(hours=_usual_hours(seen))
            elif kinds.get(name) == "number":
                learned = Usage(whole=_whole(frames, name, language))
            if learned != Usage():
                usage[intent][name] = learned
    return replace(schema, usage=dict(usage))


def _hours_of(
    text: str, frame: Frame, name: str, kinds: dict[str, str | None], language: str
) -> Iterator[float]:
    """The times of day that an example surely means, or else the one that it is about."""
    sentence = Sentence(text, split_words(text))
    free = free_words(sentence, frame)
    said, parts = [], []
    for slot in frame.slots:
        if slot.text and (slot.name == name or kinds.get(slot.name) == "date"):
            words, part = without_part(in_english("time", slot.text, language, _ANY_DAY))
            said += [(words.split(), part)] if slot.name == name else []
            parts.append(part)
    part = next(filter(None, [*parts, *(part_of_day(sentence, at) for at in sorted(free))]), "")
    sure = [clocks[0] for w, own in said if len(clocks := _clocks(w, own or part)) == 1]
    yield from (minutes / 60 % 24 for minutes in sure)
    if part and not sure:
        yield _TYPICAL[part]


def _clocks(words: list[str], part: str) -> list[int]:
    """The readings of the longest clock time at either end of the words; the rest is a day."""
    ends = (end for size in range(len(words), 0, -1) for end in (words[-size:], words[:size]))
    return next(filter(None, (read_clock(" ".join(end), part) for end in ends)), [])


def _usual_hours(seen: Sequence[float]) -> tuple[int, ...]:
    """Of each hour's two readings, the one that lies clearly nearer to the times `seen`."""
    if len(seen) < _FEWEST:
        return ()

    def weight(hour: int) -> float:
        gaps = (abs((hour + 0.25 - each + 12) % 24 - 12) for each in seen)
        return sum(exp(-((gap / _REACH) ** 2) / 2) for gap in gaps)

    usual = []
    for early in range(12):
        am, pm = weight(early), weight(early + 12)
        # Dinner at eight is nearer to midnight than to noon, but is no sign of night-time use.
        if pm >= _RATIO * am + _MARGIN or early < SMALL_HOURS <= min(seen):
            usual.append(early + 12)
        elif am >= _RATIO * pm + _MARGIN:
            usual.append(early)
    return tuple(sorted(usual))


def _whole(frames: Iterable[tuple[str, Frame]], name: str, language: str) -> int | None:
    """100 where examples are percentages, and 1 where they count things in fractions."""
    percentages = fractions = False
    for text, frame in frames:
        for slot in (slot for slot in frame.slots if slot.name == name and slot.text):
            said = in_digits(slot.text or "", language)
            after = " ".join(text[slot.end :].lower().split()[:2])
            percentages |= bool(re.search(r"%|per ?cent", said) or re.match(r"%|per ?cent", after))
            fractions |= 0 < (read_count(said, 1) or 0) < 1
    return 100 if percentages else 1 if fractions else None
