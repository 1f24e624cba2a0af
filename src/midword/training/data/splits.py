"""Every way in which rows or examples are set aside: dev, calibration, folds and search."""

import logging
from collections import Counter
from collections.abc import Sequence
from hashlib import sha256
from random import Random
from typing import TypeVar

from midword.augment.example import Example
from midword.errors import MidwordError
from midword.text.words import plain
from midword.utterance import Utterance

log = logging.getLogger("midword")

T = TypeVar("T")

_MIN_TEXTS_FOR_DEV = 1500  # with fewer, a dev split is too small to trust and its rows are missed
_DEV_SHARE, _MAX_DEV = 0.05, 500
_COMMON_LABEL = 30  # rows; one with a rarer intent or slot always stays in training

_CALIBRATION_SHARE, _MAX_CALIBRATION = 0.2, 200  # generous, as they are trained on later
_MIN_CALIBRATION = 8  # fewer are too few to fit a curve to
_KEPT_PER_LABEL = 3  # examples that each intent and slot keeps, so that all are still learned

_SEARCH_FOLDS = 5  # without a dev split, a search scores on one of this many folds
_MAX_SUBSAMPLE = 1000  # bounds the time that choosing settings takes


def split_dev(rows: Sequence[Utterance], seed: int) -> tuple[list[Utterance], list[Utterance]]:
    """Training and dev rows. A small data set needs every example, and gives no dev rows."""
    texts = {plain(row.text): row for row in rows}
    if len(texts) < _MIN_TEXTS_FOR_DEV:
        return list(rows), []
    counts = Counter(label for row in texts.values() for label in _row_labels(row))
    spare = [
        text
        for text, row in texts.items()
        if all(counts[label] >= _COMMON_LABEL for label in _row_labels(row))
    ]
    size = min(_MAX_DEV, int(_DEV_SHARE * len(spare)))
    # Each text draws its own lot, so that an edit to the data leaves the others where they were.
    spare.sort(key=lambda text: sha256(ascii((seed, text)).encode()).digest())
    held = {text: texts[text] for text in spare[:size]}
    if held:
        log.info("There is no dev split, so %d of the examples are held out as one.", len(held))
    return [row for row in rows if plain(row.text) not in held], list(held.values())


def _row_labels(row: Utterance) -> set[tuple[str, str | None]]:
    slots = {("slot", slot.name) for frame in row.frames for slot in frame.slots}
    return {("intent", frame.intent) for frame in row.frames} | slots


def split_calibration(examples: Sequence[Example]) -> list[Example]:
    """The `examples` to hold out for calibration; none if too few can be spared."""
    distinct = list(dict.fromkeys(examples))
    left = Counter(label for example in distinct for label in _example_labels(example))
    wanted = min(_MAX_CALIBRATION, int(_CALIBRATION_SHARE * len(distinct)))
    held: list[Example] = []
    for example in Random(0).sample(distinct, len(distinct)):
        labels = _example_labels(example)
        if labels and len(held) < wanted and all(left[label] > _KEPT_PER_LABEL for label in labels):
            left.subtract(labels)
            held.append(example)
    return held if len(held) >= _MIN_CALIBRATION else []


def _example_labels(example: Example) -> set[object]:
    slots = {span.slot for segment in example for span in segment.spans if span.slot}
    return {*slots, *(intent for segment in example for intent in segment.intents)}


def assign_folds(rows: Sequence[Utterance], count: int, seed: int) -> list[int]:
    """Each row's fold, of `count`. Intents are spread evenly; copies of a text stay together."""
    intents = {plain(row.text): sorted(frame.intent or "" for frame in row.frames) for row in rows}
    if not isinstance(count, int) or not 2 <= count <= len(intents):
        raise MidwordError(f"The folds must number from 2 to {len(intents)}, not {count!r}.")
    texts = sorted(Random(seed).sample(list(intents), len(intents)), key=intents.__getitem__)
    folds = {text: place % count for place, text in enumerate(texts)}
    return [folds[plain(row.text)] for row in rows]


def split_for_search(
    rows: Sequence[Utterance], seed: int
) -> tuple[list[Utterance], list[Utterance]]:
    """The `rows` to train trials on, and those to score them on, however few there are."""
    try:
        folds = assign_folds(rows, _SEARCH_FOLDS, seed)
    except MidwordError:
        raise MidwordError(
            f"Tuning needs a dev split, or {_SEARCH_FOLDS} examples at least."
        ) from None
    pairs, last = list(zip(rows, folds, strict=True)), _SEARCH_FOLDS - 1
    held = [row for row, fold in pairs if fold == last]
    log.info("There is no dev split, so trials are scored on %d of the examples.", len(held))
    return [row for row, fold in pairs if fold != last], held


def subsample(items: Sequence[T]) -> list[T]:
    """A bounded number of `items`, the same ones at every call."""
    return Random(0).sample(items, min(len(items), _MAX_SUBSAMPLE))
