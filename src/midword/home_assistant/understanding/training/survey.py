"""Gathers from sampled commands what the checks and the speller need."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import groupby

from unicode_rbnf import RbnfEngine

from midword.home_assistant.understanding.blocks import LISTED, Action, Tag
from midword.home_assistant.understanding.knowledge import (
    AREA,
    EDGE,
    FLOOR,
    NAME,
    NUMERAL,
    UNKNOWN,
    Knowledge,
    first_words,
    word_pairs,
)
from midword.home_assistant.understanding.training.opposites import contrasts
from midword.home_assistant.understanding.training.sampling import Sample
from midword.text.words import plain

# Percentages, temperatures in halves, and colour temperatures. Larger numbers are read as digits.
_SPOKEN_NUMBERS = (*range(201), *(n + 0.5 for n in range(100)), *range(300, 10_001, 100))


def survey(
    samples: Sequence[Sample], language: str, speech: Iterable[str], real_words: Iterable[str]
) -> Knowledge:
    """What `samples` in `language` show.

    The network is also to know the words of `speech`. `real_words` are only known to be words.
    """
    sizes = Counter(sample.action for sample in samples)
    counts: dict[Action, Counter[str]] = defaultdict(Counter)
    wordings: dict[Tag, set[str]] = defaultdict(set)
    after_place: dict[Action, set[str]] = defaultdict(set)
    starts: dict[Action, set[str]] = defaultdict(set)
    pairs: set[str] = set()
    for action, words, tags in samples:
        counts[action].update({word for word, tag in zip(words, tags, strict=True) if not tag})
        if words[0] in (AREA, FLOOR):
            after_place[action].update(words[1:2])
        starts[action].add(first_words(words))
        pairs |= word_pairs(words)
        for tag, run in groupby(zip(words, tags, strict=True), key=lambda pair: pair[1]):
            if tag:
                wordings[tag].update([" ".join(w for w, _ in run)] if tag.kind == LISTED else [])
    said = {word for sample in samples for word in sample.words}
    actions, tags_ = sorted(sizes), sorted(wordings)
    return Knowledge(
        sorted({*said, *speech, UNKNOWN, EDGE, NUMERAL, NAME, AREA, FLOOR}),
        actions,
        tags_,
        [
            {w: round(n / sizes[each], 5) for w, n in sorted(counts[each].items())}
            for each in actions
        ],
        contrasts(samples, actions),
        [sorted(wordings[tag]) for tag in tags_],
        sorted(pairs),
        [sorted(starts[action]) for action in actions],
        [sorted(after_place[action]) for action in actions],
        _numbers(language),
        sorted(set(real_words)),
    )


def _numbers(language: str) -> dict[str, float]:
    """Numbers by their words, from the rules that hassil reads them with."""
    numbers: dict[str, float] = {}
    with suppress(ValueError):  # a language without such rules has digits only
        engine = RbnfEngine.for_language(language)
        for number in _SPOKEN_NUMBERS:
            for text in engine.format_number(number).text_by_ruleset.values():
                numbers.setdefault(plain(text).replace(" ", ""), number)
    return numbers
